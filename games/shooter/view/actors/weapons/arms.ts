// The player's own gloves and sleeves. Each hand is modelled about what it holds.
import { Matrix4, Vector3 } from 'three';
import { MATRIX_FLOATS, writeBone } from 'tickwork/three';
import { GLOVE, LAMP, POLYMER, RUBBER, TEAM } from '../kit/paints.ts';
import { assemble, barrel, block, chain, join, type Part, repeat } from '../kit/parts.ts';
import type { Uniform } from '../soldiers/uniforms.ts';
import type { Design } from './design.ts';
import { type Motion, sample } from './motion.ts';

const FINGER_RADIUS = 0.0095;
/** The left, then the right. Wrists are in their hands' space, and elbows in the camera's. */
const WRISTS = [new Vector3(-0.03, -0.05, 0.055), new Vector3(0.022, -0.02, 0.06)];
const ELBOWS = [new Vector3(-0.15, -0.5, -0.32), new Vector3(0.34, -0.44, -0.1)];
const UP = new Vector3(0, 1, 0);

const leftHand = (): Part =>
  join(
    block(GLOVE, [0.062, 0.028, 0.084], [0, 0, 0], 0.012).rotateZ(-0.45).translate(-0.014, -0.037, 0.008),
    chain(GLOVE, 0.024, [-0.02, -0.036, 0.025], WRISTS[0].toArray()),
    repeat(4, (finger) => {
      const z = -0.034 + finger * 0.02;
      return chain(
        GLOVE,
        FINGER_RADIUS,
        [0.004, -0.042, z + 0.008],
        [0.031, -0.026, z],
        [0.036, 0.002, z - 0.005],
        [0.029, 0.02, z - 0.007],
      );
    }),
    chain(GLOVE, 0.014, [-0.03, -0.03, 0.03], [-0.037, -0.008, 0]),
    chain(GLOVE, 0.0105, [-0.037, -0.008, 0], [-0.036, 0.008, -0.024], [-0.032, 0.012, -0.048]),
    chain(RUBBER, 0.008, [-0.042, -0.022, 0.018], [-0.044, -0.006, -0.002]),
    chain(RUBBER, 0.0065, [-0.041, 0.008, -0.02], [-0.039, 0.012, -0.036]),
  );

const rightHand = (): Part =>
  join(
    block(GLOVE, [0.028, 0.084, 0.08], [0.027, -0.004, 0.014], 0.012),
    block(RUBBER, [0.012, 0.07, 0.024], [0.04, -0.002, -0.01], 0.005),
    chain(GLOVE, 0.025, [0.018, -0.008, 0.038], WRISTS[1].toArray()),
    repeat(3, (finger) =>
      chain(
        GLOVE,
        FINGER_RADIUS,
        [0.03, 0, -0.018],
        [0.012, 0, -0.034],
        [-0.016, 0, -0.028],
        [-0.024, 0, -0.006],
      ).translate(0, -0.004 - finger * 0.019, finger * 0.005),
    ),
    chain(GLOVE, FINGER_RADIUS, [0.03, 0.026, -0.018], [0.022, 0.03, -0.056], [0, 0.027, -0.062]),
    chain(GLOVE, 0.0115, [0.014, 0.02, 0.042], [-0.018, 0.028, 0.028], [-0.026, 0.024, -0.008]),
  );

/** It runs along z from the wrist. */
const sleeve = ({ cloth, armour }: Uniform): Part =>
  join(
    barrel(RUBBER, 0, [0.02, -0.004, 0.029, 0, 0.031, 0.035]),
    barrel(
      cloth,
      0,
      [
        0.028, 0.028, 0.037, 0.034, 0.036, 0.06, 0.043, 0.085, 0.04, 0.11, 0.048, 0.15, 0.046, 0.19, 0.056,
        0.28, 0.06, 0.6,
      ],
    ),
    barrel(TEAM, 0, [0.035, 0.04, 0.039, 0.042, 0.04, 0.058, 0.035, 0.06]),
    block(armour, [0.048, 0.018, 0.11], [0, 0.042, 0.14], 0.007),
    block(POLYMER, [0.03, 0.006, 0.05], [0, 0.051, 0.125], 0.002),
    block(LAMP, [0.018, 0.002, 0.005], [0, 0.054, 0.115]),
  );

export const modelArms = (uniform: Uniform): Part =>
  assemble([leftHand(), rightHand(), sleeve(uniform), sleeve(uniform)]);

const pose = new Float32Array(4 * MATRIX_FLOATS);
const hand = new Matrix4();
const grip = new Matrix4();
const wrist = new Vector3();

function poseArm(side: number): void {
  writeBone(hand, pose, side);
  wrist.copy(WRISTS[side]).applyMatrix4(hand);
  writeBone(hand.lookAt(ELBOWS[side], wrist, UP).setPosition(wrist), pose, 2 + side);
}

/** The `pose` of arms that hold a weapon at a place in the camera's space. The next call overwrites it. */
export function poseArms(place: Matrix4, { foregrip }: Design, motion: Motion, share: number): Float32Array {
  grip.makeTranslation(foregrip[0], foregrip[1], foregrip[2]).premultiply(place);
  sample(motion.leftHand, share, hand).premultiply(grip);
  poseArm(0);
  sample(motion.rightHand, share, hand).premultiply(place);
  poseArm(1);
  return pose;
}
