import { expect, test } from 'vitest';
import { compress, decompress } from './compression.ts';

test('data must come to exactly the length that was claimed', () => {
  const packed = compress(new Uint8Array(1000).fill(7));
  expect(decompress(packed, 1000)).toEqual(new Uint8Array(1000).fill(7));
  for (const length of [10, 999, 1001]) expect(() => decompress(packed, length)).toThrow('damaged');
});
