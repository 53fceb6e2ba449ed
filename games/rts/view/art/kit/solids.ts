// The vocabulary of shapes. Boxes, cones and cylinders stand on the origin; balls are centred on it.
import { type Point, rotation, transform } from './matrix.ts';
import type { Paint } from './paint.ts';
import { Shape } from './shape.ts';

/** Numbers read two at a time. */
type Pairs = readonly number[];

const pairsOf = (numbers: Pairs): [number, number][] =>
  Array.from({ length: numbers.length / 2 }, (_, index) => [numbers[index * 2], numbers[index * 2 + 1]]);

/** A skin over rings that go anticlockwise seen from the last. An end ring may be a single point. */
export function loft(paint: Paint, rings: readonly (readonly Point[])[]): Shape {
  const points: Point[] = [];
  const indices = rings.map((ring) => ring.map((point) => points.push(point) - 1));
  const faces = [indices[0].toReversed(), indices[rings.length - 1]].filter((cap) => cap.length > 2);
  for (let level = 1; level < rings.length; level++) {
    const [below, above] = [indices[level - 1], indices[level]];
    const edge = (ring: number[], from: number, to: number): number[] =>
      ring.length === 1 ? ring : [ring[from % ring.length], ring[to % ring.length]];
    for (let side = 0; side < Math.max(below.length, above.length); side++) {
      faces.push([...edge(below, side, side + 1), ...edge(above, side + 1, side)]);
    }
  }
  return new Shape([], { solid: { paint, points, faces } });
}

/** A flat side faces forward. */
const circle = (radius: number, y: number, sides: number): Point[] =>
  Array.from({ length: radius === 0 ? 1 : sides }, (_, side) => {
    const angle = ((side + 0.5) / sides) * 2 * Math.PI;
    return [radius * Math.cos(angle), y, -radius * Math.sin(angle)];
  });

/** A profile of radius, height, radius, height... from the bottom up, turned about the y axis. */
export const lathe = (paint: Paint, profile: Pairs, sides = 6): Shape =>
  loft(
    paint,
    pairsOf(profile).map(([radius, y]) => circle(radius, y, sides)),
  );

export const cone = (paint: Paint, radius: number, height: number, sides = 4): Shape =>
  lathe(paint, [radius, 0, 0, height], sides);

export const cylinder = (paint: Paint, radius: number, height: number, sides = 6): Shape =>
  lathe(paint, [radius, 0, radius, height], sides);

/** A ball, or an egg if it has more than one radius. */
export function ball(paint: Paint, x: number, y = x, z = x, sides = 6): Shape {
  const bands = Math.ceil(sides / 2) + (sides > 5 ? 1 : 0);
  const rings = Array.from({ length: bands + 1 }, (_, band) => {
    const angle = (band / bands) * Math.PI;
    return circle(band % bands === 0 ? 0 : Math.sin(angle) * 1.08, -Math.cos(angle), sides);
  });
  return loft(paint, rings).scale(x, y, z).soft();
}

/** The top half of a ball. */
export const dome = (paint: Paint, radius: number, height = radius, sides = 6): Shape =>
  lathe(paint, [radius, 0, radius * 0.78, height * 0.66, 0, height], sides).soft();

/** A crystal of eight faces, centred on the origin: the cheapest eye, stud or spark. */
export const gem = (paint: Paint, radius: number, halfHeight = radius): Shape =>
  lathe(paint, [0, -halfHeight, radius, 0, 0, halfHeight], 4);

interface BoxStyle {
  /** The top's size, as a share of the bottom's. `[1, 0]` makes a roof with its ridge along x. */
  readonly taper?: number | readonly [x: number, z: number];
  /** How much is cut from the upright and top edges. */
  readonly bevel?: number;
}

export function box(
  paint: Paint,
  x: number,
  y: number,
  z: number,
  { taper = 1, bevel = 0 }: BoxStyle = {},
): Shape {
  const [taperX, taperZ] = typeof taper === 'number' ? [taper, taper] : taper;
  const ring = (height: number, inset: number): Point[] => {
    const a = (x / 2) * (1 + ((taperX - 1) * height) / y) - inset;
    const b = (z / 2) * (1 + ((taperZ - 1) * height) / y) - inset;
    const cut = bevel - inset / 2;
    const half = bevel ? [a, b - cut, a, cut - b, a - cut, -b, cut - a, -b] : [a, b, a, -b];
    return [1, -1].flatMap((sign) => pairsOf(half).map(([u, v]): Point => [u * sign, height, v * sign]));
  };
  return loft(paint, bevel ? [ring(0, 0), ring(y - bevel, 0), ring(y, bevel)] : [ring(0, 0), ring(y, 0)]);
}

/** A place on a tube, and its thickness there. */
export type Knot = readonly [x: number, y: number, z: number, radius: number];

/** A limb, horn, tail or branch through knots. A radius of zero at an end makes a point. */
export function tube(paint: Paint, knots: readonly Knot[], sides = 5): Shape {
  const DEGREES = 180 / Math.PI;
  const [first, last] = [knots[0], knots[knots.length - 1]];
  // Every ring is turned from the tube's overall heading, so that none twists against the next.
  const yaw = Math.atan2(first[2] - last[2], last[0] - first[0]);
  const rings = knots.map(([x, y, z, radius], index) => {
    const [from, to] = [knots[index - 1] ?? first, knots[index + 1] ?? last];
    const run: Point = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
    const [ahead, up, aside] = transform(rotation(0, 0, -yaw * DEGREES), run);
    const roll = Math.atan2(aside, Math.hypot(ahead, up));
    const turn = rotation(roll * DEGREES, Math.atan2(-ahead, up) * DEGREES, yaw * DEGREES);
    const place = turn.with(3, x).with(7, y).with(11, z);
    return circle(radius, 0, sides).map((point) => transform(place, point));
  });
  return loft(paint, rings).soft();
}

/** A straight tube between two points. */
export const limb = (
  paint: Paint,
  from: Point,
  to: Point,
  radius: number,
  endRadius = radius,
  sides = 4,
): Shape =>
  tube(
    paint,
    [
      [...from, radius],
      [...to, endRadius],
    ],
    sides,
  );

function outlineOf(outline: Pairs, z: number): Point[] {
  const corners = pairsOf(outline).map(([x, y]): Point => [x, y, z]);
  const area = corners.reduce((sum, [x, y], index) => {
    const [lastX, lastY] = corners.at(index - 1) as Point;
    return sum + lastX * y - x * lastY;
  }, 0);
  return area > 0 ? corners : [corners[0], ...corners.slice(1).reverse()];
}

/** An outline of x, y, x, y... given an even thickness in z. Its first corner must see all the others. */
export const slab = (paint: Paint, outline: Pairs, thickness: number): Shape =>
  loft(paint, [outlineOf(outline, -thickness / 2), outlineOf(outline, thickness / 2)]);

/** An outline of x, y, x, y... that is sharp at its edge and thick in its middle, which must see every corner. */
export function blade(paint: Paint, outline: Pairs, thickness = 0.05): Shape {
  const edge = outlineOf(outline, 0);
  const [x, y] = [0, 1].map((axis) => edge.reduce((sum, corner) => sum + corner[axis], 0) / edge.length);
  return loft(paint, [[[x, y, -thickness / 2]], edge, [[x, y, thickness / 2]]]);
}
