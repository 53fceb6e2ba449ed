import type { Faction, Role } from '../types.ts';
import { COMMON_UPGRADES } from '../upgrades.ts';

/** The rules and the computer player count on these. */
const NEEDED_ROLES: Role[] = [
  'worker',
  'hero',
  'hall',
  'house',
  'barracks',
  'forge',
  'tower',
  'sanctum',
  'workshop',
];

/** Everything in a faction must be obtainable from its first hall and workers. */
export function* checkTechTree(faction: Faction): Generator<string> {
  const blueprints = { ...faction.units, ...faction.buildings };
  for (const role of NEEDED_ROLES) {
    if (!Object.values(blueprints).some((blueprint) => blueprint.role === role)) yield `It has no ${role}.`;
  }
  const everything = { ...blueprints, ...COMMON_UPGRADES, ...faction.upgrades };
  const obtained = new Set<string>();
  const isOffered = (name: string): boolean =>
    name in faction.buildings || [...obtained].some((source) => offersOf(faction, source).includes(name));
  for (let count = -1; count < obtained.size; ) {
    count = obtained.size;
    for (const [name, { requires }] of Object.entries(everything)) {
      if (isOffered(name) && requires.every((needed) => obtained.has(needed))) obtained.add(name);
    }
  }
  for (const [name, { requires }] of Object.entries(everything)) {
    if (obtained.has(name)) continue;
    const lacking = requires.find((needed) => !obtained.has(needed));
    const why = lacking
      ? `it requires "${lacking}", which cannot be had`
      : 'nothing that can be had makes it';
    yield `"${name}" can never be had: ${why}.`;
  }
}

/** What a unit or a building trains, researches, summons or turns into. */
function offersOf({ units, buildings, abilities }: Faction, name: string): string[] {
  const blueprint = units[name] ?? buildings[name];
  if (!blueprint) return [];
  const effects = blueprint.abilities.flatMap((ability) => abilities[ability]?.effects ?? []);
  return [
    ...blueprint.trains,
    ...blueprint.researches,
    ...effects.flatMap((effect) => ('unit' in effect ? effect.unit : [])),
  ];
}
