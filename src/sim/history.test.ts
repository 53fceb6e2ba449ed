import { expect, test } from 'vitest';
import { component, defineGame, Simulation, t } from './index.ts';

/** Entity 0 stands at x = tick. `check` runs as the last system of tick 100. */
function atTick100(check, { options = {}, fields = {}, ...overrides } = {}) {
  const { systems, ...rest } = overrides;
  const game = defineGame({
    name: 'past',
    tickRate: 60,
    sendRate: 20,
    players: { min: 1, max: 1, fill: 1 },
    components: {
      pose: component({ x: t.f32(), ...fields }, { capacity: 2, rewindSeconds: 0.4, ...options }),
      tag: {},
    },
    setup: (world) => world.spawn({ pose: {} }),
    bot: () => {},
    systems: {
      ...systems,
      walk(world) {
        for (const entity of world.query('pose')) world.pose.get(entity).x = world.tick;
      },
      check: (world) => world.tick === 100 && check(world),
    },
    ...rest,
  });
  const simulation = new Simulation(game);
  while (simulation.tick < 100) simulation.step();
  return simulation;
}

function xAt(world, seenTick, entity = 0) {
  const pose = {};
  return world.rewind(entity, 'pose', seenTick, pose) && pose.x;
}

test('rewinding stops at the end of the history, and gives the present after the last send', () => {
  expect.assertions(1);
  atTick100((world) =>
    expect([0, 76, 80.5, 99, 99.5, 500].map((tick) => xAt(world, tick))).toEqual([
      76, 76, 80.5, 99, 100, 100,
    ]),
  );
});

test('a component that is not smooth steps from send to send', () => {
  expect(xAt(atTick100(() => {}, { options: { smooth: false } }).world, 92.5)).toBe(90);
});

test('an entity was not there before its birth, though its id was in use', () => {
  const systems = {
    die: (world) => world.tick === 90 && world.destroy(0),
    rise: (world) => world.tick === 91 && world.spawn({ pose: {} }),
  };
  const { world } = atTick100(() => {}, { systems });
  expect([xAt(world, 85), xAt(world, 92.9), xAt(world, 93), xAt(world, 95, 1)]).toEqual([
    false,
    false,
    93,
    false,
  ]);
});

test('an entity that has lost the component is found where it had it', () => {
  const systems = {
    second: (world) => world.tick === 1 && world.spawn({ pose: {} }),
    strip: (world) => world.tick === 92 && world.remove(1, 'pose'),
  };
  const { world } = atTick100(() => {}, { systems });
  expect([88, 92, 93, 100].map((tick) => xAt(world, tick, 1))).toEqual([88, 90, false, false]);
});

test('a snapshot carries the history', () => {
  const simulation = atTick100(() => {});
  const other = new Simulation(simulation.untyped.state.game);
  other.restore(simulation.snapshot());
  expect(xAt(other.world, 80.25)).toBe(80.25);
});

test('a bot sees the present, or the tick that it names, however late in a match', () => {
  const seen = [];
  const simulation = atTick100(() => {}, {
    input: { seenTick: t.seenTick() },
    join: (world, player) => world.spawn({}, player),
    bot: (world) => (world.tick % 2 ? { seenTick: world.tick - 0.75 } : {}),
    move: (world, _avatar, { seenTick }) => seen.push(world.tick - seenTick),
  });
  while (simulation.tick < 1100) simulation.step();
  expect(seen).toEqual(seen.map((_, at) => (at % 2 ? 0 : 0.75)));
});

test.each([
  [{ options: { rewindSeconds: 2 } }, 'at most 1'],
  [{ options: { tolerance: 1 } }, 'Drop its extrapolate and tolerance'],
  [{ fields: { foe: t.entity() } }, 'Move pose.foe'],
  [{ input: { seenTick: t.seenTick() }, heldInput: true }, 'Drop heldInput'],
  [{}, '"tag" has no past. Give it rewindSeconds'],
])('a mistake names its fix: %#', (overrides, message) => {
  expect(() => atTick100((world) => world.rewind(0, 'tag', 90, {}), overrides)).toThrow(message);
});
