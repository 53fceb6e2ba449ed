import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../sim/random.ts';
import { Fog } from './fog.ts';

const viewer = fc.record({
  x: fc.integer({ min: -40, max: 320 }).map((quarters) => quarters / 4),
  y: fc.integer({ min: -40, max: 100 }).map((quarters) => quarters / 4),
  radius: fc.constantFrom(-1, 0, 1, 1.5, 5, 9, 9.7, 15.99, 16, 35, Infinity),
  level: fc.constantFrom(-1, 0, 1, 2, 7, undefined),
});
const turns = fc.array(fc.tuple(fc.nat(7), fc.array(viewer, { maxLength: 5 })), {
  minLength: 1,
  maxLength: 4,
});

test('commits agree with a look at every cell, whatever the grids held', () => {
  const sides = fc.tuple(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 16 }));
  const agrees = fc.property(sides, fc.boolean(), turns, fc.nat(), ([width, height], hilly, turns, seed) => {
    const random = createRandom(seed);
    const noise = (length: number, bits: number) => new Uint8Array(length).map(() => random.uint32() & bits);
    const levels = noise(width * height, hilly ? 3 : 0);
    const fog = new Fog(width, height, hilly ? levels : undefined);
    // A world's grids may start at any byte of its buffer.
    const visible = noise(width * height + 1, seed % 2 ? 255 : 0).subarray(1);
    const explored = noise(width * height + 3, 0x55).subarray(3);
    for (const [team, viewers] of turns) {
      const seen = levels.map((ground, cell) => {
        const isSeen = viewers.some(({ x, y, radius, level = Infinity }) => {
          const dx = (cell % width) - Math.floor(x);
          const dy = Math.floor(cell / width) - Math.floor(y);
          return Math.sqrt(dx * dx + dy * dy) <= radius && ground <= level;
        });
        return isSeen ? 1 << team : 0;
      });
      const expected = [
        visible.map((bits, cell) => (bits & ~(1 << team)) | seen[cell]).join(),
        explored.map((bits, cell) => bits | seen[cell]).join(),
      ];
      for (const { x, y, radius, level } of viewers) fog.reveal(x, y, radius, level);
      fog.commit(team, visible, explored);
      expect([visible.join(), explored.join()]).toEqual(expected);
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 200 });
});

test('bad sizes and teams are refused', () => {
  const cells = new Uint8Array(12);
  expect(() => new Fog(2.5, 4)).toThrow('whole width and height');
  expect(() => new Fog(4, 4, cells)).toThrow('"levels" has 12 cells, but a fog of 4 by 4 needs 16.');
  expect(() => new Fog(4, 3).commit(0, cells, new Uint8Array(9))).toThrow('"explored" has 9 cells');
  expect(() => new Fog(4, 3).commit(8, cells, cells)).toThrow('none for 8');
});
