import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../sim/index.ts';
import { cellAt, centreOfCell, sizeForRadius } from './footprint.ts';
import { NavGrid } from './nav-grid.ts';

function draw(...rows) {
  return new NavGrid(
    rows[0].length,
    rows.length,
    Uint8Array.from(rows.join(''), (mark) => +(mark === '#')),
  );
}

/** Plain Dijkstra over cells: the length of the shortest path to each. */
function lengthsFrom(grid, x0, y0, size) {
  const lengths = new Float64Array(grid.width * grid.height).fill(Infinity);
  const queue = grid.fits(x0, y0, size) ? [{ x: x0, y: y0, length: 0 }] : [];
  while (queue.length > 0) {
    const { x, y, length } = queue.pop();
    if (lengths[y * grid.width + x] !== Infinity) continue;
    lengths[y * grid.width + x] = length;
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        if (!canStep(grid, x, y, dx, dy, size) || lengths[(y + dy) * grid.width + x + dx] !== Infinity)
          continue;
        const next = { x: x + dx, y: y + dy, length: length + Math.hypot(dx, dy) };
        queue.splice(queue.findLastIndex((it) => it.length >= next.length) + 1, 0, next);
      }
    }
  }
  return lengths;
}

const canStep = (grid, x, y, dx, dy, size) =>
  grid.fits(x + dx, y + dy, size) && grid.fits(x + dx, y, size) && grid.fits(x, y + dy, size);

/** Walks the waypoints a cell at a time, and returns the length. Throws at a step that is not allowed. */
function walk(grid, path, [x0, y0, x1, y1], size) {
  if (path === null) return Infinity;
  let [x, y, length, heading] = [x0, y0, 0, ''];
  for (let index = 2; index < path.length; index += 2) {
    const [dx, dy] = [Math.sign(path[index] - x), Math.sign(path[index + 1] - y)];
    if (heading === `${dx},${dy}` || (dx === 0 && dy === 0)) throw new Error(`No turn at ${x}, ${y}`);
    heading = `${dx},${dy}`;
    for (; x !== path[index] || y !== path[index + 1]; x += dx, y += dy) {
      if (!canStep(grid, x, y, dx, dy, size)) throw new Error(`No way on from ${x}, ${y}`);
      length += Math.hypot(dx, dy);
    }
  }
  if (path[0] !== x0 || path[1] !== y0 || x !== x1 || y !== y1) throw new Error('Wrong ends');
  return length;
}

/** A seeded grid that is edited at random, with `blocked` kept beside it. */
function scene(seed, longestSide) {
  const random = createRandom(seed);
  const [width, height] = [random.int(1, longestSide), random.int(longestSide >> 1, longestSide)];
  const size = random.pick([1, 1, 1, 2, 3, 4]);
  const density = random.pick([0, 0.1, 0.2, 0.35]) / (size * size);
  const blocked = Uint8Array.from({ length: width * height }, () => +random.chance(density));
  const grid = new NavGrid(width, height, blocked);
  const cell = () => [random.int(0, width - 1), random.int(0, height - 1)];
  const edit = () => {
    const [left, top] = cell();
    const [across, down] = random.pick([
      [1, 1],
      [4, 4],
      [width, 1],
      [1, height],
    ]);
    const value = random.pick([0, 0, 1, 200]);
    const isSynced = random.chance(0.3);
    for (let y = top; y < Math.min(height, top + down); y++) {
      for (let x = left; x < Math.min(width, left + across); x++) {
        blocked[y * width + x] = value;
        if (!isSynced) grid.setBlocked(x, y, value !== 0);
      }
    }
    if (isSynced) grid.sync(blocked);
  };
  return { grid, size, cell, edit, random, fresh: () => new NavGrid(width, height, blocked) };
}

const forSeeds = (numRuns, check) =>
  fc.assert(fc.property(fc.noShrink(fc.nat()), check), { seed: 1, numRuns });

describe('paths', () => {
  test('are the start, each turn and the goal', () => {
    const grid = draw('.....', '####.', '.....');
    expect(grid.findPath(0, 0, 0, 2)).toEqual([0, 0, 4, 0, 4, 2, 0, 2]);
    expect(grid.findPath(1, 0, 1, 0)).toEqual([1, 0]);
  });

  test('are null through a corner, and from or to a cell that is blocked or outside', () => {
    const grid = draw('.#', '#.');
    for (const [x, y] of [
      [1, 1],
      [1, 0],
      [-1, 0],
      [0, 2],
      [4, -1],
    ]) {
      expect([grid.findPath(0, 0, x, y), grid.findPath(x, y, 0, 0)]).toEqual([null, null]);
    }
    expect(grid.findPath(1, 0, 1, 0)).toBeNull();
  });

  test("are as short as Dijkstra's, before and after edits", () => {
    forSeeds(60, (seed) => {
      const { grid, size, cell, edit } = scene(seed, 36);
      for (let round = 0; round < 6; round++, edit(), edit()) {
        const start = cell();
        const lengths = lengthsFrom(grid, ...start, size);
        const wrong = Array.from({ length: 25 }, () => [...start, ...cell()]).filter((ends) => {
          const length = walk(grid, grid.findPath(...ends, size), ends, size);
          return length.toFixed(6) !== lengths[ends[3] * grid.width + ends[2]].toFixed(6);
        });
        expect(wrong).toEqual([]);
      }
    });
  });

  test('are the very same on a fresh grid as after any edits and queries', () => {
    forSeeds(25, (seed) => {
      const { grid, size, cell, edit, random, fresh } = scene(seed, 48);
      const queries = (count) => Array.from({ length: count }, () => [...cell(), ...cell(), size]);
      for (let round = 0; round < 10; round++) {
        // Some rounds leave the landmarks half planted or half repaired, and some complete them.
        for (const query of queries(random.pick([0, 20, 600]))) grid.findPath(...query);
        edit();
        const cold = fresh();
        const asked = queries(20);
        expect(asked.map((it) => grid.findPath(...it))).toEqual(asked.map((it) => cold.findPath(...it)));
      }
    });
  });

  test('may be longer than 32 bits of cost', () => {
    const [width, height] = [1024, 767];
    const blocked = new Uint8Array(width * height);
    for (let y = 1; y < height; y += 2) {
      const start = y * width + (y % 4 === 1 ? 0 : 1);
      blocked.fill(1, start, start + width - 1);
    }
    const path = new NavGrid(width, height, blocked).findPath(0, 0, 0, height - 1);
    expect(path).toHaveLength(2 * (height + 1));
  });
});

