import { Matrix4, Vector3 } from 'three';
import { TriangleMesh } from 'tickwork/collide';
import { createRandom } from 'tickwork/sim';
import { readBone } from 'tickwork/three';
import { describe, expect, test } from 'vitest';
import { rayToSkeleton } from '../../../sim/hits/ray.ts';
import { BONES, createPose, createSkeleton, placeJoints } from '../../../sim/skeleton.ts';
import { Bone, createBones, poseBones } from './bones.ts';
import { modelSoldier } from './model.ts';
import { UNIFORMS } from './uniforms.ts';

const POSES = {
  standing: {},
  sprinting: { pace: 1, stride: 1.4, yaw: 2, heading: 2 },
  strafing: { pace: 0.7, stride: -0.6, heading: 1.6, pitch: -1.5 },
  crouching: { crouch: 1, pace: 0.3, stride: 2, pitch: 0.4 },
  jumping: { footing: 'air', pace: 0.8, stride: 1, pitch: 1.5 },
  climbing: { footing: 'ladder', stride: 1 },
};
const FEET = [Bone.leftLeg + 2, Bone.rightLeg + 2];

function metresOutside(point, joints) {
  const gaps = BONES.map(({ from, to, radius }) => {
    const along = new Vector3().fromArray(joints, to).sub(new Vector3().fromArray(joints, from));
    const offset = point.clone().sub(new Vector3().fromArray(joints, from));
    const share = Math.max(0, Math.min(1, offset.dot(along) / (along.lengthSq() || 1)));
    return offset.addScaledVector(along, -share).length() - radius;
  });
  return Math.min(...gaps);
}

describe.each(UNIFORMS)('the soldier in the $mask', (uniform) => {
  const { attributes, index } = modelSoldier(uniform).shape;

  test.each(Object.keys(POSES))('%s, fills its hit capsules and no more', (name) => {
    const pose = { ...createPose(), ...POSES[name] };
    const joints = placeJoints(pose, createSkeleton());
    const bones = poseBones(joints, pose, createBones());
    const matrix = new Matrix4();
    const points = Array.from(attributes.bone.array, (bone, at) =>
      new Vector3().fromBufferAttribute(attributes.position, at).applyMatrix4(readBone(bones, bone, matrix)),
    );
    // Only the toes of its boots have no capsule.
    const body = points.filter((_, at) => !FEET.includes(attributes.bone.array[at]));
    expect(Math.max(...body.map((point) => metresOutside(point, joints)))).toBeLessThan(0.06);

    const mesh = new TriangleMesh(Float32Array.from([...index.array].flatMap((at) => points[at].toArray())));
    const random = createRandom(name);
    const counts = { seen: 0, hit: 0, both: 0 };
    for (let shot = 0; shot < 4000; shot++) {
      const way = new Vector3().setFromSphericalCoords(
        1,
        random.range(1.2, 1.9),
        random.range(0, 2 * Math.PI),
      );
      const from = new Vector3(
        random.range(-0.5, 0.5),
        random.range(0, 1.9),
        random.range(-0.5, 0.5),
      ).addScaledVector(way, -5);
      const isSeen = mesh.raycast(...from, ...way, 10) < 10;
      const isHit = rayToSkeleton(joints, from, way, { zone: 'body' }) < 10;
      counts.seen += isSeen;
      counts.hit += isHit;
      counts.both += isSeen && isHit;
    }
    expect(counts.both / counts.seen, 'shots at the model that hit').toBeGreaterThan(0.94);
    expect(counts.both / counts.hit, 'hits that met the model').toBeGreaterThan(0.9);
  });
});
