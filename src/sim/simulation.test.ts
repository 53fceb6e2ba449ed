import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kitchenSink } from '../../test/kitchen-sink.ts';
import { createRandom, defineGame, diff, NONE, Simulation, t } from './index.ts';

const join = (...players) => ({ commands: players.map((player) => ({ type: 'join', player })) });
const base = {
  name: 'test',
  tickRate: 10,
  players: { min: 1, max: 4 },
  components: { body: { x: t.f32() } },
};

function randomTick(random) {
  const player = random.int(0, 3);
  const type = random.pick(['join', 'leave', 'drop', 'return']);
  const point = {
    type: 'command',
    player,
    name: 'point',
    args: { at: random.int(-1, 39), words: '', group: [] },
  };
  return {
    commands: random.chance(0.3) ? [{ type, player }, point] : [],
    moves: [
      { player, input: { push: random.int(-4, 4) / 4, fire: random.chance(0.5), aim: 0, gait: 'east' } },
    ],
  };
}

describe('determinism', () => {
  test('restoring into a fresh world and stepping equals stepping', () => {
    const property = fc.property(fc.integer(), fc.nat(80), (seed, restoreAt) => {
      const random = createRandom(seed);
      const original = new Simulation(kitchenSink(), { seed });
      for (let tick = 0; tick < restoreAt; tick++) original.step(randomTick(random));
      const fresh = new Simulation(kitchenSink(), { seed: 'another' });
      const used = new Simulation(kitchenSink(), { seed: 'a third' });
      for (let tick = 0; tick < 30; tick++) used.step(randomTick(random));
      for (const copy of [fresh, used]) copy.restore(original.snapshot());
      for (let tick = 0; tick < 60; tick++) {
        const input = randomTick(random);
        used.world.query('body', '!marked');
        for (const simulation of [original, fresh, used]) simulation.step(input);
        expect([fresh.hash(), used.hash()]).toEqual([original.hash(), original.hash()]);
      }
      expect(diff(original.world, fresh.world)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('any flipped bit changes the hash and shows in the diff', () => {
    const original = new Simulation(kitchenSink(), { seed: 1 });
    for (let tick = 0; tick < 50; tick++) original.step();
    const copy = new Simulation(kitchenSink());
    const { length } = original.snapshot();
    const property = fc.property(fc.integer({ min: 4, max: length - 1 }), fc.nat(7), (byte, bit) => {
      const snapshot = original.snapshot();
      snapshot[byte] ^= 1 << bit;
      copy.restore(snapshot);
      expect(copy.hash()).not.toBe(original.hash());
      expect(diff(original.world, copy.world)).not.toEqual([]);
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  test('a diff names the entity, the field and both values', () => {
    const [left, right] = [0, 1].map(() => new Simulation(kitchenSink()));
    for (const { world } of [left, right]) world.spawn({ stats: { health: 5 }, hand: { cards: [1] } });
    right.world.stats.health[0] = 6;
    right.world.hand.cards.get(0).push(2);
    right.world.add(0, 'marked');
    right.world.walls.cells[8] = 1;
    expect(diff(left.world, right.world)).toEqual([
      { component: 'stats', field: 'health', entity: 0, left: 5, right: 6 },
      { component: 'hand', field: 'cards', entity: 0, left: [1], right: [1, 2] },
      { component: 'marked', field: '(present)', entity: 0, left: false, right: true },
      { component: 'walls', field: '1,1', left: 0, right: 1 },
    ]);
  });

  test("another game's snapshot is refused, and changes nothing", () => {
    const simulation = new Simulation(defineGame(base));
    const hash = simulation.hash();
    const other = new Simulation(defineGame({ ...base, components: { body: { y: t.f32() } } }));
    expect(() => simulation.restore(other.snapshot())).toThrow('another game');
    expect(() => simulation.restore(simulation.snapshot().subarray(0, 20))).toThrow('cut short');
    expect(simulation.hash()).toBe(hash);
  });
});

describe('a tick', () => {
  test('runs commands, then moves, then systems in their order, once enough have joined', () => {
    const order = [];
    const simulation = new Simulation(
      defineGame({
        ...base,
        players: { min: 2, max: 4 },
        commands: { wave: {} },
        on: { wave: () => order.push('wave') },
        join: (world) => world.spawn({ body: {} }),
        move: () => order.push('move'),
        systems: { zebra: () => order.push('zebra'), aardvark: () => order.push('aardvark') },
      }),
    );
    const moves = [{ player: 0, input: {} }];
    simulation.step({ ...join(0), moves });
    expect(order).toEqual([]);
    simulation.step({
      commands: [...join(1).commands, { type: 'command', player: 0, name: 'wave', args: {} }],
      moves,
    });
    expect(order).toEqual(['wave', 'move', 'zebra', 'aardvark']);
  });

  test('gives a command NONE for an entity that was replaced after its sender looked', () => {
    const seen = [];
    const simulation = new Simulation(
      defineGame({
        ...base,
        commands: { hit: { all: t.list(t.entity(), 4) } },
        on: { hit: (_, __, { all }) => seen.push(all) },
      }),
    );
    simulation.world.spawn();
    simulation.step(join(0));
    simulation.world.spawn();
    simulation.step({
      commands: [{ type: 'command', player: 0, name: 'hit', args: { all: [0, 1, 2] }, seenTick: 0 }],
    });
    expect(seen).toEqual([[0, NONE, NONE]]);
  });

  test("move draws from its player's generator, whatever others draw", () => {
    const rolls = (othersMove) => {
      const game = defineGame({
        ...base,
        join: (world) => world.spawn({ body: {} }),
        move: ({ body, random }, me) => (body.x[me] = random.float()),
        systems: { noise: ({ random }) => othersMove && random.float() },
      });
      const simulation = new Simulation(game);
      simulation.step(join(0, 1));
      simulation.step({ moves: (othersMove ? [1, 0] : [0]).map((player) => ({ player, input: {} })) });
      return [...simulation.world.body.x.subarray(0, 2)];
    };
    expect(rolls(true)[0]).toBe(rolls(false)[0]);
    expect(rolls(true)[1]).not.toBe(rolls(true)[0]);
  });

  test('stops when the rules end the match', () => {
    const simulation = new Simulation(
      defineGame({ ...base, systems: { end: (world) => world.tick === 2 && world.end() } }),
    );
    for (let tick = 0; tick < 5; tick++) simulation.step(tick ? {} : join(0));
    expect([simulation.finished, simulation.tick]).toEqual([true, 2]);
  });
});

describe('bots', () => {
  const game = defineGame({
    ...base,
    players: { min: 1, max: 4, fill: 3, standIn: true },
    input: { x: t.int(-1, 1) },
    join: (world, player) => world.spawn({ body: {} }, player),
    move: ({ body }, me, { x }) => (body.x[me] += x),
    bot: () => ({ x: 99 }),
  });
  const seats = ({ world }) => [0, 1, 2, 3].map((player) => world.seat(player)).join(' ');

  test('fill seats, give them up to people, and take them back', () => {
    const simulation = new Simulation(game);
    simulation.step(join(0));
    expect(seats(simulation)).toBe('human empty bot bot');
    simulation.step(join(1, 2));
    expect(seats(simulation)).toBe('human human human empty');
    simulation.step({ commands: [{ type: 'leave', player: 1 }] });
    expect(seats(simulation)).toBe('human empty human bot');
    expect(simulation.world.query('body')).toHaveLength(3);
  });

  test.each([
    [1, 0.3],
    [0.7, 0.1],
    [0.9, 0.3],
  ])('rest at zero and keep within an input of ±%f in steps of %f', (max, step) => {
    const seen = [];
    const input = { x: t.f32({ min: -max, max, step }) };
    const bot = ({ tick }) => ({ x: [0, 9, -9][tick - 1] });
    const simulation = new Simulation(
      defineGame({
        ...game,
        players: { min: 1, max: 1, fill: 1 },
        input,
        bot,
        move: (_, __, { x }) => seen.push(x),
      }),
    );
    for (let tick = 0; tick < 3; tick++) simulation.step();
    expect(seen[0]).toBe(0);
    for (const x of seen.slice(1)) expect(max - Math.abs(x)).toSatisfy((gap) => gap > -1e-9 && gap < step);
  });

  test('are held to the same input as people, and stand in for those who drop', () => {
    const simulation = new Simulation(game);
    const x = (player) => simulation.world.body.x[simulation.world.avatar(player)];
    simulation.step(join(0));
    simulation.step({ commands: [{ type: 'drop', player: 0 }] });
    simulation.step({ commands: [{ type: 'return', player: 0 }] });
    expect([x(0), x(3)]).toEqual([1, 3]);
  });
});

describe('faults in the rules', () => {
  const play = (rules, ticks = 200) => {
    const simulation = new Simulation(
      defineGame({ ...base, join: (world) => world.spawn({ body: {} }), ...rules }),
    );
    for (let tick = 0; tick < ticks; tick++)
      simulation.step({ ...(tick ? {} : join(0)), moves: [{ player: 0, input: {} }] });
  };

  test.each([8, 200_000])('a NaN names its system, tick and field, in a world of %i', (capacity) => {
    const systems = { before() {}, divide: ({ body, tick }) => (body.x[0] += 0 / (tick - 30)), after() {} };
    expect(() => play({ capacity, systems })).toThrow('"divide" failed on tick 30: body.x[0] became NaN');
  });

  test('an exception names its system and tick', () => {
    const explode = ({ tick }) => tick === 3 && undefined.length;
    expect(() => play({ systems: { explode } })).toThrow(
      expect.objectContaining({ system: 'explode', tick: 3 }),
    );
  });

  test('an event that could not be sent is an error in every mode', () => {
    const systems = { hit: (world) => world.emit('hit', { damage: 300 }) };
    expect(() => play({ events: { hit: { damage: t.u8() } }, systems })).toThrow(
      'hit.damage must be a whole number from 0 to 255',
    );
  });

  test('move may not do what a client cannot predict', () => {
    expect(() => play({ move: (world) => world.spawn() })).toThrow('world.spawn cannot be predicted');
  });
});

describe('options', () => {
  const game = defineGame({
    ...base,
    options: { size: t.option(t.int(1, 9), 2) },
    grids: { map: t.grid(t.u8(), 1, 1) },
    sizes: ({ size }) => ({ capacity: size, grids: { map: { width: size, height: 3 } } }),
  });

  test('size the world when a match starts', () => {
    const { world } = new Simulation(game, { options: { size: 5 } });
    expect([world.options.size, world.body.x.length, world.map.cells.length]).toEqual([5, 5, 15]);
    expect(new Simulation(game).world.body.x).toHaveLength(2);
  });

  test('give every seat a choice, where each has its own', () => {
    const seated = defineGame({
      ...base,
      players: { min: 1, max: 3 },
      options: { hat: t.seatOption(t.enum('none', 'cap'), 'none') },
    });
    const hats = (hat) => new Simulation(seated, { options: { hat } }).world.options.hat;
    expect(new Simulation(seated).world.options.hat).toEqual(['none', 'none', 'none']);
    expect(hats(['cap'])).toEqual(['cap', 'none', 'none']);
    for (const wrong of ['cap', ['wig'], Array(4).fill('cap')])
      expect(() => hats(wrong)).toThrow('"hat" must be a list of at most 3 items, each one of none, cap');
  });

  test('are checked', () => {
    expect(() => new Simulation(game, { options: { size: 10 } })).toThrow(
      '"size" must be a whole number from 1 to 9, not 10',
    );
    expect(() => new Simulation(game, { options: { sise: 1 } })).toThrow('there is no "sise". It has: size');
  });
});
