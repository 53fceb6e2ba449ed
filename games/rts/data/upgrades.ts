// The upgrades that every faction has.
import type { Role, Upgrade } from './types.ts';

export const SOLDIERS: readonly Role[] = ['melee', 'ranged', 'caster', 'heavy', 'siege', 'flier', 'champion'];

const NUMERALS = ['I', 'II', 'III'];
const TIER_OF_RANK = [[], ['secondTier'], ['thirdTier']];

/** Three upgrades, each needing the one before and a higher tier. */
function ranks(key: string, title: string, text: string, change: Partial<Upgrade>): Record<string, Upgrade> {
  const rank = (numeral: string, at: number): [string, Upgrade] => [
    `${key}${at + 1}`,
    {
      title: `${title} ${numeral}`,
      text,
      gold: 100 + 50 * at,
      wood: 60 + 60 * at,
      seconds: 35 + 10 * at,
      requires: [...(at > 0 ? [`${key}${at}`] : []), ...TIER_OF_RANK[at]],
      roles: SOLDIERS,
      ...change,
    },
  ];
  return Object.fromEntries(NUMERALS.map(rank));
}

/** A faction's own upgrade, which comes with the second tier. */
export function speciality(title: string, text: string, change: Partial<Upgrade>): Upgrade {
  return { title, text, gold: 140, wood: 110, seconds: 40, requires: ['secondTier'], roles: [], ...change };
}

export const COMMON_UPGRADES: Readonly<Record<string, Upgrade>> = {
  secondTier: {
    title: 'Second Tier',
    text: 'Unlocks casters, heavy troops, siege weapons and fliers.',
    gold: 280,
    wood: 160,
    seconds: 50,
    requires: [],
    roles: ['hall'],
    health: 1.2,
    tier: 2,
  },
  thirdTier: {
    title: 'Third Tier',
    text: 'Unlocks champions and the best weapons and armour.',
    gold: 380,
    wood: 260,
    seconds: 65,
    requires: ['secondTier'],
    roles: ['hall'],
    health: 1.2,
    tier: 3,
  },
  ...ranks('weapons', 'Weapons', 'Soldiers deal 10% more damage.', { damage: 1.1 }),
  ...ranks('armour', 'Armour', 'Soldiers gain 2 armour.', { armour: 2 }),
};
