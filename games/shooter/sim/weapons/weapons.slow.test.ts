import { describe, expect, test } from 'vitest';
import { RECOIL_KEPT, WEAPONS, weaponField } from '../../data/weapons.ts';
import { FRAME_RATES, Scene } from '../../testing/scene.ts';
import { FULL_TILT, TICK_RATE, ticksIn } from '../limits.ts';
import { Action } from '../schema.ts';
import { aimPellet, DEGREE, spreadOf } from './spread.ts';

/** The ticks on which a count went down. */
const dropsIn = (counts) => counts.flatMap((count, tick) => (count < counts[tick - 1] ? [tick] : []));

describe.each(FRAME_RATES)('at %i frames a second', (framesPerSecond) => {
  async function armedWith(weapon) {
    const scene = new Scene({ framesPerSecond });
    const ada = await scene.join(0, 0, 0);
    const hold = (controls, seconds, measure) => {
      ada.controls = { weapon, ...controls };
      return scene.run(seconds, measure);
    };
    await hold({}, 0.7);
    return { ada, hold, world: scene.world, rounds: () => scene.world.rounds[weapon][ada.soldier] };
  }

  test.each(weaponField.names)('the %s fires at its rate, then reloads in its time', async (name) => {
    const { roundsPerMinute, magazine, reloadSeconds, isAutomatic } = WEAPONS[name];
    const { ada, hold, world, rounds } = await armedWith(name);
    const interval = (60 * TICK_RATE) / roundsPerMinute;
    // A trigger that needs a pull for each shot is let go for one tick after each.
    let releases = 0;
    ada.onRead = () => {
      const fired = ada.heard('shot').length;
      ada.controls.fire = fired < magazine && (isAutomatic || releases === fired);
      releases = fired;
    };
    const counts = [rounds()];
    const actions = await hold({}, ((magazine - 1) * interval) / TICK_RATE + reloadSeconds + 0.2, () => {
      counts.push(rounds());
      return world.gear.action[ada.soldier];
    });
    const shots = dropsIn(counts);
    expect(shots).toHaveLength(magazine);
    for (const [shot, tick] of shots.entries())
      expect(Math.abs(tick - shots[0] - shot * interval)).toBeLessThan(1);
    expect(actions.filter((action) => action === Action.reloading)).toHaveLength(ticksIn(reloadSeconds));
    expect(counts.at(-1)).toBe(magazine);
    expect(ada.heard('shot')).toHaveLength(magazine);
  });

  test('a shot kicks, and all but a little returns', async () => {
    const { ada, hold, world } = await armedWith('marksman');
    const { up, sideways } = WEAPONS.marksman.recoilDegrees;
    const kicks = await hold({ fire: true }, 1.6, () => world.arms.recoilPitch[ada.soldier] / DEGREE);
    const peak = kicks.indexOf(Math.max(...kicks));
    expect(ada.heard('shot')).toHaveLength(1);
    expect(kicks[peak] / up).toBeGreaterThan(0.9);
    expect(kicks[peak + ticksIn(WEAPONS.marksman.recoilHalfLifeSeconds) - 1] / up).toBeCloseTo(
      (1 + RECOIL_KEPT) / 2,
      1,
    );
    expect(kicks.at(-1) / up).toBeCloseTo(RECOIL_KEPT);
    expect(Math.abs(world.arms.recoilYaw[ada.soldier])).toBeLessThan((sideways * DEGREE) / 100);
  });

  test('spread opens with movement and each shot, and closes with time and the sights', async () => {
    const { ada, hold, world } = await armedWith('carbine');
    const { hip, sighted, moving, maxBloom } = WEAPONS.carbine.spreadDegrees;
    const spreadsOf = (controls, seconds) =>
      hold(controls, seconds, () => spreadOf(world, ada.soldier) / DEGREE);
    expect((await spreadsOf({ forward: FULL_TILT }, 0.4)).at(-1)).toBeCloseTo(hip + moving, 1);
    await spreadsOf({}, 0.3);
    expect((await spreadsOf({ jump: true }, 0.3)).at(-1)).toBeCloseTo(hip + 2 * moving, 1);
    await spreadsOf({}, 0.5);
    await spreadsOf({ fire: true }, 1.4);
    const spreads = ada.heard('shot').map(({ spread }) => spread / DEGREE);
    expect(spreads[0]).toBeCloseTo(hip);
    expect(spreads[3]).toBeGreaterThan(spreads[2]);
    expect(spreads.at(-1)).toBeGreaterThan(hip + maxBloom - 0.3);
    expect(spreads.at(-1)).toBeLessThan(hip + maxBloom);
    expect((await spreadsOf({ sights: true }, 0.8)).at(-1)).toBeCloseTo(sighted);
  });
});

test('switching takes its time, gives up a reload, and hurries no shot', async () => {
  const scene = new Scene();
  const ada = await scene.join(0, 0, 0);
  const { rounds } = scene.world;
  const hold = (controls, seconds) => {
    ada.controls = controls;
    return scene.run(seconds, () => rounds.marksman[ada.soldier]);
  };
  const counts = [
    ...(await hold({ weapon: 'marksman', fire: true }, 0.65)),
    ...(await hold({ weapon: 'marksman', reload: true }, 0.05)),
    ...(await hold({ weapon: 'carbine' }, 0.05)),
    ...(await hold({ weapon: 'marksman', fire: true }, 1)),
  ];
  const [first, second] = dropsIn(counts);
  expect(first).toBeGreaterThanOrEqual(ticksIn(WEAPONS.marksman.drawSeconds));
  expect(second - first).toBe(Math.floor((60 * TICK_RATE) / WEAPONS.marksman.roundsPerMinute));
  expect(counts.at(-1)).toBe(WEAPONS.marksman.magazine - 2);
});

test('no weapon fires twice in the two inputs that one tick may run', () => {
  for (const { roundsPerMinute, drawSeconds } of Object.values(WEAPONS)) {
    expect((60 * TICK_RATE) / roundsPerMinute).toBeGreaterThanOrEqual(3);
    expect(ticksIn(drawSeconds)).toBeGreaterThanOrEqual(2);
  }
});

test.each(['carbine', 'shotgun'])("the %s's pellets fill their cone evenly, and never leave it", (weapon) => {
  const shot = { weapon, yaw: 2, pitch: 0.7, spread: 0.06 };
  const axis = aimPellet({ ...shot, spread: 0, seed: 0 }, 0, {});
  const shares = [];
  for (let seed = 0; seed < 256; seed++) {
    for (let pellet = 0; pellet < WEAPONS[weapon].pellets; pellet++) {
      const { x, y, z } = aimPellet({ ...shot, seed }, pellet, {});
      shares.push(Math.acos(x * axis.x + y * axis.y + z * axis.z) / shot.spread);
    }
  }
  expect(Math.max(...shares)).toBeCloseTo(1, 1);
  expect(Math.max(...shares)).toBeLessThanOrEqual(1);
  expect(shares.filter((share) => share < 0.5).length / shares.length).toBeCloseTo(0.25, 1);
});
