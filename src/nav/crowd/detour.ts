// How a walker gets round those that will not move. It divides the compass into 32 directions, one to a bit,
// with bit 0 straight ahead and the next bits to its right. Each obstacle closes some, and it takes the nearest
// that is left. It then keeps to that side for a while, and so follows a wall of bodies to its end.
import { acos, cos, sin, TAU } from '../../sim/math.ts';

const DIRECTIONS = 32;
/** It turns no further from its heading than this. */
const MAX_TURN = 12;
const COSINE_STEPS = 256;

export const TURN_COSINES = Float64Array.from({ length: DIRECTIONS }, (_, turn) =>
  cos((turn * TAU) / DIRECTIONS),
);
export const TURN_SINES = Float64Array.from({ length: DIRECTIONS }, (_, turn) =>
  sin((turn * TAU) / DIRECTIONS),
);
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
  // Shifts count modulo 32, so this is a rotation.
  return (bits << first) | (bits >>> -first);
}

/** The least turn to one side, 1 for right or -1 for left, that is open; or 0 if there is none. */
export function openTurn(closed: number, side: number): number {
  for (let turn = 1; turn <= MAX_TURN; turn++) {
    if ((closed & (1 << (turn * side))) === 0) return turn * side;
  }
  return 0;
}
