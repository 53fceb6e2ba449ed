import type { Missile } from '../../../data/types.ts';
import type { Biome } from '../../../sim/map/terrain.ts';
import { bake, type Shape } from '../kit/index.ts';
import type { Model } from '../model.ts';
import { MISSILES } from './missiles.ts';
import { bush, stump, TREES } from './plants.ts';
import { mine, rock, rubble } from './rocks.ts';
import { goldLoad, scaffold, woodLoad } from './works.ts';

/** How many looks a tree, a rock and a bush each have in a biome. */
export const VARIANTS = 3;

const VARIED = { tree: (biome: Biome, variant: number) => TREES[biome][variant](), rock, bush };
const SCENERY = { ...VARIED, stump, mine, rubble, scaffold, goldLoad, woodLoad };
export type SceneryName = keyof typeof SCENERY;

const models = new Map<string, Model>();

function kept(key: string, make: () => Shape): Model {
  const model = models.get(key) ?? bake(make());
  models.set(key, model);
  return model;
}

/**
 * Built on first use and kept. A mine is three tiles wide, with its mouth towards +z. Rubble and a scaffold
 * are two tiles wide, so a building's radius is their scale. Loads are centred on the origin.
 */
export function sceneryModel(name: SceneryName, biome: Biome, variant = 0): Model {
  const look = name in VARIED ? variant % VARIANTS : 0;
  return kept(`${name} ${biome} ${look}`, () => SCENERY[name](biome, look));
}

export const missileModel = (missile: Missile): Model => kept(missile, MISSILES[missile]);
