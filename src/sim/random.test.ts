import { expect, test } from 'vitest';
import { hashWords } from './hash.ts';
import { createRandom } from './random.ts';

test('a seed gives one sequence, and its neighbour another', () => {
  const draw = (seed) => createRandom(seed).shuffled(Array(20).keys());
  expect(draw(7)).toEqual(draw('7'));
  expect(draw(7)).not.toEqual(draw(8));
});

test('int and shuffled are even', () => {
  const random = createRandom(1);
  const counts = new Map();
  for (let draw = 0; draw < 60_000; draw++) {
    for (const key of [random.int(-2, 3), random.shuffled('abc').join('')])
      counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(12);
  for (const count of counts.values()) expect(Math.abs(count - 10_000)).toBeLessThan(400);
});

test("the hash is xxHash32's", () => {
  const hash = (text, seed) => hashWords(new Int32Array(new TextEncoder().encode(text).buffer), seed);
  expect([hash(''), hash('tick'), hash('The state is one buffer, by schema. ', 7)]).toEqual([
    0x2cc5d05, 0xb27eca32, 0x54227d9a,
  ]);
});
