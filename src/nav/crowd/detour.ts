// How a walker gets round those that will not move. It divides the compass into 32 directions, one to a bit,
// with bit 0 straight ahead and the next bits to its right. Each obstacle closes some, and it takes the nearest
// that is left. It then keeps to that side for a while, and so follows a wall of bodies to its end.
import { acos, cos, sin, TAU } from '../../sim/math.ts';
import type { NavGrid } from '../grid/nav-grid.ts';
import type { Movers } from './mover.ts';
import type { Throng } from './throng.ts';

const DIRECTIONS = 32;
/** It turns no further from its heading than this. */
const MAX_TURN = 12;
const DETOUR_TICKS = 12;
const COSINE_STEPS = 256;

const TURN_COSINES = Float64Array.from({ length: DIRECTIONS }, (_, turn) => cos((turn * TAU) / DIRECTIONS));
const TURN_SINES = Float64Array.from({ length: DIRECTIONS }, (_, turn) => sin((turn * TAU) / DIRECTIONS));
const TURNS_BY_COSINE = Float64Array.from(
  { length: 2 * COSINE_STEPS + 1 },
  (_, step) => (acos(step / COSINE_STEPS - 1) * DIRECTIONS) / TAU,
);

const turnOf = (cosine: number): number => TURNS_BY_COSINE[((cosine + 1) * COSINE_STEPS + 0.5) | 0];

/**
 * The directions in which a walk of `lookTiles` comes within `radius` of an obstacle. `ahead` and `right`
 * are the direction to it, as the walker sees it.
 */
export function closedBy(
  ahead: number,
  right: number,
  distance: number,
  radius: number,
  lookTiles: number,
): number {
  if (distance - radius >= lookTiles) return 0;
  const tangentSquared = Math.max(0, distance * distance - radius * radius);
  const walk = Math.min(lookTiles, Math.sqrt(tangentSquared));
  const spread = turnOf(walk === 0 ? 0 : (tangentSquared + walk * walk) / (2 * distance * walk));
  const bearing = right < 0 ? -turnOf(ahead) : turnOf(ahead);
  const first = Math.ceil(bearing - spread);
  const bits = (1 << (Math.floor(bearing + spread) - first + 1)) - 1;
  return rotate(bits, first);
}

/** Shifts count modulo 32, so this serves for turns to either side. */
const rotate = (bits: number, turn: number): number => (bits << turn) | (bits >>> -turn);
const turnedX = (x: number, y: number, turn: number): number =>
  x * TURN_COSINES[turn & 31] - y * TURN_SINES[turn & 31];
const turnedY = (x: number, y: number, turn: number): number =>
  y * TURN_COSINES[turn & 31] + x * TURN_SINES[turn & 31];

export class Detours {
  private readonly throng: Throng;
  private readonly mover: Movers;
  private readonly walls: NavGrid | undefined;

  constructor(throng: Throng, mover: Movers, walls: NavGrid | undefined) {
    this.throng = throng;
    this.mover = mover;
    this.walls = walls;
  }

  /** Turns a walker's heading and step. */
  turn(slot: number, turn: number): void {
    const { headingX, headingY, stepX, stepY } = this.throng;
    const oldHeadingX = headingX[slot];
    const oldStepX = stepX[slot];
    headingX[slot] = turnedX(oldHeadingX, headingY[slot], turn);
    headingY[slot] = turnedY(oldHeadingX, headingY[slot], turn);
    stepX[slot] = turnedX(oldStepX, stepY[slot], turn);
    stepY[slot] = turnedY(oldStepX, stepY[slot], turn);
  }

  /** Changes a walker's turn to the least that is open, or stops it if none is. */
  steer(slot: number): void {
    const { throng } = this;
    const { detourTurn, detourTicks } = this.mover;
    const unit = throng.unit[slot];
    this.turn(slot, -detourTurn[unit]);
    const closed = rotate(throng.closed[slot], detourTurn[unit]);
    if ((closed & 1) === 0) {
      detourTurn[unit] = 0;
      detourTicks[unit] -= Math.sign(detourTicks[unit]);
      return;
    }
    const right = this.openTurn(slot, closed, 1);
    const left = this.openTurn(slot, closed, -1);
    const prefersRight = detourTicks[unit] === 0 ? right <= -left : detourTicks[unit] > 0;
    const turn = prefersRight ? right || left : left || right;
    detourTurn[unit] = turn;
    detourTicks[unit] = Math.sign(turn) * DETOUR_TICKS;
    if (turn === 0) throng.throttle[slot] = 0;
    this.turn(slot, turn);
  }

  /** The least open turn to one side, 1 for right or -1 for left. It is 0 if there is none short of a wall. */
  private openTurn(slot: number, closed: number, side: number): number {
    const { x, y, headingX, headingY, radius, stride } = this.throng;
    let turn = side;
    while (closed & (1 << turn)) {
      turn += side;
      if (turn * side > MAX_TURN) return 0;
    }
    const reach = radius[slot] + stride[slot];
    const column = Math.floor(x[slot] + turnedX(headingX[slot], headingY[slot], turn) * reach);
    const row = Math.floor(y[slot] + turnedY(headingX[slot], headingY[slot], turn) * reach);
    return this.walls?.isBlocked(column, row) ? 0 : turn;
  }
}
