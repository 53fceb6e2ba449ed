import { NONE } from 'tickwork/sim';
import { expect, test } from 'vitest';
import { PlayMessages } from '../../../src/net/play-messages.ts';
import { decodeServerMessage } from '../../../src/net/protocol.ts';
import { Mirror } from '../../../src/net/replication/mirror.ts';
import { fitInput } from '../../../src/sim/values.ts';
import { World } from '../../../src/sim/world.ts';
import { SPEEDS } from '../data/soldier.ts';
import { WEAPONS } from '../data/weapons.ts';
import { aimAt, place, Scene, withoutBots } from '../testing/scene.ts';
import { FULL_TILT, TICK_RATE, ticksIn } from './limits.ts';

/** The range's wall stands between these two. */
const BEFORE_WALL = [-13, 0, -14];
const BEHIND_WALL = [-13, 0, -24];

/** Silences a person's real client, and gives a function that writes inputs onto their wire by hand, tick by tick. */
function modify(scene, { room }) {
  const messages = new PlayMessages(withoutBots, withoutBots.capacity);
  const { client } = scene.network.wireOf(room);
  scene.network.tabOf(room).hide();
  let number = 10_000;
  return async (seconds, inputsAt, measure) => {
    for (let tick = 0; tick < ticksIn(seconds); tick++) {
      const inputs = inputsAt(scene.world.tick).map((input) => fitInput(withoutBots.schema.input, input));
      messages.sendInputs(client, number, inputs);
      number += inputs.length;
      await scene.run(1 / TICK_RATE, measure);
    }
  };
}

const chestOf = ({ pose }, soldier) => ({ x: pose.x[soldier], y: pose.y[soldier] + 1.2, z: pose.z[soldier] });

test('sending inputs four times as fast gains neither ground nor shots', async () => {
  const scene = new Scene();
  const eve = await scene.join(0, 0, 10);
  const { pose, rounds } = scene.world;
  await modify(scene, eve)(2, () => Array(4).fill({ forward: FULL_TILT, fire: true }));
  // Anyone may make up for a quarter of a second in which no input came.
  expect(10 - pose.z[eve.soldier]).toBeGreaterThan(1.9 * SPEEDS.run);
  expect(10 - pose.z[eve.soldier]).toBeLessThan(2.25 * SPEEDS.run);
  expect(30 - rounds.carbine[eve.soldier]).toBeLessThanOrEqual((2.25 * WEAPONS.carbine.roundsPerMinute) / 60);
});

test.each([
  ['an honest tick hits where the target was then', 0.1, true],
  ['an older tick than the line explains does not', 0.35, false],
])('%s', async (_, ageSeconds, hits) => {
  const scene = new Scene({ latencyMs: 20 });
  const eve = await scene.join(0, 0, 10);
  const bob = await scene.join(-6, 0, 0);
  const { world } = scene;
  const forge = modify(scene, eve);
  const past = new Map();
  const note = () => past.set(world.tick, chestOf(world, bob.soldier));
  bob.controls = { right: FULL_TILT };
  await forge(0.8, (tick) => [{ sights: true, seenTick: tick - ticksIn(ageSeconds) }], note);
  await forge(0.05, (tick) => {
    const seenTick = tick - ticksIn(ageSeconds);
    return [{ ...aimAt(world, eve.soldier, past.get(seenTick)), sights: true, fire: true, seenTick }];
  });
  await scene.run(0.1);
  expect(world.rounds.carbine[eve.soldier]).toBe(29);
  expect(world.life.health[bob.soldier] < 100).toBe(hits);
});

