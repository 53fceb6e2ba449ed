import type { Ends, Ground, Query } from './scene.ts';

/** Older scenario files give two decimals, and newer ones six significant digits. */
const tolerance = (length: number): number => 0.006 + length * 6e-6;

const describe = ({ x0, y0, x1, y1 }: Ends): string => `The path from ${x0}, ${y0} to ${x1}, ${y1}`;

/** Walks flat x, y waypoints a cell at a time, and returns their length. Throws if a step is not allowed. */
export function walk(
  { width, blocked }: Ground,
  query: Ends & Partial<Query>,
  path: number[] | null,
): number {
  if (path === null) return Infinity;
  const isOpen = (x: number, y: number): boolean =>
    x >= 0 && x < width && blocked[y * width + x] === 0 && !query.building?.includes(y * width + x);
  let { x0: x, y0: y } = query;
  let length = 0;
  for (let index = 0; index < path.length; index += 2) {
    const dx = Math.sign(path[index] - x);
    const dy = Math.sign(path[index + 1] - y);
    for (; x !== path[index] || y !== path[index + 1]; x += dx, y += dy) {
      if (!isOpen(x + dx, y + dy) || !isOpen(x + dx, y) || !isOpen(x, y + dy)) {
        throw new Error(`${describe(query)} meets a wall after ${x}, ${y}.`);
      }
      length += Math.hypot(dx, dy);
    }
  }
  if (path[0] !== query.x0 || path[1] !== query.y0 || x !== query.x1 || y !== query.y1) {
    throw new Error(`${describe(query)} lacks one of its ends.`);
  }
  return length;
}

/** Throws unless the length is the shortest, or within `stretch` times that. */
export function checkLength(query: Query, length: number, stretch = 1): void {
  if (length === query.length) return;
  const slack = tolerance(query.length);
  if (length >= query.length - slack && length <= stretch * (query.length + slack)) return;
  throw new Error(`${describe(query)} is ${length} long, but the shortest is given as ${query.length}.`);
}
