import { describe, expect, test } from 'vitest';
import { component, createRandom, defineGame, math, NONE, t } from '../../sim/index.ts';
import { SimulatedNetwork } from '../../testing/index.ts';
import { PlayMessages } from '../play-messages.ts';

const ROUGH = { latencyMs: 150, jitterMs: 30 };
const FRAME_RATES = [30, 60, 144];
const STRIDE = 0.1;
const TARGET = 0;
const metres = t.f32({ min: -200, max: 200, step: 1 / 128 });

/** A target dodges, spins, crouches and teleports. Each shot is logged with the target as rewound for it. */
function range(overrides = {}) {
  const shots = new Map();
  const game = defineGame({
    name: 'range',
    tickRate: 60,
    sendRate: 20,
    capacity: 8,
    players: { min: 1, max: 3 },
    components: {
      pose: component(
        { x: metres, yaw: t.angle(1024), crouch: t.int(0, 9) },
        { capacity: 4, rewindSeconds: 0.4, teleport: 3 },
      ),
      legs: { speed: t.f32() },
      gun: { pulls: t.serverOnly(t.list(t.f64(), 4)), seenTick: t.serverOnly(t.f64()), origin: t.f64() },
    },
    input: {
      walk: t.f32({ min: -1, max: 1, step: 1 / 8 }),
      yaw: t.sticky(t.angle(16_384)),
      shot: t.u16(),
      seenTick: t.seenTick(),
      ownLag: t.ownLag(),
    },
    events: { stepped: { who: t.entity(), x: metres } },
    setup: (world) => world.spawn({ pose: {}, legs: {} }),
    join: (world, player) => world.spawn({ pose: {}, gun: {} }, player),
    move(world, avatar, { walk, yaw, shot, seenTick, ownLag }) {
      const pose = world.pose.get(avatar);
      world.gun.origin[avatar] = pose.x - walk * STRIDE * ownLag;
      world.gun.seenTick[avatar] = seenTick;
      pose.x += walk * STRIDE;
      pose.yaw = yaw;
      if (shot) for (const item of [shot, seenTick]) world.gun.pulls.get(avatar).push(item);
    },
    systems: {
      dodge(world) {
        const { random, legs } = world;
        const pose = world.pose.get(TARGET);
        if (random.chance(0.1)) legs.speed[TARGET] = random.range(-0.15, 0.15);
        pose.x = random.chance(0.01) ? random.range(-20, 20) : pose.x + legs.speed[TARGET];
        pose.yaw += 0.3;
        pose.crouch = world.tick % 10;
        world.emit('stepped', { who: TARGET, x: pose.x });
      },
      shoot(world) {
        for (const shooter of world.query('gun')) {
          const pulls = world.gun.pulls.get(shooter);
          while (pulls.length > 0) {
            const [shot, seenTick, pose] = [pulls.removeAt(0), pulls.removeAt(0), {}];
            world.rewind(TARGET, 'pose', seenTick, pose);
            shots.set(shot, { pose, seenTick, tick: world.tick });
          }
        }
      },
    },
    ...overrides,
  });
  return { game, shots };
}

/** Joins a player who fires on every tick, and notes the target as their screen last showed it. */
async function joinShooter(network, options = {}) {
  const seen = new Map();
  let drawn = null;
  const room = await network.join({
    input() {
      if (!drawn) return {};
      seen.set(seen.size + 1, drawn);
      return { shot: seen.size, walk: Math.sin(seen.size / 20), yaw: seen.size / 7 };
    },
    ...options,
  });
  await network.run(500);
  room.onFrame((view) => {
    drawn = { ...view.pose.get(TARGET) };
  });
  return { room, seen };
}

const shareExact = (shots, seen) =>
  [...shots].filter(([shot, { pose }]) => JSON.stringify(pose) === JSON.stringify(seen.get(shot))).length /
  shots.size;

