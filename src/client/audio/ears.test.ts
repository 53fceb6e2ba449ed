import { expect, test } from 'vitest';
import { FirstPersonEar, TopDownEar } from './ears.ts';

function hear(ear, x, y, z) {
  const hearing = {};
  ear.hear({ x, y, z }, hearing);
  return hearing;
}

test('from above, a sound fades from the middle of the screen, and with the zoom', () => {
  const ear = Object.assign(new TopDownEar(), { x: 50, y: 50, reach: 10 });
  expect(hear(ear, 50, 50)).toEqual({ gain: 1, pan: 0, muffle: 0 });
  expect(hear(ear, 40, 50).pan).toBeLessThan(-0.5);
  expect(hear(ear, 50, 60)).toMatchObject({ gain: 1 / 3, pan: 0 });
  ear.zoom = 0.25;
  expect(hear(ear, 50, 50).gain).toBe(0.5);
});

test('a head hears direction as it turns, and what is far or behind as duller', () => {
  const ear = new FirstPersonEar();
  expect(hear(ear, 0, 0, 0)).toEqual({ gain: 1, pan: 0, muffle: 0 });
  expect(hear(ear, 8, 0, 0)).toMatchObject({ gain: 0.5, pan: 0.85 });
  expect(hear(ear, 0, 0, 8).muffle).toBeGreaterThan(hear(ear, 0, 0, -8).muffle);
  expect(hear(ear, 0, 0, -80).muffle).toBeGreaterThan(hear(ear, 0, 0, -8).muffle);
  ear.yaw = Math.PI / 2;
  expect(hear(ear, 0, 0, -8).pan).toBeCloseTo(0.85);
  expect(hear(ear, 8, 0, 0).muffle).toBeGreaterThan(hear(ear, -8, 0, 0).muffle);
});
