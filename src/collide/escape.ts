// The way out for a shape that is buried in boxes. Leaving each box by its nearest side is not enough:
// inside a wall of tiles, that side may lead into the next tile, which pushes the shape back.

import { exitTime } from './ray.ts';
import { type Box, float32Step, type Point } from './shapes.ts';

/** Up comes first, so that on a tie a platformer's body lands on top. */
const DIRECTIONS_X = [0, 0, -1, 1, -1, 1, -1, 1];
const DIRECTIONS_Y = [-1, 1, 0, 0, -1, -1, 1, 1];

/** How deep two spans may overlap through rounding alone, and so still count as touching. */
function roundingDepth(start: number, size: number): number {
  return 4 * float32Step(Math.abs(start) + size);
}

export function spansOverlap(start: number, size: number, otherStart: number, otherSize: number): boolean {
  return Math.min(start + size - otherStart, otherStart + otherSize - start) > roundingDepth(start, size);
}

/**
 * Writes to `out` the shortest move, among eight directions, that frees a rectangle from all the boxes, and
 * returns its length.
 */
export function findEscape(
  x: number,
  y: number,
  width: number,
  height: number,
  boxes: readonly Box[],
  out: Point,
): number {
  let shortest = Infinity;
  for (let direction = 0; direction < DIRECTIONS_X.length && shortest > 0; direction++) {
    const dx = DIRECTIONS_X[direction];
    const dy = DIRECTIONS_Y[direction];
    const time = timeUntilFree(x, y, width, height, dx, dy, boxes);
    const distance = time * Math.sqrt(dx * dx + dy * dy);
    if (distance >= shortest) continue;
    shortest = distance;
    out.x = dx * time;
    out.y = dy * time;
  }
  return shortest;
}

function timeUntilFree(
  x: number,
  y: number,
  width: number,
  height: number,
  dx: number,
  dy: number,
  boxes: readonly Box[],
): number {
  let time = 0;
  let timeBefore: number;
  // A straight line leaves each box at most once, so this ends.
  do {
    timeBefore = time;
    for (const box of boxes) {
      if (!spansOverlap(x + dx * time, width, box.x, box.width)) continue;
      if (!spansOverlap(y + dy * time, height, box.y, box.height)) continue;
      const exitX = exitTime(x, dx, box.x - width, box.x + box.width);
      const exitY = exitTime(y, dy, box.y - height, box.y + box.height);
      time = Math.max(time, Math.min(exitX, exitY));
    }
  } while (time > timeBefore);
  return time;
}
