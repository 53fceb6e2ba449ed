import { Euler, MathUtils, type Matrix4 } from 'three';

/** Where a part is at a share of a motion: moved in metres, and turned in radians. What is left out is 0. */
type Key = readonly [
  share: number,
  x?: number,
  y?: number,
  z?: number,
  pitch?: number,
  yaw?: number,
  roll?: number,
];
/** A part is at rest before its first key and after its last. */
export type Track = readonly Key[];

/** `whole` moves the weapon with both hands, and the others move within it. */
export type Motion = Partial<Record<'whole' | 'feed' | 'action' | 'leftHand' | 'rightHand', Track>>;

const values = new Float64Array(6);
const turn = new Euler(0, 0, 0, 'YXZ');

/** Eases from key to key. `strength` scales the whole movement. */
export function sample(track: Track | undefined, share: number, out: Matrix4, strength = 1): Matrix4 {
  if (!track || share <= track[0][0] || share >= track[track.length - 1][0]) return out.identity();
  let next = 1;
  while (track[next][0] < share) next++;
  const from = track[next - 1];
  const to = track[next];
  const eased = MathUtils.smoothstep(share, from[0], to[0]);
  for (let at = 0; at < values.length; at++)
    values[at] = strength * MathUtils.lerp(from[at + 1] ?? 0, to[at + 1] ?? 0, eased);
  return out
    .makeRotationFromEuler(turn.set(values[3], values[4], values[5]))
    .setPosition(values[0], values[1], values[2]);
}
