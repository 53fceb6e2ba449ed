import { math } from 'tickwork/sim';

export type Point = readonly [x: number, y: number, z: number];

/** What a bullet or a boot meets, for sounds and sparks. */
export const SURFACES = ['concrete', 'metal', 'wood', 'glass'] as const;
export type Surface = (typeof SURFACES)[number];

/** Every material that a level built in code may use, with its surface. The view gives each its look. */
export const MATERIALS = {
  concrete: 'concrete',
  asphalt: 'concrete',
  polished: 'concrete',
  brick: 'concrete',
  steel: 'metal',
  rust: 'metal',
  tread: 'metal',
  hazard: 'metal',
  team0: 'metal',
  team1: 'metal',
  container: 'metal',
  drum: 'metal',
  machine: 'metal',
  mould: 'metal',
  rail: 'metal',
  roof: 'metal',
  crate: 'wood',
  planks: 'wood',
  glass: 'glass',
} as const satisfies Record<string, Surface>;
export type Material = keyof typeof MATERIALS;

/** A piece of a level. Its triangles are both drawn and collided with, so the two cannot differ. */
export interface Solid {
  readonly material: Material;
  /** Nine numbers each, anticlockwise seen from outside. */
  readonly triangles: readonly number[];
}

/** The solid between two convex outlines whose corners match, each anticlockwise seen from above. */
function loft(material: Material, bottom: readonly Point[], top: readonly Point[]): Solid {
  const sides = bottom.map((corner, at) => {
    const next = (at + 1) % bottom.length;
    return [corner, bottom[next], top[next], top[at]];
  });
  return { material, triangles: [top, bottom.toReversed(), ...sides].flatMap(fan) };
}

export function box(material: Material, min: Point, max: Point): Solid {
  return loft(material, rectangle(min, max, min[1]), rectangle(min, max, max[1]));
}

/** The way in which a ramp or a flight of stairs rises. */
export type Rise = '+x' | '-x' | '+z' | '-z';

/** A wedge that fills the lower half of a box. */
export function ramp(material: Material, min: Point, max: Point, rise: Rise): Solid {
  const axis = axisOf(rise);
  const highEnd = (rise[0] === '+' ? max : min)[axis];
  const bottom = rectangle(min, max, min[1]);
  const top = bottom.map((at): Point => [at[0], at[axis] === highEnd ? max[1] : min[1], at[2]]);
  return loft(material, bottom, top);
}

/** Even steps of at most 0.25 m, the last of them level with the top of the box. */
export function stairs(material: Material, min: Point, max: Point, rise: Rise): Solid[] {
  const axis = axisOf(rise);
  const count = Math.ceil((max[1] - min[1]) / 0.25);
  return Array.from({ length: count }, (_, step) => {
    const place = rise[0] === '+' ? step : count - 1 - step;
    const from: [number, number, number] = [...min];
    const to: [number, number, number] = [...max];
    from[axis] = math.lerp(min[axis], max[axis], place / count);
    to[axis] = math.lerp(min[axis], max[axis], (place + 1) / count);
    to[1] = math.lerp(min[1], max[1], (step + 1) / count);
    return box(material, from, to);
  });
}

/** Upright, on the middle of its base. */
export function cylinder(material: Material, base: Point, radius: number, height: number, sides = 12): Solid {
  return taper(material, base, [radius, radius], height, sides);
}

/** A cylinder with one radius at its base and another at its top. */
export function taper(
  material: Material,
  [x, y, z]: Point,
  radii: readonly [base: number, top: number],
  height: number,
  sides = 12,
): Solid {
  const ring = (ringY: number, radius: number): Point[] =>
    Array.from({ length: sides }, (_, side) => {
      const angle = (side * math.TAU) / sides;
      return [x + radius * math.sin(angle), ringY, z + radius * math.cos(angle)];
    });
  return loft(material, ring(y, radii[0]), ring(y + height, radii[1]));
}

/** A hole right through a wall: where it starts and ends along the wall, and the heights of its sill and lintel. */
export type Opening = readonly [from: number, to: number, sill: number, lintel: number];

/** A box with openings, which are in order along its longer side and do not overlap there. */
export function wall(material: Material, min: Point, max: Point, openings: readonly Opening[]): Solid[] {
  const isAlongX = max[0] - min[0] > max[2] - min[2];
  const piece = ([from, to, bottom, top]: Opening): Solid =>
    isAlongX
      ? box(material, [from, bottom, min[2]], [to, top, max[2]])
      : box(material, [min[0], bottom, from], [max[0], top, to]);
  const axis = isAlongX ? 0 : 2;
  const pieces: Opening[] = [];
  let reached = min[axis];
  for (const [from, to, sill, lintel] of openings) {
    pieces.push([reached, from, min[1], max[1]], [from, to, min[1], sill], [from, to, lintel, max[1]]);
    reached = to;
  }
  pieces.push([reached, max[axis], min[1], max[1]]);
  return pieces.filter(([from, to, bottom, top]) => from < to && bottom < top).map(piece);
}

/** Its image on the other side of x = 0. */
export function mirrored({ material, triangles }: Solid): Solid {
  // Taking the corners backwards keeps them anticlockwise.
  const flipped = triangles.map((_, at) => {
    const axis = at % 3;
    const value = triangles[triangles.length - 3 - (at - axis) + axis];
    return axis === 0 ? -value : value;
  });
  return { material, triangles: flipped };
}

const axisOf = (rise: Rise): 0 | 2 => (rise[1] === 'x' ? 0 : 2);

const rectangle = (min: Point, max: Point, y: number): Point[] => [
  [min[0], y, min[2]],
  [min[0], y, max[2]],
  [max[0], y, max[2]],
  [max[0], y, min[2]],
];

/** A convex face as triangles. Corners that coincide, as at the foot of a ramp, count once. */
function fan(face: readonly Point[]): number[] {
  const corners = face.filter((corner, at) =>
    corner.some((value, axis) => value !== face[(at + 1) % face.length][axis]),
  );
  return corners.slice(2).flatMap((corner, at) => [...corners[0], ...corners[at + 1], ...corner]);
}
