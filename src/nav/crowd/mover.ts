import { t } from '../../sim/fields.ts';
import type { Columns } from '../../sim/schema.ts';

const motion = t.enum('resting', 'holding', 'moving');

/** How a moving unit knows where to head. */
const way = t.enum(
  /** It has yet to look. */
  'unknown',
  /** It sees its goal. */
  'direct',
  /** It heads for its own lane through the next gate of a route. */
  'lane',
  /** It cannot use its lane, and heads for the corner itself. */
  'corner',
  /** The route has brought it as near as routes can, and it leans towards its goal. */
  'pressing',
  /** It waits for a search. */
  'lost',
  /** It has met the crowd that stands on its goal. */
  'gathered',
  /** It has reached its own place, and drifts back there when it is pushed off. */
  'placed',
);

/** The fields of the component that a `Crowd` moves. A game sets the first five, and the rest start at zero. */
export const moverFields = {
  radius: t.f32(),
  /** Tiles a tick. At zero the unit is rooted, and nothing pushes it. */
  speed: t.f32(),
  flies: t.bool(),
  /** Passes through other units. */
  ghost: t.bool(),
  team: t.u8(),

  motion,
  goalX: t.f32(),
  goalY: t.f32(),

  /** How near to its goal is near enough, in `FINE` parts of a tile. */
  within: t.u16(),
  /** A limit on its speed, in `FINE` parts of a tile a tick. Zero is none. */
  pace: t.u16(),
  way,
  /** The ticket of its route, the gate that it is heading for, and its lane from 0 (left) to 255. */
  route: t.u16(),
  gate: t.u8(),
  lane: t.u8(),
  /** The point on its route that it is heading for, in `COARSE` parts of a tile. */
  aimX: t.u16(),
  aimY: t.u16(),
  /** The nearest that it has been to that point or its goal, in `COARSE` parts, and how long ago. */
  nearest: t.u16(),
  stalledTicks: t.u8(),
  /** How often it has lost its way since it set off. */
  setbacks: t.u8(),
  /** Having given up, how long until it will approach the same spot again. */
  retryTicks: t.u8(),
  /** Its last step, in `STEP` parts of a tile. */
  stepX: t.i8(),
  stepY: t.i8(),
  /** How far it has turned to get round something, in 32nds of a circle to the right. */
  detourTurn: t.i8(),
  /** For how many more ticks it keeps to one side of what is in its way: right if positive. */
  detourTicks: t.i8(),
  /** Whether it has yet to face the way that it is going. */
  turning: t.bool(),
  /** At rest, for how many more ticks it is awake: making room, or drifting back to its place. */
  wakeTicks: t.u8(),
};

export const { resting: RESTING, holding: HOLDING, moving: MOVING } = motion.index;
export const Way = way.index;

// Parts of a tile. Views glide every float that changes, so what they do not draw is kept in whole numbers.
export const COARSE = 16;
export const STEP = 128;
export const FINE = 1024;
export const MAX_U16 = 65_535;

/** The `wakeTicks` of a unit that has just moved: one for its next tick, and one to pass on to whom it touches. */
export const MOVED_TICKS = 2;

export type Movers = Columns<typeof moverFields>;

export interface Bodies {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly facing: Float32Array;
}

export interface Point {
  x: number;
  y: number;
}

export const isOnRoute = (mover: Movers, unit: number): boolean =>
  mover.way[unit] === Way.lane || mover.way[unit] === Way.corner;

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** The unit vector from one point to another, or east if they are the same. */
export function directionOf(from: Point, to: Point): Point {
  const length = lengthOf(to.x - from.x, to.y - from.y);
  return length === 0 ? { x: 1, y: 0 } : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function centreOf(units: readonly number[], body: Bodies): Point {
  const centre = { x: 0, y: 0 };
  for (const unit of units) {
    centre.x += body.x[unit] / units.length;
    centre.y += body.y[unit] / units.length;
  }
  return centre;
}
