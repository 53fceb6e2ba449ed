import { expect, test } from 'vitest';
import { component, defineGame, Simulation, t } from '../../../sim/index.ts';
import { inspect } from './inspect.ts';

const game = defineGame({
  name: 'farm',
  tickRate: 10,
  players: { min: 1, max: 1 },
  capacity: 5000,
  components: {
    hen: { mood: t.enum('calm', 'angry'), weightKg: t.f32() },
    fox: component({ prey: t.entity(), dens: t.list(t.u8(), 20), nickname: t.text(8) }, { capacity: 2 }),
  },
  singletons: { weather: { isRaining: t.bool() } },
  grids: { soil: t.grid(t.u8(), 4, 3) },
  setup(world) {
    for (let hen = 0; hen < 4000; hen++)
      world.spawn({ hen: { mood: hen % 1000 === 7 ? 'angry' : 'calm', weightKg: 1.1 } });
    world.spawn({ fox: { prey: 7, dens: Array(18).fill(1), nickname: 'Red' } });
  },
});
const { state } = new Simulation(game).untyped;
const titles = (filter, page = 0) => inspect(state, filter, page).entries.map(({ title }) => title);
const fields = (filter) => Object.fromEntries(inspect(state, filter, 0).entries[0].components[0].fields);

test('values read as they were declared', () => {
  expect(fields('#7')).toEqual({ mood: 'angry', weightKg: '1.1' });
  expect(fields('fox')).toEqual({ prey: '#7', dens: `[${'1, '.repeat(16)}2 more]`, nickname: 'Red' });
  expect(fields('weather')).toEqual({ isRaining: 'false' });
  expect(fields('soil')).toEqual({ grid: '4 × 3' });
});

test.each([
  ['12', ['#12']],
  ['NICK', ['#4000']],
  ['mood=angry', ['#7', '#1007', '#2007', '#3007']],
  ['hen.mood=angry  #1007', ['#1007']],
  ['rain', ['World']],
  ['hen fox', []],
  ['(*', []],
])('the filter "%s"', (filter, expected) => {
  expect(titles(filter)).toEqual(expected);
});

test('thousands of entities come a page at a time', () => {
  expect(titles('')).toHaveLength(26);
  expect(titles('', 1)[0]).toBe('#25');
  expect(inspect(state, '', 999)).toMatchObject({ page: 160, matches: 4001, entries: [{ title: '#4000' }] });
});
