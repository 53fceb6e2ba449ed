// The crowd's rules, which every side runs. Walkers are numbered in the order that they join.

export const TICK_RATE = 15;
const STEP_PX = 120 / TICK_RATE;

/** A client must see everyone within this reach of its walker. */
export const REACH_X_PX = 1280 / 2;
export const REACH_Y_PX = 768 / 2;

/** The first walkers, whose clients decode what they receive. */
export const OBSERVERS = 10;

export interface Scene {
  walkers: number;
  widthPx: number;
  heightPx: number;
  /** Whether clients make the decisions, instead of the server. */
  steered: boolean;
  measuredTicks: number;
}

/** A heading is an index into these. */
export const HEADINGS = ['still', 'e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'] as const;
export const STILL = 0;
const DIAGONAL_PX = STEP_PX * Math.SQRT1_2;
export const STEP_X_PX = [0, STEP_PX, DIAGONAL_PX, 0, -DIAGONAL_PX, -STEP_PX, -DIAGONAL_PX, 0, DIAGONAL_PX];
export const STEP_Y_PX = [0, 0, DIAGONAL_PX, STEP_PX, DIAGONAL_PX, 0, -DIAGONAL_PX, -STEP_PX, -DIAGONAL_PX];

const SEED = 0x7c3a91e5;

/** A hash, not a stream, so that the crowd is the same in whatever order a side visits it. */
function draw(walker: number, tick: number): number {
  let bits = SEED ^ ((walker << 16) | tick);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 2;
}

export function startOf(scene: Scene, walker: number): { x: number; y: number } {
  const bits = draw(walker, 0);
  return { x: bits % scene.widthPx, y: Math.floor(bits / scene.widthPx) % scene.heightPx };
}

/** Everyone decides on tick 1, and then with a chance of 1 in 15. One decision in 5 is to stop. */
export function decide(walker: number, tick: number, heading: number): number {
  const bits = draw(walker, tick);
  if (tick > 1 && bits % 15 !== 0) return heading;
  const choice = Math.floor(bits / 15) % 10;
  return choice < 8 ? choice + 1 : STILL;
}

function staysInside(scene: Scene, x: number, y: number, heading: number): boolean {
  const nextX = x + STEP_X_PX[heading];
  const nextY = y + STEP_Y_PX[heading];
  return nextX >= 0 && nextX < scene.widthPx && nextY >= 0 && nextY < scene.heightPx;
}

/** At the map's edge a walker turns back, so that four in five keep moving. A steered one waits there. */
export function keepInside(scene: Scene, x: number, y: number, heading: number): number {
  if (staysInside(scene, x, y, heading)) return heading;
  const back = heading > 4 ? heading - 4 : heading + 4;
  return !scene.steered && staysInside(scene, x, y, back) ? back : STILL;
}
