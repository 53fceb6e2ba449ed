import { box, cylinder, type Point, type Solid } from '../solids.ts';

/** Hides a soldier who crouches, and lets one who stands shoot over it. */
export const LOW_COVER_METRES = 1.3;
const RAIL = { height: 1.05, thickness: 0.06 } as const;

/** A cube, on the middle of its base. */
export function crate([x, y, z]: Point, side = LOW_COVER_METRES): Solid {
  return box('crate', [x - side / 2, y, z - side / 2], [x + side / 2, y + side, z + side / 2]);
}

export const drum = (base: Point): Solid => cylinder('drum', base, 0.32, 0.92, 8);

/** A twenty-foot shipping container, from its lowest corner. */
export function container([x, y, z]: Point, along: 'x' | 'z'): Solid {
  const [width, depth] = along === 'x' ? [6, 2.4] : [2.4, 6];
  return box('container', [x, y, z], [x + width, y + 2.6, z + depth]);
}

/** Only the handrail, over a line on the floor. It stops a soldier, and the view adds the posts, which stop nothing. */
export function railing(from: Point, to: Point): Solid {
  const half = RAIL.thickness / 2;
  const y = from[1] + RAIL.height;
  return box('rail', [from[0] - half, y - RAIL.thickness, from[2] - half], [to[0] + half, y, to[2] + half]);
}