describe('the nearest cell', () => {
  function nearestOf(grid, accept, [x0, y0], [x1, y1]) {
    const squared = (index, x, y) =>
      ((index % grid.width) - x) ** 2 + (Math.floor(index / grid.width) - y) ** 2;
    const indices = Array.from({ length: grid.width * grid.height }, (_, index) => index).filter(accept);
    indices.sort(
      (a, b) => squared(a, x1, y1) - squared(b, x1, y1) || squared(a, x0, y0) - squared(b, x0, y0),
    );
    return indices[0] ?? -1;
  }

  test('is what trying every cell gives, before and after edits', () => {
    forSeeds(60, (seed) => {
      const { grid, size, cell, edit, random } = scene(seed, 20);
      const fits = (index) => grid.fits(index % grid.width, Math.floor(index / grid.width), size);
      for (let round = 0; round < 8; round++, edit(), edit()) {
        const start = cell();
        const goal = random.chance(0.8) ? cell() : [random.int(-30, 50), random.int(-30, 50)];
        const lengths = lengthsFrom(grid, ...start, size);
        const isReached = (index) => lengths[index] < Infinity;
        expect(grid.nearestReachable(...start, ...goal, size)).toBe(nearestOf(grid, isReached, start, goal));
        expect(grid.nearestOpen(...goal, size)).toBe(nearestOf(grid, fits, goal, goal));
      }
    });
  });

  test("to an island is on the walker's own shore", () => {
    const grid = draw('.......', '.#####.', '.##.##.', '.#####.');
    expect(grid.nearestOpen(3, 2)).toBe(2 * 7 + 3);
    expect(grid.nearestReachable(0, 3, 3, 2)).toBe(3);
  });
});

describe('sizes', () => {
  test('an even unit covers more to the right and below, and an odd one is centred', () => {
    const grid = draw('...#', '...#', '...#');
    const places = (size) =>
      [0, 1, 2].flatMap((y) => [0, 1, 2].filter((x) => grid.fits(x, y, size)).map((x) => `${x},${y}`));
    expect(places(2)).toEqual(['0,0', '1,0', '0,1', '1,1']);
    expect(places(3)).toEqual(['1,1']);
  });

  test('cells and positions convert both ways', () => {
    expect([1, 2, 3, 4].map((size) => centreOfCell(3, size))).toEqual([3.5, 4, 3.5, 4]);
    expect([3, 3.99, 4].map((position) => cellAt(position))).toEqual([3, 3, 4]);
    expect([3.49, 3.5, 4.49].map((position) => cellAt(position, 2))).toEqual([2, 3, 3]);
    expect([0, 0.5, 0.51, 1.2].map(sizeForRadius)).toEqual([1, 1, 2, 3]);
  });
});

test('the cells are copied, even from a view into a larger buffer', () => {
  const blocked = new Uint8Array(new ArrayBuffer(16), 3, 7);
  const grid = new NavGrid(7, 1, blocked);
  blocked[6] = 9;
  expect(grid.isBlocked(6, 0)).toBe(false);
  grid.sync(blocked);
  expect([-1, 5, 6, 7].map((x) => grid.isBlocked(x, 0))).toEqual([true, false, true, true]);
});

test.each([
  [() => new NavGrid(0, 2, new Uint8Array(0)), 'from 1 to 4096, not 0 and 2'],
  [() => new NavGrid(2, 2, [0, 0, 0, 0]), 'must be a Uint8Array'],
  [() => new NavGrid(2, 3, new Uint8Array(4)), 'has 4 cells. Give 6'],
  [() => draw('..').sync(new Uint8Array(3)), 'has 3 cells. Give 2'],
  [() => draw('..').setBlocked(2, 0, true), 'Cells run from 0, 0 to 1, 0'],
  [() => draw('..').findPath(0, 0, 1.5, 0), '1.5, 0 is not a cell'],
  [() => draw('..').nearestOpen(Number.NaN, 0), 'NaN, 0 is not a cell'],
  [() => draw('..').findPath(0, 0, 1, 0, 0.8), 'size must be a whole number'],
  [() => draw('..').hasLine(0, 0, Number.NaN, 0), 'finite ends'],
  [() => draw('..').hasLine(0, 0, 1, 0, -1), 'radius of 0 or more'],
])('a bad argument is named (%#)', (call, message) => {
  expect(call).toThrow(message);
});
