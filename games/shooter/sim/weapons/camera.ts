import { type Entity, math } from 'tickwork/sim';
import type { Input, World } from '../schema.ts';
import { eyeHeightAt } from '../skeleton.ts';

/** Writes down the eye and the recoil as a move begins, and keeps those of the two moves before. */
export function markCamera({ trail, pose, arms }: World, soldier: Entity): void {
  shift(trail.x2, trail.x1, trail.x0, soldier, pose.x[soldier]);
  shift(trail.y2, trail.y1, trail.y0, soldier, pose.y[soldier] + eyeHeightAt(pose.crouch[soldier]));
  shift(trail.z2, trail.z1, trail.z0, soldier, pose.z[soldier]);
  shift(trail.yaw2, trail.yaw1, trail.yaw0, soldier, arms.recoilYaw[soldier]);
  shift(trail.pitch2, trail.pitch1, trail.pitch0, soldier, arms.recoilPitch[soldier]);
}

/** For a soldier who has just been placed, and has no moves behind it. */
export function resetCamera(world: World, soldier: Entity): void {
  markCamera(world, soldier);
  markCamera(world, soldier);
}

/** Starts the shot from the camera that its player was looking through, which is up to two moves old. */
export function aimFromCamera({ trail, deeds }: World, soldier: Entity, { yaw, pitch, ownLag }: Input): void {
  deeds.x[soldier] = recall(trail.x2, trail.x1, trail.x0, soldier, ownLag);
  deeds.y[soldier] = recall(trail.y2, trail.y1, trail.y0, soldier, ownLag);
  deeds.z[soldier] = recall(trail.z2, trail.z1, trail.z0, soldier, ownLag);
  deeds.yaw[soldier] = yaw + recall(trail.yaw2, trail.yaw1, trail.yaw0, soldier, ownLag);
  deeds.pitch[soldier] = pitch + recall(trail.pitch2, trail.pitch1, trail.pitch0, soldier, ownLag);
}

function shift(
  oldest: Float32Array,
  older: Float32Array,
  latest: Float32Array,
  at: Entity,
  value: number,
): void {
  oldest[at] = older[at];
  older[at] = latest[at];
  latest[at] = value;
}

function recall(
  oldest: Float32Array,
  older: Float32Array,
  latest: Float32Array,
  at: Entity,
  lag: number,
): number {
  return lag < 1 ? math.lerp(latest[at], older[at], lag) : math.lerp(older[at], oldest[at], lag - 1);
}
