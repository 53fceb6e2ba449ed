import {
  blade,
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
export const flagstones = (paint: Paint, tiles: number): Shape =>
  repeat(tiles * 3, (index) =>
    cylinder(shade(paint, 0.9 + 0.1 * jitter(index)), 0.13 + 0.07 * jitter(index + 3), 0.02, 5)
      .scale(1.4, 1, 0.9)
      .at(0, 0, tiles / 2 - 0.3 - 0.15 * (index % 2))
      .yaw(((index + jitter(index)) / tiles - 1.5) * 80),
  );

/** Jagged lines that run out from under a building. */
export const veins = (paint: Paint, tiles: number): Shape =>
  repeat(7, (index) =>
    blade(paint, [0, 0.3, 0.1, 0.62, 0.03, 0.75, 0.09, 0.95, -0.06, 0.76, 0, 0.63], 0.03)
      .roll(90)
      .scale((index % 2 ? 0.5 : -0.5) * tiles, 1, tiles * 0.48)
      .at(0, 0.015)
      .yaw((index - 3) * 43),
  );

/** A square foundation of slabs. */
export function paving(paint: Paint, tiles: number): Shape {
  const across = tiles + 2;
  const size = (tiles - 0.24) / across;
  // The rows at the back are hidden under the building.
  const slabs = repeat(across * 2, (index) =>
    box(shade(paint, 0.88 + 0.12 * jitter(index)), size - 0.05, 0.02, size - 0.05).at(
      ((index % across) - (across - 1) / 2) * size,
      0,
      ((across - 1) / 2 - Math.floor(index / across)) * size,
    ),
  );
  return group(
    box(shade(paint, 0.9), tiles - 0.04, DEPTH, tiles - 0.04, { bevel: 0.12 }).at(0, -DEPTH),
    slabs,
  );
}

/** A foundation with a ragged edge, between a square and a circle. */
export function mound(paint: Paint, tiles: number): Shape {
  const edge = (reach: number, y: number): Point[] =>
    Array.from({ length: 24 }, (_, index) => {
      const [x, z] = [Math.cos((index * Math.PI) / 12), -Math.sin((index * Math.PI) / 12)];
      const distance = (reach - 0.16 * jitter(index)) / (x ** 6 + z ** 6) ** (1 / 6);
      return [x * distance, y, z * distance];
    });
  return loft(paint, [edge(tiles / 2, -DEPTH), edge(tiles / 2 - 0.1, 0)]);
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
