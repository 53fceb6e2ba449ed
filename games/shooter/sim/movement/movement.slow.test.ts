import { createRandom, Simulation } from 'tickwork/sim';
import { describe, expect, test } from 'vitest';
import { BODY, SPEEDS } from '../../data/soldier.ts';
import { FRAME_RATES, place, Scene, withoutBots } from '../../testing/scene.ts';
import { levelOf } from '../levels/catalogue.ts';
import { FULL_TILT, TICK_RATE } from '../limits.ts';
import { Footing } from '../schema.ts';
import { heightAt } from '../skeleton.ts';

const EAST = { yaw: -Math.PI / 2, forward: FULL_TILT };
const WEST = { yaw: Math.PI / 2, forward: FULL_TILT };

describe.each(FRAME_RATES)('at %i frames a second', (framesPerSecond) => {
  /** Gives a way to start somewhere, hold some controls, and see the server's pose on each tick. */
  async function alone() {
    const scene = new Scene({ framesPerSecond });
    const ada = await scene.join(0, 0, 0);
    const { pose, life } = scene.world;
    const at = ada.soldier;
    const hold = (controls, seconds) => {
      ada.controls = controls;
      return scene.run(seconds, () => ({
        x: pose.x[at],
        y: pose.y[at],
        z: pose.z[at],
        crouch: pose.crouch[at],
        footing: pose.footing[at],
        health: life.health[at],
      }));
    };
    const from = async (x, y, z) => {
      await hold({}, 0.1);
      place(scene.world, at, x, y, z);
    };
    return { ada, hold, from };
  }

  test('each gait has its speed, and a diagonal is no faster', async () => {
    const { hold, from } = await alone();
    const gaits = [
      [{}, SPEEDS.run],
      [{ right: FULL_TILT }, SPEEDS.run],
      [{ sprint: true }, SPEEDS.sprint],
      [{ sprint: true, forward: -FULL_TILT }, SPEEDS.run],
      [{ sprint: true, crouch: true }, SPEEDS.crouch],
      [{ sights: true }, SPEEDS.sighted],
    ];
    for (const [controls, speed] of gaits) {
      await from(0, 0, 0);
      const path = await hold({ forward: FULL_TILT, ...controls }, 0.9);
      const [start, end] = [path.at(-31), path.at(-1)];
      expect(2 * Math.hypot(end.x - start.x, end.z - start.z)).toBeCloseTo(speed, 1);
    }
  });

  test('a jump rises a metre, once for each press, and can be steered a little', async () => {
    const { hold } = await alone();
    const path = await hold({ jump: true }, 1.2);
    expect(Math.max(...path.map(({ y }) => y))).toBeCloseTo(1, 1);
    expect(path.filter(({ footing }) => footing === Footing.air).length / TICK_RATE).toBeCloseTo(0.63, 1);
    await hold({}, 0.1);
    await hold({ jump: true }, 0.2);
    const { z } = (await hold({ forward: FULL_TILT }, 0.3)).at(-1);
    expect(-z).toBeGreaterThan(0.3);
    expect(-z).toBeLessThan(0.7);
  });

  test.each([
    ['steps onto 0.4 m', 10.5, {}, 0.4],
    ['is stopped by 0.9 m', 6.5, {}, 0],
    ['jumps onto 0.9 m', 6.5, { jump: true }, 0.9],
    ['cannot jump onto 1.6 m', 2.5, { jump: true }, 0],
    ['climbs stairs', -2.5, {}, 2],
    ['climbs a slope of 27 degrees', -7.5, {}, 2],
  ])('it %s', async (_, z, controls, height) => {
    const { hold, from } = await alone();
    await from(10.9, 0, z);
    const end = (await hold({ ...EAST, ...controls }, height === 2 ? 1.4 : 0.85)).at(-1);
    expect(end.y).toBeCloseTo(height, 1);
    expect(end.x > 12).toBe(height > 0);
  });

  test('it keeps to the ground down stairs and slopes, and cannot climb 56 degrees', async () => {
    const { hold, from } = await alone();
    for (const z of [-2.5, -7.5]) {
      await from(17, 2, z);
      const path = await hold(WEST, 1.3);
      expect(path.at(-1).y).toBeCloseTo(0);
      expect(path.every(({ footing }) => footing === Footing.ground)).toBe(true);
    }
    await from(11, 0, -12.5);
    expect(Math.max(...(await hold(EAST, 1)).map(({ y }) => y))).toBeLessThan(BODY.stepHeight + 0.1);
  });

  test('it passes under a low roof only crouched, and cannot stand up there', async () => {
    const { hold, from } = await alone();
    await from(11, 0, -17.5);
    expect((await hold(EAST, 0.5)).at(-1).x).toBeLessThan(12);
    await hold({ ...EAST, crouch: true }, 0.8);
    const { x, crouch } = (await hold({}, 0.4)).at(-1);
    expect(x).toBeGreaterThan(12.5);
    expect(heightAt(crouch)).toBeLessThanOrEqual(1.4);
  });

  test('it climbs a ladder at its speed, hangs, steps off at the top, and comes down unhurt', async () => {
    const { hold, from } = await alone();
    await from(11, 0, -24);
    const climb = await hold(EAST, 1);
    expect(2 * (climb.at(-1).y - climb.at(-31).y)).toBeCloseTo(SPEEDS.climb, 1);
    const hang = await hold({}, 0.4);
    expect(hang.at(-1)).toMatchObject({ y: hang.at(-10).y, footing: Footing.ladder });
    const top = (await hold(EAST, 2.3)).at(-1);
    expect(top.y).toBeCloseTo(8);
    expect(top.x).toBeGreaterThan(12.5);
    const descent = await hold(WEST, 3.8);
    expect(descent.some(({ footing }) => footing === Footing.ladder)).toBe(true);
    expect(descent.at(-1)).toMatchObject({ footing: Footing.ground, health: BODY.health });
    expect(descent.at(-1).y).toBeCloseTo(0);
  });

  test('a fall hurts by its height, and leaving the level kills', async () => {
    const { ada, hold, from } = await alone();
    await from(0, 3.9, 0);
    expect((await hold({}, 0.9)).at(-1).health).toBe(100);
    await from(0, 8, 0);
    expect(Math.abs((await hold({}, 1.1)).at(-1).health - 50)).toBeLessThan(4);
    await from(30, 0, 0);
    await hold({}, 1.3);
    expect(ada.heard('killed')).toMatchObject([{ cause: 'void', killer: -1 }]);
  });
});

