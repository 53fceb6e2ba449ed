import { MathUtils, type PerspectiveCamera } from 'three';
import { type Entity, math } from 'tickwork/sim';
import { weaponAt } from '../../data/weapons.ts';
import type { View } from '../../sim/schema.ts';
import { eyeHeightAt } from '../../sim/skeleton.ts';
import { DEGREE } from '../../sim/weapons/spread.ts';
import type { KillCamShot } from '../actors/kill-cam.ts';

const WIDESCREEN = 16 / 9;
/** A narrower screen, such as an upright phone, sees more above and below rather than still less across. */
const NARROWEST = 0.75;

const sightedShare = ({ arms, pose }: View, soldier: Entity): number =>
  pose.isAlive[soldier] * MathUtils.smoothstep(arms.sights[soldier], 0, 1);

const zoomOf = (view: View, soldier: Entity): number =>
  weaponAt(view.gear.weapon[soldier]).sights.zoom ** sightedShare(view, soldier);

/** Slows a turn as the sights zoom in, so that the picture moves as far for the same move of the hand. */
export const turnScaleOf = (view: View, soldier: Entity, sightsSensitivity: number): number =>
  math.lerp(1, sightsSensitivity, sightedShare(view, soldier)) / zoomOf(view, soldier);

/** In the soldier's eyes and along its next shot, unless the kill-cam has it. `degrees` is across a wide screen. */
export function placeCamera(
  camera: PerspectiveCamera,
  view: View,
  soldier: Entity,
  aim: { readonly yaw: number; readonly pitch: number },
  degrees: number,
  killCam?: KillCamShot,
): void {
  const { pose, arms } = view;
  if (killCam) {
    camera.position.copy(killCam);
    camera.rotation.set(killCam.pitch, killCam.yaw, 0);
  } else {
    camera.position.set(
      pose.x[soldier],
      pose.y[soldier] + eyeHeightAt(pose.crouch[soldier]),
      pose.z[soldier],
    );
    camera.rotation.set(aim.pitch + arms.recoilPitch[soldier], aim.yaw + arms.recoilYaw[soldier], 0);
  }
  const halfHeight = (Math.tan((degrees * DEGREE) / 2) / WIDESCREEN) * Math.max(NARROWEST / camera.aspect, 1);
  camera.fov = (2 * Math.atan(halfHeight / zoomOf(view, soldier))) / DEGREE;
  camera.updateMatrixWorld();
}

/** How far from the middle of the screen a direction this far off the aim is drawn, in heights of the screen. */
export const screenShareOf = ({ fov }: PerspectiveCamera, radians: number): number =>
  Math.tan(radians) / Math.tan((fov * DEGREE) / 2) / 2;
