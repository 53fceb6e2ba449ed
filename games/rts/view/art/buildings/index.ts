import type { Kind } from '../../../data/catalogue.ts';
import type { FactionName } from '../../../data/factions.ts';
import type { BuildingRole } from '../../../data/types.ts';
import { bake, group } from '../kit/index.ts';
import type { Model } from '../model.ts';
import type { Architecture } from './architecture.ts';
import { chitter } from './factions/chitter.ts';
import { cinder } from './factions/cinder.ts';
import { cogwright } from './factions/cogwright.ts';
import { dawn } from './factions/dawn.ts';
import { hollow } from './factions/hollow.ts';
import { ironjaw } from './factions/ironjaw.ts';
import { rime } from './factions/rime.ts';
import { thornwood } from './factions/thornwood.ts';
import { tide } from './factions/tide.ts';
import { FOUNDATION_HEIGHT } from './parts/ground.ts';

const ARCHITECTURES: Readonly<Record<FactionName, Architecture>> = {
  dawn,
  ironjaw,
  hollow,
  thornwood,
  cogwright,
  chitter,
  tide,
  cinder,
  rime,
};

/** The camera looks steeply down, which makes true heights look squat. */
const STRETCH = 1.15;

export function buildingModel({ faction, role, tiles }: Kind): Model {
  const architecture = ARCHITECTURES[faction];
  const building = group(architecture[role as BuildingRole]()).scale(1, STRETCH, 1);
  return bake(group(architecture.foundation(tiles), building).at(0, FOUNDATION_HEIGHT));
}
