const PRIME_1 = 0x9e3779b1 | 0;
const PRIME_2 = 0x85ebca77 | 0;
const PRIME_3 = 0xc2b2ae3d | 0;
const PRIME_4 = 0x27d4eb2f;
const PRIME_5 = 0x165667b1;

const rotate = (word: number, by: number): number => (word << by) | (word >>> (32 - by));
const absorb = (lane: number, word: number): number =>
  Math.imul(rotate((lane + Math.imul(word, PRIME_2)) | 0, 13), PRIME_1);

/** xxHash32 of whole little-endian words. */
export function hashWords(words: Int32Array, seed = 0): number {
  const { length } = words;
  let hash = (seed + PRIME_5) | 0;
  let at = 0;
  if (length >= 4) {
    let a = (seed + PRIME_1 + PRIME_2) | 0;
    let b = (seed + PRIME_2) | 0;
    let c = seed | 0;
    let d = (seed - PRIME_1) | 0;
    for (; at < length - 3; at += 4) {
      a = absorb(a, words[at]);
      b = absorb(b, words[at + 1]);
      c = absorb(c, words[at + 2]);
      d = absorb(d, words[at + 3]);
    }
    hash = (rotate(a, 1) + rotate(b, 7) + rotate(c, 12) + rotate(d, 18)) | 0;
  }
  hash = (hash + length * 4) | 0;
  for (; at < length; at++) hash = Math.imul(rotate((hash + Math.imul(words[at], PRIME_3)) | 0, 17), PRIME_4);
  hash = Math.imul(hash ^ (hash >>> 15), PRIME_2);
  hash = Math.imul(hash ^ (hash >>> 13), PRIME_3);
  return (hash ^ (hash >>> 16)) >>> 0;
}

export function hashText(text: string, seed = 0): number {
  return hashWords(
    Int32Array.from({ length: text.length }, (_, at) => text.charCodeAt(at)),
    seed,
  );
}

/** A hash as people see it: 8 hex digits. */
export const hexOf = (hash: number): string => hash.toString(16).padStart(8, '0');