test('a jump lets go of a ladder, and running past one does not take hold', async () => {
  const scene = new Scene();
  const ada = await scene.join(11.6, 0, -22);
  const { pose } = scene.world;
  ada.controls = { forward: FULL_TILT };
  expect(await scene.run(0.7, () => pose.footing[ada.soldier])).not.toContain(Footing.ladder);
  place(scene.world, ada.soldier, 11.6, 0, -24);
  ada.controls = EAST;
  await scene.run(0.7);
  ada.controls = { jump: true };
  await scene.run(1);
  expect(pose.y[ada.soldier]).toBeCloseTo(0);
  expect(pose.x[ada.soldier]).toBeLessThan(10.5);
});

test('players block each other, and pressing against one who stands is predicted', async () => {
  const scene = new Scene({ latencyMs: 150, jitterMs: 30 });
  const ada = await scene.join(0, 0, 0);
  const bob = await scene.join(0, 0, -2.013);
  const before = ada.room.status().corrections.count;
  ada.controls = { forward: FULL_TILT };
  await scene.run(1.5);
  const { z } = scene.world.pose;
  expect(z[ada.soldier] - z[bob.soldier]).toBeCloseTo(2 * BODY.radius, 1);
  expect(z[bob.soldier]).toBeCloseTo(-2.013, 1);
  expect(ada.room.status().corrections.count).toBe(before);
});

test.each(['foundry', 'range'])(
  'random input never gets a player into or through a wall of the %s',
  (map) => {
    const simulation = new Simulation(withoutBots, { seed: map, options: { map } });
    const { world } = simulation;
    const { pose, life } = world;
    const { mesh, ladders } = levelOf(world);
    const random = createRandom(map);
    const whim = () => ({
      ...{ yaw: random.range(-3.14, 3.14), pitch: 0, weapon: 'carbine', seenTick: 0, ownLag: 0 },
      ...{ forward: random.int(-2, FULL_TILT), right: random.int(-FULL_TILT, FULL_TILT) },
      ...{ jump: random.chance(0.4), crouch: random.chance(0.2), sprint: random.chance(0.7) },
    });
    const moves = Array.from({ length: 10 }, (_, player) => ({ player, input: whim() }));
    simulation.step({ commands: moves.map(({ player }) => ({ type: 'join', player })) });
    // Half begin at the ladders, among the ledges and each other.
    for (const soldier of [0, 1, 2, 3, 4]) {
      const { min, max } = random.pick(ladders);
      const { yaw } = ladders.find((ladder) => ladder.min === min);
      place(
        world,
        soldier,
        (min[0] + max[0]) / 2 + 0.4 * Math.sin(yaw),
        min[1],
        (min[2] + max[2]) / 2 + 0.4 * Math.cos(yaw),
      );
    }

    const waistOf = (soldier) => [pose.x[soldier], pose.y[soldier] + 0.8, pose.z[soldier]];
    const faults = [];
    for (let tick = 0; tick < 40 * TICK_RATE; tick++) {
      const before = moves.map(({ player }) => ({ waist: waistOf(player), number: life.number[player] }));
      for (const move of moves) if (random.chance(0.03)) move.input = whim();
      simulation.step({ moves: moves.map((move) => ({ ...move })) });
      for (const [soldier, { waist, number }] of before.entries()) {
        const [x, y, z] = [pose.x[soldier], pose.y[soldier], pose.z[soldier]];
        const fits = mesh.fitsCapsule(
          x,
          y + 0.01,
          z,
          BODY.radius - 0.01,
          heightAt(pose.crouch[soldier]) - 0.02,
        );
        const isClear = number !== life.number[soldier] || mesh.isClear(...waist, ...waistOf(soldier));
        if (!fits || !isClear) faults.push({ tick, x, y, z, fits, isClear });
      }
    }
    expect(faults.slice(0, 3)).toEqual([]);
  },
);
