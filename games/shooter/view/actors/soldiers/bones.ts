// Turns the rules' joints into the matrices that a soldier is drawn with.
import { Euler, Matrix4, Vector3 } from 'three';
import { MATRIX_FLOATS, writeBone } from 'tickwork/three';
import { createPose, createSkeleton, Joint, placeJoints } from '../../../sim/skeleton.ts';

/** Each bone's parent. In order: hips, chest, head, two for each arm, three for each leg, and the loose weapon. */
export const PARENTS = [-1, 0, 1, 1, 3, 1, 5, 0, 7, 8, 0, 10, 11, -1];
export const Bone = {
  hips: 0,
  chest: 1,
  head: 2,
  leftArm: 3,
  rightArm: 5,
  leftLeg: 7,
  rightLeg: 10,
  weapon: 13,
};

/** Where a soldier is looking. */
interface Aim {
  readonly yaw: number;
  readonly pitch: number;
}

/** The neck takes this share of the aim's pitch, and the eyes the rest. */
const NOD_SHARE = 0.55;

const frames = PARENTS.map(() => new Matrix4());
const matrix = new Matrix4();
const turn = new Euler(0, 0, 0, 'YXZ');
const [across, up, back, right, other, start] = Array.from({ length: 6 }, () => new Vector3());
const COLUMNS = [across, up, back, start];

const between = (joints: Float64Array, from: number, to: number, out: Vector3): Vector3 =>
  out.fromArray(joints, to).sub(start.fromArray(joints, from));

/** Stands a bone on a joint, with its y along `up` and its x as near to `side` as that allows. */
function stand(bone: number, joints: Float64Array, joint: number, side: Vector3): void {
  back.crossVectors(side, up.normalize()).normalize();
  across.crossVectors(up, back);
  start.fromArray(joints, joint);
  // `makeBasis` passes its numbers one by one, which allocates.
  const { elements } = frames[bone];
  for (let column = 0; column < COLUMNS.length; column++) {
    elements[4 * column] = COLUMNS[column].x;
    elements[4 * column + 1] = COLUMNS[column].y;
    elements[4 * column + 2] = COLUMNS[column].z;
  }
}

/** A limb's bone hangs down its own y, from a joint to the next. */
function hang(bone: number, joints: Float64Array, joint: number, side: Vector3): void {
  between(joints, joint + 3, joint, up);
  stand(bone, joints, joint, side);
}

function point(bone: number, joints: Float64Array, joint: number): void {
  frames[bone].makeRotationFromEuler(turn).setPosition(back.fromArray(joints, joint));
}

function frameArm(bone: number, joints: Float64Array, shoulder: number): void {
  const hinge = between(joints, shoulder, shoulder + 3, other).cross(
    between(joints, shoulder + 3, shoulder + 6, up),
  );
  hang(bone, joints, shoulder, hinge);
  hang(bone + 1, joints, shoulder + 3, hinge);
}

function frameLeg(bone: number, joints: Float64Array, hip: number, lowestY: number): void {
  hang(bone, joints, hip, right);
  hang(bone + 1, joints, hip + 3, right);
  // A planted foot is flat, and a lifted one trails its toes.
  turn.x = -Math.min(4 * (joints[hip + 7] - lowestY), 0.9);
  point(bone + 2, joints, hip + 6);
}

function frameBones(joints: Float64Array, { yaw, pitch }: Aim): void {
  right.set(Math.cos(yaw), 0, -Math.sin(yaw));
  between(joints, Joint.pelvis, Joint.chest, up);
  stand(Bone.hips, joints, Joint.pelvis, right);
  stand(Bone.chest, joints, Joint.chest, between(joints, Joint.leftShoulder, Joint.rightShoulder, other));
  frameArm(Bone.leftArm, joints, Joint.leftShoulder);
  frameArm(Bone.rightArm, joints, Joint.rightShoulder);
  turn.y = yaw;
  turn.x = pitch;
  point(Bone.weapon, joints, Joint.rightHand);
  turn.x = NOD_SHARE * pitch;
  point(Bone.head, joints, Joint.head);
  const lowestY = Math.min(joints[Joint.leftAnkle + 1], joints[Joint.rightAnkle + 1]);
  frameLeg(Bone.leftLeg, joints, Joint.leftHip, lowestY);
  frameLeg(Bone.rightLeg, joints, Joint.rightHip, lowestY);
}

/** Standing with slack arms. The model is built in this pose, and a ragdoll's joints spring towards it. */
export const REST_JOINTS = placeJoints(createPose(), createSkeleton());
for (const shoulder of [Joint.leftShoulder, Joint.rightShoulder]) {
  const [x, y, z] = REST_JOINTS.subarray(shoulder);
  const side = Math.sign(x);
  REST_JOINTS.set([x + 0.15 * side, y - 0.26, z, x + 0.24 * side, y - 0.53, z - 0.095], shoulder + 3);
}

frameBones(REST_JOINTS, { yaw: 0, pitch: 0 });
/** Where each bone is at rest. A weapon is a model of its own, about its grip. */
export const REST = frames.map((frame, bone) => (bone === Bone.weapon ? new Matrix4() : frame.clone()));
const FROM_REST = REST.map((frame) => frame.clone().invert());
const UNMOVED = new Matrix4();

export const createBones = (): Float32Array => new Float32Array(PARENTS.length * MATRIX_FLOATS);

/** Writes a figure's `pose`. `moved` then moves the whole of it. */
export function poseBones(joints: Float64Array, aim: Aim, out: Float32Array, moved = UNMOVED): Float32Array {
  frameBones(joints, aim);
  for (let bone = 0; bone < frames.length; bone++)
    writeBone(matrix.multiplyMatrices(moved, frames[bone]).multiply(FROM_REST[bone]), out, bone);
  return out;
}
