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
  crate: 'wood',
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
export function loft(material: Material, bottom: readonly Point[], top: readonly Point[]): Solid {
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
export function cylinder(
  material: Material,
  [x, y, z]: Point,
  radius: number,
  height: number,
  sides = 12,
): Solid {
  const ring = (ringY: number): Point[] =>
    Array.from({ length: sides }, (_, side) => {
      const angle = (side * math.TAU) / sides;
      return [x + radius * math.sin(angle), ringY, z + radius * math.cos(angle)];
    });
  return loft(material, ring(y), ring(y + height));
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
