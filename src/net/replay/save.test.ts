import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kitchenSink } from '../../../test/kitchen-sink.ts';
import { RecordedMatch, scriptedInput } from '../../../test/recorded-match.ts';
import { component, defineGame, diff, NONE, Simulation, t } from '../../sim/index.ts';
import { loadGame } from './load-save.ts';
import { saveGame } from './save.ts';

test('under unchanged rules a save goes on with the hashes of the original', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 200 }), (seed, ticks) => {
      const game = kitchenSink();
      const original = new RecordedMatch(game, { seed }).play(ticks).simulation;
      const loaded = loadGame(kitchenSink(), saveGame(original));
      expect([0, 1].map((player) => loaded.world.seat(player))).toEqual(['away', 'away']);
      for (let step = 0; step < 30; step++) {
        const input = scriptedInput(game, original.tick);
        original.step(input);
        loaded.step({ ...input, commands: step ? [] : [0, 1].map((player) => ({ type: 'join', player })) });
        expect(loaded.hash()).toBe(original.hash());
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('every kind of data survives a trip through a schema with another layout', () => {
  const game = kitchenSink();
  const components = { added: { x: t.f64() }, ...game.schema.components };
  const wider = { ...game, capacity: 100, schema: { ...game.schema, components } };
  for (let seed = 0; seed < 10; seed++) {
    const bytes = saveGame(new RecordedMatch(game, { seed }).play(150).simulation);
    const back = loadGame(game, saveGame(loadGame(wider, bytes)));
    const named = diff(back.world, loadGame(game, bytes).world).filter(({ field }) => !/^unused/.test(field));
    expect(named).toEqual([]);
  }
});

describe('after a patch', () => {
  const unit = {
    health: t.u16(),
    mood: t.enum('calm', 'angry', 'scared'),
    path: t.list(t.u8(), 4),
    foe: t.entity(),
  };
  const castle = (changes = {}) =>
    defineGame({
      name: 'castle',
      tickRate: 10,
      players: { min: 1, max: 2 },
      capacity: 8,
      options: { size: t.option(t.int(1, 9), 1) },
      components: { unit, hero: component({ name: t.text(8) }, { capacity: 2 }) },
      singletons: { bank: { gold: t.u32() } },
      grids: { land: t.grid(t.enum('grass', 'water'), 3, 2) },
      ...changes,
    });
  const withUnit = (fields, changes = {}) =>
    castle({ components: { ...castle().schema.components, unit: { ...unit, ...fields } }, ...changes });

  const simulation = new Simulation(castle(), { options: { size: 7 } });
  simulation.step({ commands: [{ type: 'join', player: 1 }] });
  simulation.world.spawn(
    { unit: { health: 300, mood: 'scared', path: [1, 2, 3] }, hero: { name: 'Ada' } },
    1,
  );
  simulation.world.spawn({ unit: { mood: 'angry', foe: 0 }, hero: {} });
  simulation.world.bank.gold = 50;
  simulation.world.land.cells[5] = 1;
  const bytes = saveGame(simulation);

  test('it is read by name', () => {
    const { world } = loadGame(
      castle({
        capacity: 64,
        options: { fog: t.option(t.bool(), true), size: t.option(t.int(5, 20), 5) },
        components: {
          hero: { name: t.text(20) },
          unit: {
            armour: t.u8(),
            foe: t.entity(),
            mood: t.enum('scared', 'bored', 'angry'),
            health: t.f32(),
          },
        },
        grids: { land: t.grid(t.enum('water', 'grass'), 4, 2) },
      }),
      bytes,
    );
    expect(world.options).toEqual({ fog: true, size: 7 });
    expect([world.unit.health[0], world.unit.armour[0], world.unit.mood[0], world.unit.mood[1]]).toEqual([
      300, 0, 0, 2,
    ]);
    expect([world.unit.foe.get(0), world.unit.foe.get(1)]).toEqual([NONE, 0]);
    expect([world.hero.name.get(0), world.owner(0), world.bank.gold, world.tick]).toEqual(['Ada', 1, 50, 1]);
    expect([...world.land.cells]).toEqual([1, 1, 1, 0, 1, 1, 0, 0]);
  });

  test.each([
    ['unit.mood is "scared"', withUnit({ mood: t.enum('calm', 'angry') })],
    ['unit.health is 300', withUnit({ health: t.u8() })],
    ['unit.health has changed from int to enum', withUnit({ health: t.enum('well') })],
    ['unit.path has 3 items, and room for 2', withUnit({ path: t.list(t.u8(), 2) })],
    ['unit.path has changed from list to int', withUnit({ path: t.u8() })],
    ['entity 1 is beyond the capacity of 1', castle({ capacity: 1 })],
    ['"hero" than its capacity of 1', castle({ sizes: () => ({ tables: { hero: 1 } }) })],
    ['land has a cell at 2,1', castle({ sizes: () => ({ grids: { land: { width: 2, height: 3 } } }) })],
    ['seat 1 is taken', castle({ players: { min: 1, max: 1 } })],
    ['"size" must be a whole number from 1 to 3', castle({ options: { size: t.option(t.int(1, 3), 1) } })],
  ])('a loss fails the load: %s', (problem, game) => {
    expect(() => loadGame(game, bytes)).toThrow(problem);
  });

  test('a migration reads the old data by name, once', () => {
    const seen = [];
    const game = withUnit(
      { mood: t.enum('calm', 'angry', 'fleeing') },
      {
        saveVersion: 2,
        migrate(world, old, fromVersion) {
          seen.push(
            fromVersion,
            old.singleton('bank', 'gold'),
            old.get('unit', 'path', 0),
            old.grid('land').cells[5],
          );
          for (const it of old.query('unit')) {
            if (old.get('unit', 'mood', it) === 'scared') world.add(it, 'unit', { mood: 'fleeing' });
            else world.destroy(it);
          }
        },
      },
    );
    const migrated = saveGame(loadGame(game, bytes));
    const { world } = loadGame(game, migrated);
    expect(seen).toEqual([0, 50, [1, 2, 3], 'water']);
    expect([world.query('unit'), world.unit.mood[0]]).toEqual([[0], 2]);
    expect(() => loadGame(castle(), migrated)).toThrow('This save is of version 2, and the game of 0');
  });

  test('a migration that fails says so', () => {
    const game = castle({ saveVersion: 1, migrate: (_, old) => old.get('unit', 'helth', 0) });
    expect(() => loadGame(game, bytes)).toThrow(
      /migration .* from version 0 failed: the save has no field "helth"/,
    );
  });
});
