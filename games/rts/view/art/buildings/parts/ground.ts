import {
  box,
  cylinder,
  group,
  lathe,
  loft,
  type Paint,
  type Point,
  repeat,
  type Shape,
} from '../../kit/index.ts';
import { jitter, shade } from './arrange.ts';

export const FOUNDATION_HEIGHT = 0.1;
/** A foundation goes a little into the ground, which is not quite level beside a cliff or a shore. */
const DEPTH = FOUNDATION_HEIGHT + 0.05;

/** Flat stones along the front and sides of a plot. */
const flagstones = (paint: Paint, tiles: number): Shape =>
  repeat(tiles * 3, (index) =>
    cylinder(shade(paint, 0.85 + 0.15 * jitter(index)), 0.12 + 0.08 * jitter(index + 3), 0.02, 4)
      .yaw(index * 20)
      .at(0, 0, tiles / 2 - 0.26)
      .yaw(((index + jitter(index)) / tiles - 1.5) * 80),
  );

/** A square foundation. */
export const paving = (paint: Paint, stones: Paint, tiles: number): Shape =>
  group(
    box(paint, tiles - 0.04, DEPTH, tiles - 0.04, { bevel: 0.12 }).at(0, -DEPTH),
    flagstones(stones, tiles),
  );

/** A foundation with a ragged edge, between a square and a circle. */
export function mound(paint: Paint, stones: Paint, tiles: number): Shape {
  const edge = (reach: number, y: number): Point[] =>
    Array.from({ length: 16 }, (_, index) => {
      const [x, z] = [Math.cos((index * Math.PI) / 8), -Math.sin((index * Math.PI) / 8)];
      const distance = (reach - 0.08 * jitter(index)) / (x ** 4 + z ** 4) ** 0.25;
      return [x * distance, y, z * distance];
    });
  return group(loft(paint, [edge(tiles / 2, -DEPTH), edge(tiles / 2 - 0.1, 0)]), flagstones(stones, tiles));
}

/** Steps of 0.1 that come down towards +z from the origin. */
export const steps = (paint: Paint, width: number, count: number): Shape =>
  repeat(count, (index) =>
    box(shade(paint, index % 2 ? 0.86 : 1), width, (count - index) * 0.1, 0.16).at(0, 0, index * 0.16 + 0.08),
  );

/** A round wall with something in it, up to near the brim. */
export const pool = (wall: Paint, filling: Paint, radius: number, height: number, sides = 8): Shape =>
  group(
    lathe(
      wall,
      [radius, 0, radius * 0.95, height, radius * 0.8, height, radius * 0.76, height - 0.08],
      sides,
    ),
    cylinder(filling, radius * 0.8, 0.04, sides).at(0, height - 0.07),
  );
