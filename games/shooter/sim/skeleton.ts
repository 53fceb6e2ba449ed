import { type Entity, math } from 'tickwork/sim';
import { BODY } from '../data/soldier.ts';
import type { Zone } from '../data/weapons.ts';
import { poseFields, type View } from './schema.ts';

/** One soldier's `pose`, as `world.rewind` or `readPose` gives it. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  yaw: number;
  pitch: number;
  crouch: number;
  stride: number;
  pace: number;
  heading: number;
  footing: 'ground' | 'air' | 'ladder';
  isAlive: boolean;
}

/** Where each joint's x, y and z begin in a skeleton. `head` is the middle of the skull, level with the eyes. */
export const Joint = {
  pelvis: 0,
  chest: 3,
  head: 6,
  leftShoulder: 9,
  leftElbow: 12,
  leftHand: 15,
  rightShoulder: 18,
  rightElbow: 21,
  rightHand: 24,
  leftHip: 27,
  leftKnee: 30,
  leftAnkle: 33,
  rightHip: 36,
  rightKnee: 39,
  rightAnkle: 42,
} as const;
type JointName = keyof typeof Joint;

export interface Bone {
  readonly from: number;
  readonly to: number;
  readonly radius: number;
  readonly zone: Zone;
}

const bone = (from: JointName, to: JointName, radius: number, zone: Zone): Bone => ({
  from: Joint[from],
  to: Joint[to],
  radius,
  zone,
});

/** The capsules that shots hit. A model should fill them, and not stand far out of them. */
export const BONES: readonly Bone[] = [
  bone('head', 'head', 0.15, 'head'),
  bone('pelvis', 'chest', 0.21, 'body'),
  bone('leftShoulder', 'rightShoulder', 0.11, 'body'),
  ...(['left', 'right'] as const).flatMap((side) => [
    bone(`${side}Shoulder`, `${side}Elbow`, 0.075, 'limbs'),
    bone(`${side}Elbow`, `${side}Hand`, 0.065, 'limbs'),
    bone(`${side}Hip`, `${side}Knee`, 0.11, 'limbs'),
    bone(`${side}Knee`, `${side}Ankle`, 0.09, 'limbs'),
  ]),
];

/** The length of each half of a limb. */
const ARM_BONE = 0.3;
const LEG_BONE = 0.44;
const ANKLE_HEIGHT = 0.09;

export const heightAt = (crouch: number): number => math.lerp(BODY.height, BODY.crouchedHeight, crouch);
/** Above the feet. The camera is there, and shots start there. */
export const eyeHeightAt = (crouch: number): number => heightAt(crouch) - BODY.brow;

export const createSkeleton = (): Float64Array => new Float64Array(3 * Object.keys(Joint).length);

export const createPose = (): Pose => ({
  x: 0,
  y: 0,
  z: 0,
  yaw: 0,
  pitch: 0,
  crouch: 0,
  stride: 0,
  pace: 0,
  heading: 0,
  footing: 'ground',
  isAlive: true,
});

export function readPose({ pose }: View, soldier: Entity, out: Pose): Pose {
  out.x = pose.x[soldier];
  out.y = pose.y[soldier];
  out.z = pose.z[soldier];
  out.yaw = pose.yaw[soldier];
  out.pitch = pose.pitch[soldier];
  out.crouch = pose.crouch[soldier];
  out.stride = pose.stride[soldier];
  out.pace = pose.pace[soldier];
  out.heading = pose.heading[soldier];
  out.footing = poseFields.footing.names[pose.footing[soldier]];
  out.isAlive = pose.isAlive[soldier] === 1;
  return out;
}

/**
 * Writes every joint's place in the world. The view draws these joints and the server shoots at them.
 * The weapon's grip is in the right hand, and it points along the pose's yaw and pitch.
 */
export function placeJoints(pose: Pose, joints: Float64Array): Float64Array {
  // They are first placed around the feet of a soldier who looks along -z.
  placeTrunk(pose, joints);
  placeArms(pose, joints);
  placeLeg(pose, joints, Joint.leftHip, -1);
  placeLeg(pose, joints, Joint.rightHip, 1);
  const sin = math.sin(pose.yaw);
  const cos = math.cos(pose.yaw);
  for (let at = 0; at < joints.length; at += 3) {
    const x = joints[at];
    const z = joints[at + 2];
    put(joints, at, pose.x + x * cos + z * sin, pose.y + joints[at + 1], pose.z + z * cos - x * sin);
  }
  return joints;
}