test('a perfect aim hurts nobody through a wall, while reloading or while dead', async () => {
  const scene = new Scene({}, { respawnSeconds: 15 });
  const eve = await scene.join(...BEFORE_WALL);
  const bob = await scene.join(...BEHIND_WALL);
  const { world } = scene;
  const { health } = world.life;
  const forge = modify(scene, eve);
  const shoot = (seconds, more) =>
    forge(seconds, () => [
      { ...aimAt(world, eve.soldier, chestOf(world, bob.soldier)), fire: true, ...more },
    ]);

  await shoot(1);
  expect(world.rounds.carbine[eve.soldier]).toBeLessThan(21);
  await shoot(0.1, { reload: true });
  place(world, bob.soldier, -13, 0, -17);
  await shoot(WEAPONS.carbine.reloadSeconds - 0.2);
  expect(health[bob.soldier]).toBe(100);
  await shoot(0.25);
  expect(health[bob.soldier]).toBeLessThan(100);

  health[bob.soldier] = 100;
  world.add(eve.soldier, 'life', { health: 0, respawnTick: world.tick + 1000 });
  world.pose.isAlive[eve.soldier] = 0;
  await shoot(1, { forward: FULL_TILT });
  expect(health[bob.soldier]).toBe(100);
  expect(world.pose.z[eve.soldier]).toBe(BEFORE_WALL[2]);
});

/** Decodes all that the server has written to a client, and gives what each frame from `first` on left it knowing. */
function tap(scene, { room }, first) {
  const mirror = new Mirror(withoutBots, room.view.options, room.player);
  const known = new World(mirror.state);
  return scene.network.wireOf(room).sentDown.flatMap((bytes, at) => {
    if (decodeServerMessage(bytes).kind !== 'frame') return [];
    const { events } = mirror.apply(bytes);
    return at < first ? [] : [{ events, posed: [...known.query('pose')], armed: [...known.query('gear')] }];
  });
}

/** Eve stands before the wall while Bob, somewhere behind it, does as he is told. */
async function overhear(x, z, controls) {
  const scene = new Scene({ seed: 1 });
  const eve = await scene.join(...BEFORE_WALL);
  const bob = await scene.join(x, 0, z);
  const { sentDown } = scene.network.wireOf(eve.room);
  const first = sentDown.length;
  for (const sign of [1, -1, 1, -1]) {
    bob.controls = { ...controls, forward: sign * (controls.forward ?? 0) };
    await scene.run(0.4);
  }
  return { eve, frames: tap(scene, eve, first), bytes: sentDown.slice(first) };
}

test("a hidden enemy's pose is in no frame, and its noise only as a rough bearing and distance", async () => {
  const { eve, frames } = await overhear(-13, -24, { forward: FULL_TILT, fire: true });
  for (const { posed, armed } of frames) expect([posed, armed]).toEqual([[eve.soldier], [eve.soldier]]);
  const events = frames.flatMap(({ events }) => events);
  expect(
    new Set(events.map(({ name, data }) => `${name} ${data.sound} ${data.bearing} ${data.band}`)),
  ).toEqual(new Set(['heard carbine 0 3', 'heard step 0 3']));
});

test('the bytes sent are the same wherever a quiet enemy hides, and nearly wherever a loud one does', async () => {
  const sneaking = { forward: FULL_TILT, crouch: true };
  expect((await overhear(-14, -23, sneaking)).bytes).toEqual((await overhear(-12.5, -40, {})).bytes);
  const firing = { fire: true };
  expect((await overhear(-14, -24, firing)).bytes).toEqual((await overhear(-12, -28, firing)).bytes);
});

test('the dead are sent their killer and no other hidden enemy, until they respawn out of sight', async () => {
  const scene = new Scene({}, { mode: 'free-for-all', respawnSeconds: 2 });
  const eve = await scene.join(...BEFORE_WALL);
  const bob = await scene.join(-13, 0, -17);
  await scene.join(...BEHIND_WALL);
  const { world } = scene;
  world.life.health[eve.soldier] = 1;
  bob.controls = { yaw: Math.PI, fire: true };
  await scene.run(0.1);
  bob.controls = {};
  place(world, bob.soldier, -14, 0, -30);
  await scene.run(0.1);
  const first = scene.network.wireOf(eve.room).sentDown.length;
  await scene.run(1.5);
  expect(eve.room.view.life.killer.get(eve.soldier)).toBe(bob.soldier);
  expect(tap(scene, eve, first).at(-1).posed).toEqual([eve.soldier, bob.soldier]);

  await scene.run(0.6);
  expect(eve.room.view.life.killer.get(eve.soldier)).toBe(NONE);
  expect(tap(scene, eve, first).at(-1).posed).toEqual([eve.soldier]);
  expect(tap(scene, bob, 0).at(-1).posed).not.toContain(eve.soldier);
});
