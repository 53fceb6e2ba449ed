import { expect, test } from 'vitest';
import { compare } from './rows.ts';

test('the ratio is the median of the rounds, not the ratio of the medians', () => {
  const label = { case: 'work', unit: 'ms', peerName: 'peer' };
  expect(compare(label, [1, 2, 10], [3, 20, 20])).toEqual({ ...label, ours: 2, peer: 20, ratio: 3 });
  expect(compare(label, [1, 1], [2, 4]).ratio).toBe(3);
});
