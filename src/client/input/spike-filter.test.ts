import { expect, test } from 'vitest';
import { SpikeFilter } from './spike-filter.ts';

test.each([
  ['a lone spike is dropped', [3, 900, 4], [3, 4]],
  ['a spike and its rebound are dropped', [3, 900, -900, 4], [3, 4]],
  ['a flick from rest is kept whole', [2, 500, 700, 90], [2, 500, 700, 90]],
  ['a flick that gathers speed is never held', [60, 400, 2000], [60, 400, 2000]],
])('%s', (_, movements, kept) => {
  const filter = new SpikeFilter();
  expect(movements.flatMap((x, at) => filter.pass({ x, y: 0 }, at * 16)).map(({ x }) => x)).toEqual(kept);
});

test('a movement long after a spike does not vouch for it', () => {
  const filter = new SpikeFilter();
  filter.pass({ x: 900, y: 0 }, 0);
  expect(filter.pass({ x: 200, y: 0 }, 1000)).toEqual([{ x: 200, y: 0 }]);
});

test('a long turn is kept at five frames a second', () => {
  const filter = new SpikeFilter();
  const movements = [400, 600, 500];
  expect(movements.flatMap((x, at) => filter.pass({ x, y: 0 }, at * 200)).map(({ x }) => x)).toEqual(
    movements,
  );
});
