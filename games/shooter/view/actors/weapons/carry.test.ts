import { Matrix4, Vector3 } from 'three';
import { TriangleMesh } from 'tickwork/collide';
import { expect, test } from 'vitest';
import { weaponField } from '../../../data/weapons.ts';
import { createPose } from '../../../sim/skeleton.ts';
import { DESIGNS, modelWeapons } from './armoury.ts';
import { Carry } from './carry.ts';
import { Handling } from './handling.ts';
import { sample } from './motion.ts';

/** Where a weapon is after half a second of running, turning and landing. */
function carried(weapon, changes, framesPerSecond = 60) {
  const handling = Object.assign(new Handling(), {
    design: DESIGNS[weapon],
    motion: DESIGNS[weapon].cycle,
    share: 0.5,
  });
  const pose = { ...createPose(), pace: 1, stride: 1 };
  const turned = 2 / framesPerSecond;
  const bearing = {
    pose,
    handling,
    turnedYaw: turned,
    turnedPitch: turned,
    sights: 0,
    isSprinting: false,
    isCalm: false,
  };
  const carry = new Carry();
  carry.land(8);
  for (let frame = 0; frame < framesPerSecond / 2; frame++)
    carry.update({ ...bearing, ...changes }, 1 / framesPerSecond);
  return carry.place;
}

test.each(weaponField.names)(
  'the raised sights of the %s are on the line of the shot, even on the move',
  (name) => {
    const weapon = weaponField.index[name];
    const { attributes, index } = modelWeapons()[weapon].applyMatrix4(carried(weapon, { sights: 1 }));
    const corners = [...index.array].map((at) => new Vector3().fromBufferAttribute(attributes.position, at));
    const hit = {};
    new TriangleMesh(Float32Array.from(corners.flatMap((it) => it.toArray()))).raycast(
      0,
      0,
      0,
      0,
      0,
      -1,
      2,
      hit,
    );
    // The first thing on that line glows, as a dot, a bead or a lens does, and the line meets its very middle.
    const met = corners.slice(3 * hit.triangle, 3 * hit.triangle + 3);
    expect(attributes.finish.getZ(index.array[3 * hit.triangle])).toBeGreaterThan(0);
    expect(Math.min(...met.map(({ x, y }) => Math.hypot(x, y)))).toBeLessThan(1e-6);
  },
);

test('a weapon lags a turn alike at any frame rate, and not at all under reduced motion', () => {
  const yawOf = (place) => Math.atan2(place.elements[8], place.elements[10]);
  const lagAt = (rate, isCalm) =>
    yawOf(carried(0, { isCalm }, rate)) - yawOf(carried(0, { isCalm, turnedYaw: 0 }, rate));
  expect(lagAt(30, false)).toBeLessThan(-0.03);
  expect(lagAt(144, false)).toBeCloseTo(lagAt(30, false), 5);
  expect(lagAt(60, true)).toBe(0);
});

test('every motion runs forwards, and no part jumps as it starts or ends', () => {
  for (const track of DESIGNS.flatMap(({ cycle, reload }) => [cycle, reload].flatMap(Object.values))) {
    const shares = track.map(([share]) => share);
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
    expect([track[0].length, track.at(-1).length]).toEqual([1, 1]);
    expect(sample(track, 1, new Matrix4())).toEqual(new Matrix4());
  }
});