/** Has a modified client send an input by hand on each of some ticks. */
async function forge(network, room, ticks, inputsAt) {
  const messages = new PlayMessages(network.game, 8);
  const rest = { walk: 0, yaw: 0, shot: 0, seenTick: 0, ownLag: 0 };
  for (let count = 1; count <= ticks; count++) {
    const inputs = inputsAt(count, network.simulationOf(room).tick).map((input) => ({ ...rest, ...input }));
    if (inputs.length > 0) messages.sendInputs(network.wireOf(room).client, count * 64, inputs);
    await network.run(1000 / 60);
  }
}

describe.each(FRAME_RATES)('at %i frames a second', (framesPerSecond) => {
  test('shots meet the target exactly as it was drawn, and the shooter is never corrected', async () => {
    const { game, shots } = range();
    const network = new SimulatedNetwork(game, { ...ROUGH, framesPerSecond, seed: framesPerSecond });
    const { room, seen } = await joinShooter(network);
    const sentBefore = network.wireOf(room).sentUp.length;
    await network.run(10_000);
    expect(shots.size).toBeGreaterThan(580);
    expect([...shots.keys()]).toEqual([...seen.keys()].slice(0, shots.size));
    expect(shareExact(shots, seen)).toBe(1);
    expect(room.status().corrections).toEqual({ count: 0, largest: 0 });
    const messagesPerSecond = (network.wireOf(room).sentUp.length - sentBefore) / 10;
    expect(messagesPerSecond).toBeLessThan(Math.min(framesPerSecond, 60) + 1);
  });

  test('the avatar moves evenly, within a tick of its input, and ownLag says where it was drawn', async () => {
    const network = new SimulatedNetwork(range().game, { ...ROUGH, framesPerSecond });
    let reads = 0;
    const room = await network.join({ input: () => ({ walk: ++reads && 1 }) });
    await network.run(500);
    const frames = [];
    room.onFrame((view) => {
      const { origin } = room.attendance.server.predictor.world.gun;
      frames.push({ x: view.pose.get(room.avatar).x, origin: origin[room.avatar], reads });
    });
    await network.run(2000);
    for (const [at, frame] of frames.slice(1).entries()) {
      const before = frames[at];
      expect((frame.x - before.x) / STRIDE / (60 / framesPerSecond)).toBeCloseTo(1, 2);
      expect(Math.abs(frame.reads - 0.5 - frame.x / STRIDE)).toBeLessThan(0.501);
      if (frame.reads > before.reads && frame.reads <= before.reads + 2)
        expect(Math.abs(frame.origin - before.x)).toBeLessThan(0.001);
    }
  });
});

describe('rewinding', () => {
  test('is exact in solo play', async () => {
    const { game, shots } = range();
    const network = new SimulatedNetwork(game);
    const { seen } = await joinShooter(network, { net: 'solo' });
    await network.run(2000);
    expect(shareExact(shots, seen)).toBe(1);
  });

  test('follows a view that stands still for a late frame', async () => {
    const { game, shots } = range();
    const network = new SimulatedNetwork(game, { latencyMs: 60 });
    const { room, seen } = await joinShooter(network);
    network.wireOf(room).stall('down');
    await network.run(120);
    network.wireOf(room).resume();
    await network.run(500);
    expect(shareExact(shots, seen)).toBe(1);
  });

  test('gives each of two shots in one tick its own moment', async () => {
    const { game, shots } = range();
    const network = new SimulatedNetwork(game, { latencyMs: 20 });
    const { room, seen } = await joinShooter(network);
    network.wireOf(room).stall('up');
    await network.run(100);
    network.wireOf(room).resume();
    await network.run(500);
    expect(new Set([...shots.values()].map(({ tick }) => tick)).size).toBeLessThan(shots.size);
    expect(shareExact(shots, seen)).toBe(1);
  });

  test.each([
    // 50 ms there and back, 125 ms of margin and one send make 14 ticks. The input runs on the next.
    ['an old tick is held to what the round trip allows', () => -100, [15]],
    ['a future tick counts as the present', () => 100, [1]],
    ['swinging between old and new ticks stays with the new', (count) => (count % 2 ? 100 : -100), [1, 2]],
  ])('a claim of %s', async (_, offsetAt, ages) => {
    const { game, shots } = range();
    const network = new SimulatedNetwork(game, { latencyMs: 50 });
    const room = await network.join();
    await network.run(2000);
    await forge(network, room, 30, (shot, tick) => [{ shot, seenTick: tick + offsetAt(shot) }]);
    expect([...new Set([...shots.values()].map(({ tick, seenTick }) => tick - seenTick))]).toEqual(ages);
  });
});

