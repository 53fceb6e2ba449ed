import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Shelves } from './shelves.ts';

const PAGE = 60;
const side = fc.integer({ min: 1, max: PAGE });

test('what is held never overlaps or leaves the atlas, however often its pages are filled again', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side), { minLength: 60, maxLength: 90 }), (sizes) => {
      let held = [];
      const shelves = new Shelves(2, PAGE, (page) => {
        held = held.filter((it) => it.page !== page);
      });
      for (const [width, height] of sizes) {
        const { page, x, y } = shelves.take(width, height);
        const [right, bottom] = [x + width, y + height];
        expect(Math.max(right, bottom)).toBeLessThanOrEqual(2 * PAGE);
        expect(held.some((it) => x < it.right && it.x < right && y < it.bottom && it.y < bottom)).toBe(false);
        held.push({ page, x, y, right, bottom });
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('the oldest page is emptied, and only once all are full', () => {
  const shelves = new Shelves(2, 64, (page) => emptied.push(page));
  const emptied = [];
  for (let taken = 0; taken < 16; taken++) shelves.take(32, 32);
  expect(emptied).not.toContain(0);
  expect(shelves.take(32, 32)).toEqual({ page: 0, x: 0, y: 0 });
  expect(emptied.at(-1)).toBe(0);
});
