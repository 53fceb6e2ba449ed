import type { Cells } from './cells.ts';
import { squared } from './steps.ts';

/** Whether a circle can slide from one position to another. It may touch a wall unless its radius is 0. */
export function hasLine(
  { width, height, blocked }: Cells,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  radius: number,
): boolean {
  const left = Math.min(x0, x1);
  const right = Math.max(x0, x1);
  const top = Math.min(y0, y1);
  const bottom = Math.max(y0, y1);
  const toEdge = Math.min(left, top, width - right, height - bottom);
  if (toEdge <= 0 || toEdge < radius) return false;

  const dx = x1 - x0;
  const dy = y1 - y0;
  const lastRow = Math.min(height - 1, Math.floor(bottom + radius));
  for (let y = Math.max(0, Math.ceil(top - radius) - 1); y <= lastRow; y++) {
    // The stretch of the line that comes within the radius of this row.
    const fromX = dy === 0 ? x0 : x0 + (dx * (Math.max(top, y - radius) - y0)) / dy;
    const toX = dy === 0 ? x1 : x0 + (dx * (Math.min(bottom, y + 1 + radius) - y0)) / dy;
    const first = Math.max(0, Math.ceil(Math.min(fromX, toX) - radius) - 1);
    const last = Math.min(width - 1, Math.floor(Math.max(fromX, toX) + radius));
    for (let x = first; x <= last; x++) {
      if (blocked[y * width + x] !== 0 && hitsCell(x0 - x, y0 - y, dx, dy, radius)) return false;
    }
  }
  return true;
}

/** Whether a circle that moves from x, y by dx, dy meets the square from 0, 0 to 1, 1. */
function hitsCell(x: number, y: number, dx: number, dy: number, radius: number): boolean {
  if (crossesCell(x, y, dx, dy)) return true;
  // Two shapes that do not cross are nearest at a corner of one of them.
  const nearest = Math.min(
    squaredToCell(x, y),
    squaredToCell(x + dx, y + dy),
    squaredToLine(-x, -y, dx, dy),
    squaredToLine(1 - x, -y, dx, dy),
    squaredToLine(-x, 1 - y, dx, dy),
    squaredToLine(1 - x, 1 - y, dx, dy),
  );
  return nearest < radius * radius;
}

function crossesCell(x: number, y: number, dx: number, dy: number): boolean {
  return (
    Math.abs(2 * x + dx - 1) <= 1 + Math.abs(dx) &&
    Math.abs(2 * y + dy - 1) <= 1 + Math.abs(dy) &&
    Math.abs((2 * x - 1) * dy - (2 * y - 1) * dx) <= Math.abs(dx) + Math.abs(dy)
  );
}

function squaredToCell(x: number, y: number): number {
  return squared(Math.max(0, -x, x - 1), Math.max(0, -y, y - 1));
}

/** The squared distance from x, y to the line from 0, 0 to dx, dy. */
function squaredToLine(x: number, y: number, dx: number, dy: number): number {
  const along = x * dx + y * dy;
  const share = along <= 0 ? 0 : Math.min(1, along / squared(dx, dy));
  return squared(x - share * dx, y - share * dy);
}
