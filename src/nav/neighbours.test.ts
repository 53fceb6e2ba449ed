import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NONE } from '../sim/fields.ts';
import { Neighbours } from './neighbours.ts';

// Halves make ties and exact hits common, and the range reaches well outside the area.
const coordinate = fc.integer({ min: -16, max: 56 }).map((halves) => halves / 2);
const crowd = fc.array(fc.record({ x: coordinate, y: coordinate, group: fc.constantFrom(0, 1, 2, 30) }), {
  maxLength: 80,
  size: 'max',
});
const query = fc.record({
  x: coordinate,
  y: coordinate,
  radius: fc.constantFrom(-1, 0, 0.5, 2.5, 5, 8, 40, Infinity),
  mask: fc.constantFrom(-1, 0, 1, 6, ~1, 1 << 30),
});

test('within and nearest agree with a look at every entity, rebuild after rebuild', () => {
  const rounds = fc.array(fc.tuple(crowd, fc.array(query)), { minLength: 1, maxLength: 3 });
  const agrees = fc.property(fc.constantFrom(1, 3, 4, 50), rounds, (cellSize, rounds) => {
    const neighbours = new Neighbours(20, 14, cellSize);
    for (const [units, queries] of rounds) {
      const listed = [...units.keys()].filter((entity) => entity % 5 !== 4);
      neighbours.rebuild(
        listed,
        Float32Array.from(units, (unit) => unit.x),
        Float32Array.from(units, (unit) => unit.y),
        Uint8Array.from(units, (unit) => unit.group),
      );
      for (const { x, y, radius, mask } of queries) {
        const distance = (entity: number) =>
          Math.sqrt((units[entity].x - x) ** 2 + (units[entity].y - y) ** 2);
        const near = listed.filter(
          (entity) => distance(entity) <= radius && mask & (1 << units[entity].group),
        );
        const count = neighbours.within(x, y, radius, mask);
        expect([...neighbours.found.slice(0, count).sort()]).toEqual(near);

        const isOdd = (entity: number) => entity % 2 === 1;
        near.sort((a, b) => distance(a) - distance(b));
        expect(neighbours.nearest(x, y, radius, mask)).toBe(near[0] ?? NONE);
        expect(neighbours.nearest(x, y, radius, mask, isOdd)).toBe(near.find(isOdd) ?? NONE);
      }
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 150 });
});

test('the order of what is found owes nothing to earlier rebuilds', () => {
  const x = Float32Array.of(9, 1, 9, 1, 5);
  const y = Float32Array.of(9, 1, 9, 1, 1);
  const neighbours = new Neighbours(10, 10, 4);
  neighbours.rebuild([4, 3, 2], y, x);
  neighbours.rebuild([0, 1, 2, 3, 4], x, y);
  expect([...neighbours.found.slice(0, neighbours.within(5, 5, 9))]).toEqual([1, 3, 4, 0, 2]);
});

test('bad sizes and groups are refused', () => {
  expect(() => new Neighbours(10, 10, 0)).toThrow('above zero, not 10, 10 and 0');
  const at = Float32Array.of(1);
  expect(() => new Neighbours(10, 10, 2).rebuild([0], at, at, Uint8Array.of(31))).toThrow('in group 31');
});
