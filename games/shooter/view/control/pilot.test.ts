import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { WEAPONS, weaponField } from '../../data/weapons.ts';
import { FULL_TILT, MAX_PITCH } from '../../sim/limits.ts';
import { aimPellet } from '../../sim/weapons/spread.ts';
import { startMatch } from '../../testing/match.ts';
import { ACTIONS } from './actions.ts';
import { placeCamera, screenShareOf, turnScaleOf } from './camera.ts';
import { Pilot } from './pilot.ts';

const RELEASED = Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, false]));
const buttons = (held = {}) => ({ ...RELEASED, move: { x: 0, y: 0 }, ...held });
const AHEAD = { move: { x: 0, y: -1 } };

function tap(pilot, name, device = 'keyboard', ticksAfter = 10) {
  let input = pilot.steer(buttons({ [name]: true }), device);
  for (let tick = 0; tick < ticksAfter; tick++) input = pilot.steer(buttons(), device);
  return input;
}

test('an input has the aim of the last frame, and the menu leaves only aim and weapon', () => {
  const pilot = new Pilot();
  pilot.turn(0.25, -10);
  const aim = { yaw: -0.25, pitch: MAX_PITCH };
  expect(pilot.steer(buttons({ ...AHEAD, fire: true, shotgun: true }), 'keyboard')).toMatchObject({
    ...aim,
    forward: FULL_TILT,
    fire: true,
  });
  expect(pilot.rest()).toMatchObject({ ...aim, forward: 0, fire: false, weapon: 'shotgun' });
});

test('each new life faces its spawn’s way, once', () => {
  const { world, soldier } = startMatch();
  const pilot = new Pilot();
  world.life.spawnYaw[soldier] = 2;
  pilot.follow(world, soldier);
  pilot.turn(0.5, 0.5);
  pilot.follow(world, soldier);
  expect(pilot).toMatchObject({ yaw: 1.5, pitch: -0.5 });
  world.life.number[soldier]++;
  pilot.follow(world, soldier);
  expect(pilot).toMatchObject({ yaw: 2, pitch: 0 });
});

test('weapons go by digit, by wheel in a circle, and back to the last', () => {
  const pilot = new Pilot();
  const presses = ['previousWeapon', 'nextWeapon', 'shotgun', 'shotgun', 'lastWeapon', 'lastWeapon'];
  expect(presses.map((name) => tap(pilot, name).weapon)).toEqual([
    'marksman',
    'carbine',
    'shotgun',
    'shotgun',
    'carbine',
    'shotgun',
  ]);
});

test('one flick of a trackpad is one step', () => {
  const pilot = new Pilot();
  const weapons = [0, 1, 2].map(() => tap(pilot, 'nextWeapon', 'keyboard', 1).weapon);
  expect(weapons).toEqual(['shotgun', 'shotgun', 'shotgun']);
});

test('a thumb switches sights and crouch on and off, and sprints at full tilt', () => {
  const pilot = new Pilot();
  expect([0, 1, 2].map(() => tap(pilot, 'sights', 'touch').sights)).toEqual([true, false, true]);
  expect(tap(pilot, 'nextWeapon', 'touch').sights).toBe(false);
  expect(tap(pilot, 'crouch', 'touch').crouch).toBe(true);
  expect(tap(pilot, 'jump', 'touch').crouch).toBe(false);
  expect([-0.8, -1].map((y) => pilot.steer(buttons({ move: { x: 0, y } }), 'touch').sprint)).toEqual([
    false,
    true,
  ]);
});

test('a gamepad sprints from a click of the stick until it is let go', () => {
  const pilot = new Pilot();
  const readings = [{ ...AHEAD, sprint: true }, AHEAD, {}, AHEAD];
  expect(readings.map((held) => pilot.steer(buttons(held), 'gamepad').sprint)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

function cameraOf(world, soldier, aim) {
  const camera = new PerspectiveCamera(50, 16 / 9);
  camera.rotation.order = 'YXZ';
  placeCamera(camera, world, soldier, aim, 90);
  camera.updateProjectionMatrix();
  return camera;
}

test.each([0, 0.5, 1])(
  'with the sights at %d, the pellets fill the crosshair and stay within it',
  (sights) => {
    const { world, soldier } = startMatch();
    world.add(soldier, 'gear', { weapon: 'shotgun' });
    world.add(soldier, 'arms', { sights, recoilYaw: 0.0625, recoilPitch: 0.125 });
    const camera = cameraOf(world, soldier, { yaw: 1, pitch: 0.25 });
    const shot = { weapon: 'shotgun', yaw: 1.0625, pitch: 0.375, spread: 0.06, seed: 5 };
    const offsets = Array.from({ length: WEAPONS.shotgun.pellets }, (_, pellet) => {
      const { x, y } = aimPellet(shot, pellet, new Vector3()).add(camera.position).project(camera);
      return Math.hypot(x * camera.aspect, y) / 2 / screenShareOf(camera, shot.spread);
    });
    expect(Math.max(...offsets)).toBeGreaterThan(0.94);
    expect(Math.max(...offsets)).toBeLessThanOrEqual(1);
  },
);

test('the scope magnifies by its zoom and slows the turn to match, until its owner dies', () => {
  const { world, soldier } = startMatch();
  const magnification = () =>
    screenShareOf(cameraOf(world, soldier, { yaw: 0, pitch: 0 }), Math.PI / 4) / (8 / 9);
  world.gear.weapon[soldier] = weaponField.index.marksman;
  expect([magnification(), turnScaleOf(world, soldier, 0.5)]).toEqual([expect.closeTo(1), 1]);
  world.arms.sights[soldier] = 1;
  expect([magnification(), turnScaleOf(world, soldier, 0.5)]).toEqual([expect.closeTo(4), 0.125]);
  world.pose.isAlive[soldier] = 0;
  expect(magnification()).toBeCloseTo(1);
});
