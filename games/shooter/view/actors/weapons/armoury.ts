import { Matrix4 } from 'three';
import { MATRIX_FLOATS, writeBone } from 'tickwork/three';
import { weaponField } from '../../../data/weapons.ts';
import { assemble, type Part } from '../kit/parts.ts';
import { CARBINE } from './carbine.ts';
import { BORE_Y, type Design } from './design.ts';
import { MARKSMAN } from './marksman.ts';
import { type Motion, sample } from './motion.ts';
import { SHOTGUN } from './shotgun.ts';

const BY_NAME = { carbine: CARBINE, shotgun: SHOTGUN, marksman: MARKSMAN };

/** By the number that columns hold. */
export const DESIGNS: readonly Design[] = weaponField.names.map((name) => BY_NAME[name]);

let shapes: Part[] | undefined;

export function modelWeapons(): Part[] {
  shapes ??= DESIGNS.map(({ model }) => assemble(model()));
  return shapes.map((shape) => shape.clone());
}

const TO_BORE = new Matrix4().makeTranslation(0, BORE_Y, 0);
const FROM_BORE = TO_BORE.clone().invert();
const part = new Matrix4();
const pose = new Float32Array(3 * MATRIX_FLOATS);

/** The `pose` of a weapon that is at a place and part of the way through a motion. The next call overwrites it. */
export function poseWeapon(place: Matrix4, motion: Motion, share: number): Float32Array {
  writeBone(place, pose, 0);
  writeBone(sample(motion.feed, share, part).premultiply(place), pose, 1);
  writeBone(
    sample(motion.action, share, part).multiply(FROM_BORE).premultiply(TO_BORE).premultiply(place),
    pose,
    2,
  );
  return pose;
}
