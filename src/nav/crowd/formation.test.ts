import { expect, it } from 'vitest';
import { FORMATIONS } from './formation.ts';
import { createScene } from './harness.ts';

/** Sends 36 units down the map, and returns their places as ranks from the front. */
function ranksOf(options) {
  const { crowd, mover, army } = createScene();
  const units = army(27.5, 5, 6, 6);
  crowd.send(units, 30, 40, options);
  const depthOf = (unit) => Math.round(mover.goalY[unit] * 100);
  const depths = [...new Set(units.map(depthOf))].sort((a, b) => b - a);
  return depths.map((depth) => units.filter((unit) => depthOf(unit) === depth));
}

it.each([
  ['box', [6, 6, 6, 6, 6, 6]],
  ['line', [15, 15, 6]],
  ['wedge', [1, 3, 5, 7, 9, 11]],
  ['flock', [4, 6, 7, 7, 6, 5, 1]],
])('forms a %s that faces the way it went', (formation, widths) => {
  expect(ranksOf({ formation }).map((rank) => rank.length)).toEqual(widths);
});

it('puts earlier units in front, or those that `rankOf` prefers', () => {
  expect(ranksOf({ formation: 'box' })[0]).toEqual([0, 1, 2, 3, 4, 5]);
  expect(ranksOf({ formation: 'box', rankOf: () => 0 })[0]).toEqual([30, 31, 32, 33, 34, 35]);
});

it('keeps each file on its own side', () => {
  const { crowd, body, mover, army } = createScene();
  const units = army(27.5, 5, 6, 6);
  crowd.send(units, 30, 40, { formation: 'box' });
  for (const unit of units) expect(mover.goalX[unit]).toBeCloseTo(body.x[unit]);
});

it.each(FORMATIONS)('gives every unit of a %s room of its own, on the near side of a wall', (formation) => {
  const { crowd, mover, grid, wall, army } = createScene();
  wall(30, 0, 1, 60);
  const units = [...army(5, 5, 6, 5), ...army(5, 14, 3, 1, { radius: 0.9 })];
  crowd.send(units, 29, 2, { formation });
  const places = units.map((unit) => [mover.goalX[unit], mover.goalY[unit], mover.radius[unit]]);
  for (const [at, [x, y, radius]] of places.entries()) {
    expect(x).toBeLessThan(30);
    expect(grid.hasLine(x, y, x, y, radius)).toBe(true);
    const gaps = places
      .slice(0, at)
      .map(([otherX, otherY, other]) => Math.hypot(x - otherX, y - otherY) - radius - other);
    expect(Math.min(...gaps)).toBeGreaterThan(-0.4);
  }
});
