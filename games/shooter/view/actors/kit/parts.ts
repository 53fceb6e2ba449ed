// What soldiers and weapons are modelled from. A part is one of three's geometries, so it moves by their methods.
import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  Color,
  LatheGeometry,
  Quaternion,
  ShapeUtils,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Point } from '../../../sim/levels/solids.ts';
import type { Paint } from './paints.ts';

export type Part = BufferGeometry;
/** Pairs of numbers, end to end. */
type Outline = readonly number[];

const UP = new Vector3(0, 1, 0);

const pointsOf = (outline: Outline): Vector2[] =>
  Array.from({ length: outline.length / 2 }, (_, at) => new Vector2().fromArray(outline, 2 * at));

function fill(part: Part, name: string, values: readonly number[]): Part {
  const all = new Float32Array(part.attributes.position.count * values.length);
  for (let at = 0; at < all.length; at += values.length) all.set(values, at);
  return part.setAttribute(name, new BufferAttribute(all, values.length));
}

function painted(
  part: Part,
  { colour, roughness, metalness = 0, glow = 0, mottle = 0, dye = 0 }: Paint,
): Part {
  fill(part.deleteAttribute('uv'), 'color', new Color(colour).toArray());
  fill(part, 'finish', [roughness, metalness, glow, mottle]);
  return fill(part, 'dye', [dye]);
}

export const join = (...parts: Part[]): Part => mergeGeometries(parts);

export const repeat = (count: number, make: (index: number) => Part): Part =>
  join(...Array.from({ length: count }, (_, index) => make(index)));

/** A shape for `Figures`, from the part that each bone moves. */
export const assemble = (bones: readonly Part[]): Part =>
  join(...bones.map((part, bone) => fill(part, 'bone', [bone])));

/** Its image across x = 0. */
export function mirror(part: Part): Part {
  const image = join(part).scale(-1, 1, 1);
  image.index?.array.reverse();
  return image;
}

export const pair = (part: Part): Part => join(part, mirror(part));

/** A side view, as z and y, made solid across x with every edge rounded. */
export function slab(paint: Paint, width: number, bevel: number, outline: Outline): Part {
  const corners = pointsOf(outline);
  if (ShapeUtils.isClockWise(corners)) corners.reverse();
  // Each edge keeps its own normal at both ends, so faces shade flat and the bevels between them shade round.
  const rim = corners.flatMap((from, at) => {
    const to = corners[(at + 1) % corners.length];
    const along = to.clone().sub(from).normalize();
    const normal = new Vector2(along.y, -along.x);
    const cut = Math.min(1.2 * bevel, 0.45 * from.distanceTo(to));
    return [from.clone().addScaledVector(along, cut), to.clone().addScaledVector(along, -cut)].map(
      (edge) => ({
        edge,
        normal,
        face: edge.clone().addScaledVector(normal, -0.8 * cut),
      }),
    );
  });
  const positions = rim.flatMap(({ edge, face }) => [
    ...[-width / 2, face.y, face.x, bevel - width / 2, edge.y, edge.x],
    ...[width / 2 - bevel, edge.y, edge.x, width / 2, face.y, face.x],
  ]);
  const normals = rim.flatMap(({ normal: { x, y } }) => [-1, 0, 0, 0, y, x, 0, y, x, 1, 0, 0]);
  const walls = rim.flatMap((_, at) =>
    [0, 1, 2].flatMap((ring) => {
      const [here, next] = [4 * at + ring, 4 * ((at + 1) % rim.length) + ring];
      return [here, here + 1, next, next, here + 1, next + 1];
    }),
  );
  const faces = ShapeUtils.triangulateShape(
    rim.map(({ edge }) => edge),
    [],
  ).flatMap(([a, b, c]) => [4 * a, 4 * b, 4 * c, 4 * c + 3, 4 * b + 3, 4 * a + 3]);
  const part = new BufferGeometry()
    .setIndex([...walls, ...faces])
    .setAttribute('position', new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute('normal', new BufferAttribute(new Float32Array(normals), 3));
  return painted(part, paint);
}

export function block(paint: Paint, [width, height, depth]: Point, centre: Point, bevel = 0): Part {
  const [z, y] = [depth / 2, height / 2];
  const part = bevel
    ? slab(paint, width, bevel, [-z, -y, z, -y, z, y, -z, y])
    : painted(new BoxGeometry(width, height, depth), paint);
  return part.translate(...centre);
}

/** An outline, as radius and y from the bottom up, turned about y. A part of a turn is centred on the front, at -z. */
export function turned(paint: Paint, outline: Outline, sides = 10, arc = 2 * Math.PI): Part {
  return painted(new LatheGeometry(pointsOf(outline), sides, Math.PI - arc / 2, arc), paint);
}

/** An outline, as radius and z from the front back, turned about a line along z at this height. */
export const barrel = (paint: Paint, y: number, outline: Outline, sides = 12): Part =>
  turned(paint, outline, sides)
    .rotateX(Math.PI / 2)
    .translate(0, y, 0);

/** A closed cylinder along z. */
export function rod(paint: Paint, y: number, radius: number, front: number, back: number, sides = 10): Part {
  const lip = 0.15 * Math.min(radius, back - front);
  const inner = radius - lip;
  return barrel(
    paint,
    y,
    [0, front, inner, front, radius, front + lip, radius, back - lip, inner, back, 0, back],
    sides,
  );
}

/** A ring along z, which can be seen through. */
export const hoop = (
  paint: Paint,
  y: number,
  inner: number,
  outer: number,
  front: number,
  back: number,
): Part => barrel(paint, y, [inner, front, outer, front, outer, back, inner, back, inner, front], 20);

/** Round links from each point to the next, as of a finger. */
export const chain = (paint: Paint, radius: number, ...points: Point[]): Part =>
  repeat(points.length - 1, (link) => {
    const from = new Vector3(...points[link]);
    const along = new Vector3(...points[link + 1]).sub(from);
    return painted(new CapsuleGeometry(radius, along.length(), 2, 8), paint)
      .translate(0, along.length() / 2, 0)
      .applyQuaternion(new Quaternion().setFromUnitVectors(UP, along.normalize()))
      .translate(from.x, from.y, from.z);
  });
