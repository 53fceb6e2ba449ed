import { expect, test } from 'vitest';
import { createRandom } from '../../sim/random.ts';
import { changedPixels } from './compare.ts';

const SIDE = 32;

function picture(levelAt) {
  const data = new Uint8Array(4 * SIDE * SIDE).map((_, at) =>
    at % 4 === 3 ? 255 : levelAt((at >> 2) % SIDE, Math.floor(at / 4 / SIDE)),
  );
  return { width: SIDE, height: SIDE, data };
}

const disc =
  (centre, level = 220) =>
  (x, y) =>
    40 + (level - 40) * Math.max(0, Math.min(1, 8.5 - Math.hypot(x - centre, y - 16)));
const stripes = (level) => (x) => (x % 3 === 0 ? level : 20);
const count = (before, after) => changedPixels(picture(before), picture(after)).filter(Boolean).length;

test("a rasteriser's noise is no change", () => {
  const random = createRandom(1);
  expect(count(disc(16), (x, y) => Math.round(disc(16)(x, y)) + random.int(-2, 2))).toBe(0);
  expect(count(disc(16), disc(16.1))).toBe(0);
});

test.each([
  ['a shape moved by one pixel', disc(16), disc(17)],
  ['a faint shape moved by one pixel', disc(16, 52), disc(17, 52)],
  ['a shape a little darker', disc(16), disc(16, 215)],
  ['thin lines in another colour', stripes(240), stripes(225)],
  ['one new pixel', disc(16), (x, y) => (x === 0 && y === 0 ? 46 : disc(16)(x, y))],
])('%s is a change, either way round', (_, before, after) => {
  expect(count(before, after)).toBeGreaterThan(0);
  expect(count(after, before)).toBe(count(before, after));
});
