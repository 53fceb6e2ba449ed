import { clamp } from '../sim/math.ts';
import { findEscape, spansOverlap } from './escape.ts';
import { type Box, float32Step, type Point, type Positions } from './shapes.ts';

/** The sides of a moving box, as bits of what `slideBox` returns. `Side.bottom` means that it has landed. */
export const Side = { left: 1, right: 2, top: 4, bottom: 8 } as const;

type Axis = 'x' | 'y';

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
  return advance(body, entity, 'x', dx, boxes) | advance(body, entity, 'y', dy, boxes);
}

function advance(
  body: Positions,
  entity: number,
  axis: Axis,
  distance: number,
  boxes: readonly Box[],
): number {
  const across = axis === 'x' ? 'y' : 'x';
  const start = startOf(mover, axis);
  const size = sizeOf(mover, axis);
  let lowWall = -Infinity;
  let highWall = Infinity;
  for (const box of boxes) {
    if (
      !spansOverlap(startOf(mover, across), sizeOf(mover, across), startOf(box, across), sizeOf(box, across))
    )
      continue;
    const boxStart = startOf(box, axis);
    if (boxStart > start + size / 2) highWall = Math.min(highWall, boxStart);
    else lowWall = Math.max(lowWall, boxStart + sizeOf(box, axis));
  }

  const column = body[axis];
  const goal = start + distance;
  column[entity] = highWall - lowWall < size ? start : clamp(goal, lowWall, highWall - size);
  stepOutOfRounding(column, entity, size, lowWall, highWall);
  mover[axis] = column[entity];
  if (distance < 0 && goal <= lowWall) return axis === 'x' ? Side.left : Side.top;
  if (distance > 0 && goal + size >= highWall) return axis === 'x' ? Side.right : Side.bottom;
  return 0;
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

function startOf(box: Box, axis: Axis): number {
  return axis === 'x' ? box.x : box.y;
}

function sizeOf(box: Box, axis: Axis): number {
  return axis === 'x' ? box.width : box.height;
}
