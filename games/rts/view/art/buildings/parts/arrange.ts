import { group, type Paint, repeat, type Shape } from '../../kit/index.ts';
import { finishOf } from '../../kit/paint.ts';

/** It and its mirror image, left and right. */
export const both = (shape: Shape): Shape => group(shape, shape.scale(-1, 1, 1));

export const corners = (shape: Shape, x: number, z = x): Shape =>
  both(group(shape.at(x, 0, z), shape.at(x, 0, -z)));

/** Copies along x, centred on the origin. */
export const row = (shape: Shape, count: number, spacing: number): Shape =>
  repeat(count, (index) => shape.at((index - (count - 1) / 2) * spacing));

/** Copies that face outwards from a circle: all round it, or over an arc at the front. */
export const ring = (shape: Shape, radius: number, count: number, arcDegrees?: number): Shape =>
  shape.at(0, 0, radius).around(count, arcDegrees);

/** Turns a shape's top towards the camera's side, as a wheel or a shield stands. */
export const upright = (shape: Shape): Shape => shape.roll(90);

/** From 0 to 1, and unlike its neighbours: what keeps a row of things from looking machine-made. */
export const jitter = (index: number): number => (index * index * 0.377 + index * 0.618) % 1;

/** The same paint, darker by a share of 1 or less. */
export function shade(paint: Paint, share: number): Paint {
  const finish = finishOf(paint);
  const channel = (shift: number): number => Math.round(((finish.colour >> shift) & 255) * share) << shift;
  return { ...finish, colour: channel(16) | channel(8) | channel(0) };
}
