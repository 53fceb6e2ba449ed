/** A set of small whole numbers, 32 to a word. */
export type Bitset = Int32Array;

export const wordsFor = (size: number): number => (size + 31) >>> 5;
export const createBitset = (size: number): Bitset => new Int32Array(wordsFor(size));
export const hasBit = (set: Bitset, index: number): boolean => (set[index >>> 5] & (1 << index)) !== 0;
/** The position of the lowest set bit. With `word &= word - 1`, it walks a word in ascending order. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function setBit(set: Bitset, index: number): void {
  set[index >>> 5] |= 1 << index;
}

export function clearBit(set: Bitset, index: number): void {
  set[index >>> 5] &= ~(1 << index);
}

export function forEachBit(set: Bitset, visit: (index: number) => void): void {
  for (let word = 0; word < set.length; word++) {
    for (let bits = set[word]; bits !== 0; bits &= bits - 1) visit(word * 32 + lowestBit(bits));
  }
}

/** The lowest number that is not in the set, looking from `fromWord` on. It may be past the set's size. */
export function firstClearBit(set: Bitset, fromWord: number): number {
  let word = fromWord;
  while (word < set.length && set[word] === -1) word++;
  return word * 32 + (word < set.length ? lowestBit(~set[word]) : 0);
}

/** A bitset that remembers which words it touched, so that draining it costs only what was added. */
export class SparseBitset {
  readonly bits: Bitset;
  readonly words: number[] = [];

  constructor(size: number) {
    this.bits = createBitset(size);
  }

  add(index: number): void {
    const word = index >>> 5;
    const before = this.bits[word];
    if (before === 0) this.words.push(word);
    this.bits[word] = before | (1 << index);
  }

  clear(): void {
    while (this.words.length > 0) this.bits[this.words.pop() as number] = 0;
  }
}
