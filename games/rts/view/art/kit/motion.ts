import { type Clip, STRIKE_PHASE } from '../model.ts';
import { type Matrix, multiply, rotation } from './matrix.ts';

/** A value through a clip, whose phase goes from 0 to 1. */
export type Curve = number | ((phase: number) => number);
/** Angles are in degrees. `grow` is added to a size of 1, so -1 hides a part. */
export type Move = Partial<Record<'roll' | 'pitch' | 'yaw' | 'x' | 'y' | 'z' | 'grow', Curve>>;
/** How a joint moves. `cast` and `work` default to `attack`, and every clip but `die` to `idle`. */
export type Motion = Partial<Record<Clip, Move>>;

/** Swings to and fro. `shift` is in cycles. */
export const wave =
  (size: number, shift = 0, centre = 0, cycles = 1): Curve =>
  (phase) =>
    centre + size * Math.sin((phase * cycles + shift) * 2 * Math.PI);

/** Turns steadily through this many degrees in a clip. */
export const spin =
  (degrees: number): Curve =>
  (phase) =>
    degrees * phase;

/** Eases from each key to the next, and holds the last. */
export const keys =
  (...frames: readonly (readonly [phase: number, value: number])[]): Curve =>
  (phase) => {
    const next = frames.findIndex(([at]) => at > phase);
    if (next <= 0) return (frames.at(next) as (typeof frames)[0])[1];
    const [[start, from], [end, to]] = [frames[next - 1], frames[next]];
    const share = (phase - start) / (end - start);
    return from + (to - from) * share * share * (3 - 2 * share);
  };

/** Winds up, lands at `STRIKE_PHASE`, lingers and recovers. */
export const blow = (windUp: number, strike: number, rest = 0): Curve =>
  keys([0, rest], [0.28, windUp], [STRIKE_PHASE, strike], [0.6, strike], [1, rest]);

/** Topples to a value, with a small bounce, and stays there. */
export const fall = (to: number): Curve =>
  keys([0, 0], [0.2, to * 0.12], [0.58, to], [0.72, to * 0.92], [0.85, to]);

function moveFor(motion: Motion, clip: Clip): Move {
  if (clip === 'die') return motion.die ?? {};
  const isAction = clip === 'cast' || clip === 'work';
  return motion[clip] ?? (isAction ? motion.attack : undefined) ?? motion.idle ?? {};
}

/** Where a motion has its joint, in the joint's own space. */
export function poseOf(motion: Motion, clip: Clip, phase: number): Matrix {
  const read = (curve: Curve = 0): number => (typeof curve === 'number' ? curve : curve(phase));
  const { roll, pitch, yaw, x, y, z, grow } = moveFor(motion, clip);
  // A size of exactly zero would leave a shader no normal to normalise.
  const size = Math.max(1 + read(grow), 0.001);
  const placement = [size, 0, 0, read(x), 0, size, 0, read(y), 0, 0, size, read(z)];
  return multiply(placement, rotation(read(roll), read(pitch), read(yaw)));
}
