import { createRandom } from 'tickwork/sim';
import { expect, test } from 'vitest';
import { BONES, createPose, createSkeleton, eyeHeightAt, heightAt, Joint, placeJoints } from './skeleton.ts';

test('in any pose, the limbs keep their length, the head is at the eye, and all stays about the body', () => {
  const random = createRandom(1);
  const joints = createSkeleton();
  const lengthsOf = () =>
    BONES.filter(({ zone }) => zone === 'limbs').map(({ from, to }) =>
      Math.hypot(...[0, 1, 2].map((axis) => joints[from + axis] - joints[to + axis])).toFixed(6),
    );
  placeJoints(createPose(), joints);
  const lengths = lengthsOf();
  for (let trial = 0; trial < 300; trial++) {
    const [yaw, stride, heading] = [0, 1, 2].map(() => random.range(-Math.PI, Math.PI));
    const [crouch, pace, pitch] = [random.float(), random.float(), random.range(-1.6, 1.6)];
    const footing = random.pick(['ground', 'air', 'ladder']);
    placeJoints({ x: 0, y: 0, z: 0, yaw, stride, heading, crouch, pace, pitch, footing }, joints);
    expect(lengthsOf()).toEqual(lengths);
    expect(joints[Joint.head + 1]).toBe(eyeHeightAt(crouch));
    const strays = Object.values(Joint).filter(
      (at) =>
        !(
          Math.hypot(joints[at], joints[at + 2]) < 0.8 &&
          joints[at + 1] > 0 &&
          joints[at + 1] < heightAt(crouch) + 0.15
        ),
    );
    expect(strays).toEqual([]);
  }
});
