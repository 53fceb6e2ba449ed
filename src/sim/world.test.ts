import { describe, expect, test } from 'vitest';
import { component, defineGame, NONE, Simulation, t } from './index.ts';

const components = {
  body: { x: t.f32(), y: t.f32() },
  unit: {
    mood: t.enum('calm', 'angry'),
    awake: t.bool(),
    target: t.entity(),
    path: t.list(t.u16(), 3),
    name: t.text(4),
  },
  hero: component({ level: t.int(1, 10), items: t.list(t.enum('sword', 'cape'), 2) }, { capacity: 2 }),
  dead: {},
};

/** Runs each function as one system of one tick, and returns the world. */
function run(...systems) {
  const game = defineGame({
    name: 'test',
    tickRate: 10,
    players: { min: 1, max: 2 },
    capacity: 70,
    components,
    singletons: { round: { left: t.u16(), winner: t.entity(), title: t.text(5) } },
    grids: { fog: t.grid(t.u8(), 4, 2) },
    systems: Object.fromEntries(systems.map((system, index) => [`system${index}`, system])),
  });
  const simulation = new Simulation(game);
  simulation.step({ commands: [{ type: 'join', player: 0 }] });
  return simulation.world;
}

const spawnMany = (world, count) => Array.from({ length: count }, () => world.spawn({ body: {} }));

describe('entities', () => {
  test('take the lowest free id, and a full world refuses', () => {
    const world = run(
      (world) => expect(spawnMany(world, 71).slice(68)).toEqual([68, 69, NONE]),
      (world) => [40, 3].map((entity) => world.destroy(entity)),
    );
    expect(spawnMany(world, 3)).toEqual([3, 40, NONE]);
  });

  test('are destroyed when the system ends, and leave nothing to the next with their id', () => {
    const world = run(
      (world) => {
        const doomed = world.spawn({ body: { x: 1 }, unit: { name: 'Bo', path: [1] } }, 0);
        world.destroy(doomed);
        world.body.y[doomed] = 2;
        expect([world.exists(doomed), world.isDoomed(doomed), world.query('body')]).toEqual([
          true,
          true,
          [0],
        ]);
      },
      (world) => {
        expect(world.exists(0)).toBe(false);
        world.body.x[0] = 9;
        world.spawn({ body: {}, unit: {} });
      },
    );
    expect([world.body.x[0], world.body.y[0], world.unit.name.get(0), world.owner(0)]).toEqual([
      0,
      0,
      '',
      NONE,
    ]);
    expect(world.unit.path.get(0).length).toBe(0);
  });

  test('keep a component that is added again after its removal, with fresh values', () => {
    const world = run((world) => {
      world.spawn({ body: { x: 1, y: 2 }, dead: {} });
      world.remove(0, 'body');
      world.remove(0, 'dead');
      world.add(0, 'body', { y: 5 });
    });
    expect([world.has(0, 'body'), world.has(0, 'dead'), world.body.x[0], world.body.y[0]]).toEqual([
      true,
      false,
      0,
      5,
    ]);
  });

  test('are harmless to act on when gone', () => {
    const world = run();
    world.destroy(NONE);
    world.remove(NONE, 'body');
    expect([world.add(5, 'body'), world.has(NONE, 'body'), world.exists(999), world.owner(NONE)]).toEqual([
      false,
      false,
      false,
      NONE,
    ]);
  });

  test('go stale in references, even when the id is used again', () => {
    const world = run(
      (world) => {
        world.spawn({ unit: { target: world.spawn({ body: {} }) } });
        world.round.winner = 0;
        expect([world.unit.target.get(1), world.round.winner]).toEqual([0, 0]);
        world.destroy(0);
      },
      (world) => expect(world.spawn({ body: {} })).toBe(0),
    );
    expect([world.unit.target.get(1), world.round.winner]).toEqual([NONE, NONE]);
  });
});

describe('queries', () => {
  test('list ids in ascending order, with exclusions, and as runs', () => {
    const world = run((world) => {
      spawnMany(world, 64);
      for (const entity of [0, 31, 40]) world.add(entity, 'dead');
    });
    expect(world.runs('body', '!dead').map(({ start, end }) => [start, end])).toEqual([
      [1, 31],
      [32, 40],
      [41, 64],
    ]);
    expect(world.query('dead', 'body')).toEqual([0, 31, 40]);
    expect(world.query('!dead')).toHaveLength(61);
  });

  test('are not disturbed by spawning and nesting', () => {
    const pairs = [];
    run((world) => {
      spawnMany(world, 2);
      for (const outer of world.query('body')) {
        world.spawn({ body: {} });
        pairs.push([outer, world.query('body').length]);
      }
    });
    expect(pairs).toEqual([
      [0, 3],
      [1, 4],
    ]);
  });

  test('give the same array while membership is the same', () => {
    const world = run((world) => spawnMany(world, 2));
    const before = world.query('body');
    world.spawn({ dead: {} });
    expect(world.query('body')).toBe(before);
  });
});

describe('fields', () => {
  test('take names and flags in values, and hold numbers in columns', () => {
    const { unit } = run((world) => world.spawn({ unit: { awake: true, mood: 'angry', name: 'é😀' } }));
    expect([unit.mood[0], unit.awake[0], unit.name.get(0)]).toEqual([1, 1, 'é😀']);
  });

  test('lists are bounded, keep their order and zero what they drop', () => {
    const world = run((world) => world.spawn({ unit: { path: [7, 8] } }));
    const path = world.unit.path.get(0);
    expect([path.push(9), path.push(10), path.removeAt(0), [...path]]).toEqual([true, false, 7, [8, 9]]);
    expect(() => path.get(2)).toThrow('unit.path has 2 items, so none at 2');
    expect(() => world.unit.name.set(0, 'Bobby')).toThrow('unit.name holds at most 4');
    path.clear();
    expect(world.state.hash()).toBe(run((other) => other.spawn({ unit: {} })).state.hash());
  });

  test('a full side table refuses the whole spawn', () => {
    const world = run(
      (world) => {
        spawnMany(world, 50);
        expect([world.spawn({ hero: { level: 3 } }), world.add(7, 'hero'), world.add(8, 'hero')]).toEqual([
          50,
          true,
          false,
        ]);
        expect(world.spawn({ body: {}, hero: {} })).toBe(NONE);
        world.hero.get(7).items.push('cape');
        world.remove(7, 'hero');
      },
      (world) => world.add(8, 'hero'),
    );
    expect(world.query()).toHaveLength(51);
    expect([world.hero.get(50).level, [...world.hero.get(8).items]]).toEqual([3, []]);
    expect(() => world.hero.get(7)).toThrow('Entity 7 has no "hero"');
  });

  test('singletons and grids are part of the state', () => {
    const world = run();
    const hashes = new Set([world.state.hash()]);
    world.round.title = 'final';
    hashes.add(world.state.hash());
    world.fog.cells[7] = 1;
    expect(hashes.add(world.state.hash()).size).toBe(3);
    expect([world.round.title, world.fog.width, world.fog.cells.length]).toEqual(['final', 4, 8]);
  });

  test('a wrong name is an error that lists the right ones', () => {
    const world = run();
    expect(() => world.query('bdy')).toThrow(
      'There is no component "bdy". There are: body, unit, hero, dead',
    );
    expect(() => world.spawn({ body: { z: 1 } })).toThrow('"body" has no field "z". It has: x,y');
    expect(() => world.spawn({ unit: { mood: 'sad' } })).toThrow('"sad" is not one of calm, angry');
  });
});
