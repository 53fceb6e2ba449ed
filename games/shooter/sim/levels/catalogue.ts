import { LEVELS } from 'tickwork/levels';
import type { Content } from 'tickwork/sim';
import { planFoundry } from './foundry/plan.ts';
import { adoptLevel, buildLevel, type Level, type Plan } from './level.ts';
import { planRange } from './range.ts';

const PLANS = new Map<string, () => Plan>([
  ['foundry', planFoundry],
  ['range', planRange],
]);
const clash = Object.keys(LEVELS).find((name) => PLANS.has(name));
if (clash) throw new Error(`Slagline has a built-in map named "${clash}". Rename that file in maps/.`);

export const MAP_NAMES = [...PLANS.keys(), ...Object.keys(LEVELS)];

// tickwork-allow: a level depends on its name alone
const levels = new Map<string, Level>();

/** What has to be loaded before a map can be played. */
export const contentOf = ({ map }: { map: string }): Content[] => (PLANS.has(map) ? [] : [LEVELS[map]]);

/** The level of a world or a view. Every room on a map shares one. */
export function levelOf({ options: { map } }: { readonly options: { readonly map: string } }): Level {
  let level = levels.get(map);
  if (!level) {
    const plan = PLANS.get(map);
    level = plan ? buildLevel(plan()) : adoptLevel(LEVELS[map].value);
    levels.set(map, level);
  }
  return level;
}