/** The head stays at the eye, so whoever can see can be seen. A crouch folds the trunk behind it. */
function placeTrunk({ crouch, pace }: Pose, joints: Float64Array): void {
  const eyeY = eyeHeightAt(crouch);
  const lean = 0.2 * crouch + 0.08 * pace;
  const hipY = eyeY - 0.7 + 0.09 * crouch - 0.03 * pace;
  put(joints, Joint.head, 0, eyeY, 0);
  put(joints, Joint.chest, 0, eyeY - 0.35, 0.03 + 0.3 * lean);
  put(joints, Joint.pelvis, 0, hipY + 0.04, 0.03 + lean);
  put(joints, Joint.leftShoulder, -0.19, eyeY - 0.25, -0.04);
  put(joints, Joint.rightShoulder, 0.19, eyeY - 0.25, 0.08);
  put(joints, Joint.leftHip, -0.11, hipY, 0.03 + lean);
  put(joints, Joint.rightHip, 0.11, hipY, 0.03 + lean);
}

function placeArms({ pitch, footing, stride }: Pose, joints: Float64Array): void {
  const sin = math.sin(pitch);
  const cos = math.cos(pitch);
  const y = joints[Joint.rightShoulder + 1];
  put(joints, Joint.rightHand, 0.12, y + 0.24 * sin - 0.06 * cos, -0.24 * cos - 0.06 * sin);
  if (footing === 'ladder') put(joints, Joint.leftHand, -0.2, y + 0.25 + 0.15 * math.sin(stride), -0.3);
  else put(joints, Joint.leftHand, 0.1, y + 0.48 * sin - 0.03 * cos, -0.48 * cos - 0.03 * sin);
  bend(joints, Joint.leftShoulder, ARM_BONE, -0.5, -cos, -sin);
  bend(joints, Joint.rightShoulder, ARM_BONE, 0.8, -cos, -sin);
}

/** `side` is -1 for the left leg and 1 for the right, which is half a cycle behind. */
function placeLeg(pose: Pose, joints: Float64Array, hip: number, side: number): void {
  const { pace, crouch, footing } = pose;
  const swing = side * math.sin(pose.stride);
  const rise = Math.max(side * math.cos(pose.stride), 0);
  let reach = swing * pace * (0.52 - 0.1 * crouch);
  let lift = rise * pace * 0.3;
  if (footing === 'air') {
    reach *= 0.6;
    lift = 0.2 + 0.06 * side - 0.12 * crouch;
  } else if (footing === 'ladder') {
    reach = 0.2;
    lift = 0.18 + 0.18 * swing;
  }
  const turn = pose.heading - pose.yaw;
  // Sideways steps are shorter, or the legs would cross.
  const x = side * 0.14 - 0.6 * reach * math.sin(turn);
  const z = 0.04 + 0.1 * crouch + side * 0.08 * (1 - pace) - reach * math.cos(turn);
  put(joints, hip + 6, x, ANKLE_HEIGHT + lift, z);
  bend(joints, hip, LEG_BONE, side * 0.2, 0, -1);
}

/**
 * Places the middle of the three joints from `root`, bent towards a direction, so that both bones have this length.
 * An end that is out of reach is drawn in.
 */
function bend(
  joints: Float64Array,
  root: number,
  length: number,
  toX: number,
  toY: number,
  toZ: number,
): void {
  const x = joints[root];
  const y = joints[root + 1];
  const z = joints[root + 2];
  const distance = math.hypot(joints[root + 6] - x, joints[root + 7] - y, joints[root + 8] - z);
  const alongX = (joints[root + 6] - x) / distance;
  const alongY = (joints[root + 7] - y) / distance;
  const alongZ = (joints[root + 8] - z) / distance;
  const half = Math.min(distance / 2, length);
  const shared = toX * alongX + toY * alongY + toZ * alongZ;
  const outX = toX - shared * alongX;
  const outY = toY - shared * alongY;
  const outZ = toZ - shared * alongZ;
  const out = Math.sqrt(length * length - half * half) / math.hypot(outX, outY, outZ);
  put(
    joints,
    root + 3,
    x + alongX * half + outX * out,
    y + alongY * half + outY * out,
    z + alongZ * half + outZ * out,
  );
  put(joints, root + 6, x + alongX * 2 * half, y + alongY * 2 * half, z + alongZ * 2 * half);
}

function put(joints: Float64Array, joint: number, x: number, y: number, z: number): void {
  joints[joint] = x;
  joints[joint + 1] = y;
  joints[joint + 2] = z;
}
