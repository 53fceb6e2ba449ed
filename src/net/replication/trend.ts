import type { Field } from '../../sim/fields.ts';
import { codeCount } from '../../sim/values.ts';
import { type BitReader, type BitWriter, unzigzag, zigzag } from '../wire/bits.ts';

/** A small number takes this many bits at most, after as many flags. One more flag says that it is not small. */
const MAX_WIDTH = 4;

const isSmall = (signed: number): boolean => Math.abs(signed) < 1 << MAX_WIDTH;

/** 1 bit for 0, 3 for 1 or -1, and 2 more for each doubling. Returns false if it only said that it is too large. */
export function writeSmall(writer: BitWriter, signed: number): boolean {
  const code = zigzag(signed) + 1;
  const width = isSmall(signed) ? 31 - Math.clz32(code) : MAX_WIDTH + 1;
  writer.write((1 << width) - 1, width);
  if (width <= MAX_WIDTH) writer.write((code - (1 << width)) << 1, width + 1);
  return width <= MAX_WIDTH;
}

export function readSmall(reader: BitReader): number | undefined {
  let width = 0;
  while (reader.flag()) if (++width > MAX_WIDTH) return undefined;
  return unzigzag((1 << width) + reader.read(width) - 1);
}

/** Each row's last change of one column, in steps, which both ends keep. The next is sent as its difference from that. */
export class Trends {
  readonly steps: Int8Array;
  /** How many codes an angle wraps round after, and otherwise 0. */
  private readonly turn: number;

  constructor(field: Field, rows: number) {
    this.steps = new Int8Array(rows);
    this.turn = field.kind === 'angle' ? codeCount(field) : 0;
  }

  /** Gives nothing if the code was too far from the expected one, and follows in another form. */
  read(reader: BitReader, row: number, base: number): number | undefined {
    const surprise = readSmall(reader);
    if (surprise === undefined) return undefined;
    const code = base + this.steps[row] + surprise;
    return this.turn ? code - Math.floor(code / this.turn) * this.turn : code;
  }

  /** A jump sets no trend. */
  note(row: number, base: number, code: number): void {
    const change = this.wrap(code - base);
    this.steps[row] = isSmall(change) ? change : 0;
  }

  /** The short way round. */
  wrap(steps: number): number {
    return this.turn ? steps - Math.round(steps / this.turn) * this.turn : steps;
  }
}
