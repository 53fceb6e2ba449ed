import { clamp } from '../sim/math.ts';
import { findEscape, spansOverlap } from './escape.ts';
import { type Box, float32Step, type Point, type Positions } from './shapes.ts';

/** The sides of a moving box, as bits of what `slideBox` returns. `Side.bottom` means that it has landed. */
export const Side = { left: 1, right: 2, top: 4, bottom: 8 } as const;

const HORIZONTAL = { start: 'x', size: 'width', low: Side.left, high: Side.right } as const;
const VERTICAL = { start: 'y', size: 'height', low: Side.top, high: Side.bottom } as const;
type Axis = typeof HORIZONTAL | typeof VERTICAL;

const mover = { x: 0, y: 0, width: 0, height: 0 };
const push: Point = { x: 0, y: 0 };

/**
 * Pushes a box, whose top-left corner is the entity's position, out of any boxes that it is in. Then moves
 * it by `dx` and after that by `dy`, each as far as it can go. Returns the `Side` bits that stopped it.
 */
export function slideBox(
  body: Positions,
  entity: number,
  width: number,
  height: number,
  dx: number,
  dy: number,
  boxes: readonly Box[],
): number {
  const x = body.x[entity];
  const y = body.y[entity];
  if (!(width > 0 && height > 0 && Number.isFinite(x + y + width + height + dx + dy))) {
    throw new RangeError(
      `slideBox needs finite numbers and a size above 0, but entity ${entity} is at (${x}, ${y}), measures ${width} by ${height} and moves by (${dx}, ${dy}).`,
    );
  }
  findEscape(x, y, width, height, boxes, push);
  mover.x = x + push.x;
  mover.y = y + push.y;
  mover.width = width;
  mover.height = height;
  return advance(body, entity, HORIZONTAL, dx, boxes) | advance(body, entity, VERTICAL, dy, boxes);
}

function advance(
  body: Positions,
  entity: number,
  axis: Axis,
  distance: number,
  boxes: readonly Box[],
): number {
  const across = axis === HORIZONTAL ? VERTICAL : HORIZONTAL;
  const start = mover[axis.start];
  const size = mover[axis.size];
  let lowWall = -Infinity;
  let highWall = Infinity;
  for (const box of boxes) {
    if (!spansOverlap(mover[across.start], mover[across.size], box[across.start], box[across.size])) continue;
    const boxStart = box[axis.start];
    if (boxStart > start + size / 2) highWall = Math.min(highWall, boxStart);
    else lowWall = Math.max(lowWall, boxStart + box[axis.size]);
  }

  const column = body[axis.start];
  const goal = start + distance;
  column[entity] = highWall - lowWall < size ? start : clamp(goal, lowWall, highWall - size);
  stepOutOfRounding(column, entity, size, lowWall, highWall);
  mover[axis.start] = column[entity];
  if (distance < 0 && goal <= lowWall) return axis.low;
  return distance > 0 && goal + size >= highWall ? axis.high : 0;
}

/** Storing a position may round it into a wall. Where there is room, this takes it out again. */
function stepOutOfRounding(
  column: Positions['x'],
  entity: number,
  size: number,
  lowWall: number,
  highWall: number,
): void {
  const stored = column[entity];
  const step = float32Step(Math.abs(stored) + size);
  if (highWall - lowWall < size + 2 * step) return;
  if (stored < lowWall) column[entity] = stored + step;
  else if (stored + size > highWall) column[entity] = stored - step;
}
