import { expect, test } from 'vitest';
import { FACTIONS } from '../factions.ts';
import { checkFactions } from './index.ts';

function problemsAfter(change) {
  const factions = structuredClone(FACTIONS);
  change(factions.dawn);
  return checkFactions(factions).join('\n');
}

test('the shipped factions have no problems', () => {
  expect(checkFactions(FACTIONS)).toEqual([]);
});

test('each has a hero, seven other units to train, and six buildings', () => {
  for (const { units, buildings } of Object.values(FACTIONS)) {
    const trained = Object.values(buildings).flatMap(({ trains }) => trains.map((name) => units[name].role));
    expect(trained.filter((role) => role === 'hero')).toHaveLength(1);
    expect(trained.filter((role) => role !== 'hero').length).toBeGreaterThanOrEqual(7);
    expect(Object.keys(buildings).length).toBeGreaterThanOrEqual(6);
  }
});

test.each([
  [
    (it) => it.buildings.garrison.trains.push('pikeman'),
    'dawn: "garrison" trains "pikeman", which this faction does not have.',
  ],
  [(it) => it.buildings.garrison.trains.push('reaver'), '"garrison" trains "reaver"'],
  [(it) => delete it.buffs.shielded, '"shieldwall" gives the buff "shielded"'],
  [(it) => it.units.cleric.abilities.pop(), 'Nothing uses "mend"'],
  [(it) => it.buildings.garrison.trains.pop(), '"lancer" can never be had: nothing that can be had makes it'],
  [
    (it) => (it.buildings.garrison.requires = ['chapel']),
    '"chapel" can never be had: it requires "garrison"',
  ],
  [(it) => delete it.buildings.cottage, 'It has no house'],
  [(it) => (it.units.yeoman.health = 0.5), 'yeoman.health is 0.5. It must be a whole number from 1 to 5000'],
  [(it) => (it.units.lancer.weapon.reloadSeconds = Number.NaN), 'lancer.weapon.reloadSeconds is NaN'],
  [(it) => (it.units.sunguard.radius = 1.5), '"sunguard" has a radius of 1.5'],
  [(it) => (it.abilities.mend.mana = 500), '"cleric" never has the mana for "mend"'],
  [(it) => (it.abilities.sunburst.radius = 24), `"sunburst" has 24 for the radius of a hero's spell`],
  [
    (it) => (it.units.shieldman.weapon.damage = 150),
    '"shieldman" has 125 for the damage a second of a melee',
  ],
])('a fault is named with its owner: %#', (change, message) => {
  expect(problemsAfter(change)).toContain(message);
});
