import { cellsBefore } from './footprint.ts';

/** The grid as its owner gave it: row by row, and nonzero where blocked. */
export interface Cells {
  readonly width: number;
  readonly height: number;
  readonly blocked: Uint8Array;
}

export function hasRoom({ width, height, blocked }: Cells, x: number, y: number, size: number): boolean {
  const left = x - cellsBefore(size);
  const top = y - cellsBefore(size);
  if (left < 0 || top < 0 || left + size > width || top + size > height) return false;
  for (let row = top; row < top + size; row++) {
    for (let column = left; column < left + size; column++) {
      if (blocked[row * width + column] !== 0) return false;
    }
  }
  return true;
}

/** The indices at which two arrays of one length differ. Nearly all match, so it compares four at a time. */
export function differences(known: Uint8Array, given: Uint8Array): number[] {
  const { length } = known;
  const knownWords = new DataView(known.buffer, known.byteOffset, length);
  const givenWords = new DataView(given.buffer, given.byteOffset, length);
  const indices: number[] = [];
  for (let word = 0; word < length; word += 4) {
    if (word + 4 <= length && knownWords.getInt32(word, true) === givenWords.getInt32(word, true)) continue;
    for (let index = word; index < Math.min(word + 4, length); index++) {
      if (known[index] !== given[index]) indices.push(index);
    }
  }
  return indices;
}