test('a silent, dropped or returning player keeps their aim, stops walking and sees the present', async () => {
  const network = new SimulatedNetwork(range().game, ROUGH);
  await network.join();
  const room = await network.join({ input: () => ({ walk: 1, yaw: 2 + math.TAU }) });
  await network.run(500);
  const { world } = network.simulationOf(room);
  const avatar = world.avatar(room.player);
  const pose = world.pose.get(avatar);
  network.tabOf(room).hide();
  await network.run(600);
  const { x } = pose;
  for (const mishap of [() => {}, () => network.wireOf(room).cut(), () => network.tabOf(room).hide(false)]) {
    expect([pose.x, world.gun.seenTick[avatar]]).toEqual([x, world.tick]);
    mishap();
    for (let tick = 0; tick < 60; tick++) {
      await network.run(1000 / 60);
      expect(pose.yaw).toBeCloseTo(2, 3);
    }
  }
  await network.run(2000);
  expect(pose.x).toBeGreaterThan(x);
});

test('no rhythm of sending gains more than a quarter of a second, over any stretch', async () => {
  const moved = [];
  const onTick = ({ simulation: { world } }) =>
    world.avatar(0) !== NONE && moved.push(world.pose.get(world.avatar(0)).x / STRIDE - world.tick);
  const network = new SimulatedNetwork(range().game, { onTick });
  const room = await network.join();
  const random = createRandom(1);
  const isSilent = (count) => count % 100 < (count / 100) * 5;
  await forge(network, room, 600, (count) => Array(isSilent(count) ? 0 : random.int(1, 5)).fill({ walk: 1 }));
  const gains = moved.map((lead, at) => lead - Math.min(...moved.slice(0, at + 1)));
  expect(Math.max(...gains)).toBeCloseTo(15, 1);
});

test('a target comes into sight in its place, and nothing is heard of it while it is hidden', async () => {
  const isInSight = (tick) => tick % 60 < 30;
  const { game, shots } = range({ sees: (world) => isInSight(world.tick) });
  const truths = new Map();
  const onTick = ({ simulation: { world } }) => truths.set(world.tick, world.pose.get(TARGET).x);
  const network = new SimulatedNetwork(game, { ...ROUGH, framesPerSecond: 144, onTick });
  const room = await network.join({ input: () => ({}) });
  await network.run(500);
  const errors = [];
  const heard = [];
  let wasThere = true;
  room.on('stepped', ({ x }) => heard.push(x));
  room.onFrame((view) => {
    const isThere = view.has(TARGET, 'pose');
    expect(isThere).toBe(isInSight(view.tick));
    if (isThere && !wasThere) errors.push(Math.abs(view.pose.get(TARGET).x - truths.get(view.tick)));
    wasThere = isThere;
  });
  await network.run(5000);
  expect([errors.length, shots.size]).toEqual([5, 0]);
  // By its first frame it has gone on for at most 7 ms.
  expect(Math.max(...errors)).toBeLessThan(0.07);
  expect(Math.abs(heard.length - 150)).toBeLessThanOrEqual(3);
});

test('pings reach everyone, in a game that shares them', async () => {
  for (const [sharePings, pingsMs] of [
    [true, [80, 80, 0]],
    [false, []],
  ]) {
    const network = new SimulatedNetwork(range({ sharePings }).game, { latencyMs: 80 });
    const rooms = [await network.join(), await network.join()];
    await network.run(4200);
    expect(rooms.map((room) => room.pingsMs)).toEqual([pingsMs, pingsMs]);
  }
});
