import { expect, test } from 'vitest';
import { createRandom } from '../../sim/index.ts';
import { NavGrid } from './nav-grid.ts';

/** The least distance to a blocked cell, at points a hundredth of the line apart. */
function clearance(grid, x0, y0, x1, y1) {
  let least = Infinity;
  for (let row = -2; row < grid.height + 2; row++) {
    for (let column = -2; column < grid.width + 2; column++) {
      if (!grid.isBlocked(column, row)) continue;
      for (let share = 0; share <= 100; share++) {
        const x = x0 + ((x1 - x0) * share) / 100 - column;
        const y = y0 + ((y1 - y0) * share) / 100 - row;
        least = Math.min(least, Math.max(0, -x, x - 1) ** 2 + Math.max(0, -y, y - 1) ** 2);
      }
    }
  }
  return Math.sqrt(least);
}

test('a circle has a line just when it stays clear of every blocked cell', () => {
  const random = createRandom(1);
  const grid = new NavGrid(
    12,
    10,
    Uint8Array.from({ length: 120 }, () => +random.chance(0.04)),
  );
  let clearLines = 0;
  for (let trial = 0; trial < 400; trial++) {
    const [x0, y0] = [random.range(-1, 13), random.range(0, 10)];
    const line = [x0, y0, random.pick([x0, random.range(0, 12)]), random.pick([y0, random.range(0, 10)])];
    const room = clearance(grid, ...line);
    expect(grid.hasLine(...line, room === 0 ? 0 : room + 1e-6)).toBe(false);
    if (room < 0.08) continue;
    expect(grid.hasLine(...line, room - 0.08)).toBe(true);
    clearLines++;
  }
  expect(clearLines).toBeGreaterThan(100);
});

test('a circle may touch the sides of a corridor, and a point may not slip through a corner', () => {
  const corridor = new NavGrid(3, 3, Uint8Array.of(1, 1, 1, 0, 0, 0, 1, 1, 1));
  expect(corridor.hasLine(0.5, 1.5, 2.5, 1.5, 0.5)).toBe(true);
  expect(corridor.hasLine(0.5, 1.5, 2.5, 1.51, 0.5)).toBe(false);
  expect(new NavGrid(2, 2, Uint8Array.of(0, 1, 1, 0)).hasLine(0.5, 0.5, 1.5, 1.5)).toBe(false);
});
