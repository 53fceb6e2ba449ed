import type { Field } from '../../sim/fields.ts';
import { canStray, codeCount } from '../../sim/values.ts';
import { type BitReader, type BitWriter, bitsFor, unzigzag, WireError, zigzag } from './bits.ts';

/** Below this many bits, a difference would save too little to pay for its flag. */
const MIN_BITS_FOR_DELTA = 8;

/** An exact float's small change, in grains. */
const GRAIN_BITS = 12;

export interface CodecSettings {
  /** The world's capacity, which sizes entity ids. */
  entities: number;
  /** For what clients send: a value outside its range is an error. */
  strict?: boolean;
  /** For an exact float: a change by a whole number of these is short. */
  grain?: number;
}

/** Writes and reads one field's codes (see `toCode`) in as few bits as its range allows. */
export class NumberCodec {
  private readonly path: string;
  private readonly exact: 'f32' | 'f64' | undefined;
  private readonly count: number;
  /** Whether the code after the last announces one outside the range, in full. */
  private readonly escapes: boolean;
  private readonly bits: number;
  private readonly deltaBits: number;
  private readonly grain: number;

  constructor(path: string, field: Field, { entities, strict = false, grain }: CodecSettings) {
    this.path = path;
    this.exact = field.step > 0 ? undefined : field.storage === 'f64' ? 'f64' : 'f32';
    this.count = this.exact ? 0 : field.kind === 'entity' ? entities + 1 : codeCount(field);
    this.escapes = canStray(field) && !strict;
    this.bits = bitsFor(this.count + (this.escapes ? 1 : 0));
    this.deltaBits = grain ? GRAIN_BITS : this.bits >= MIN_BITS_FOR_DELTA ? Math.ceil(this.bits / 2) : 0;
    this.grain = grain || 1;
  }

  write(writer: BitWriter, code: number): void {
    if (this.exact) {
      writer[this.exact](code);
    } else if (code >= 0 && code < this.count) {
      writer.write(code, this.bits);
    } else if (this.escapes) {
      writer.write(this.count, this.bits);
      writer.f64(code);
    } else {
      throw new RangeError(`${this.path} is outside the range of its type`);
    }
  }

  read(reader: BitReader): number {
    if (this.exact) return reader[this.exact]();
    const code = reader.read(this.bits);
    if (code < this.count) return code;
    if (this.escapes && code === this.count) return reader.f64();
    throw new WireError(`${this.path} is out of range`);
  }

  /** For a reader that already has `base`. */
  writeFrom(writer: BitWriter, base: number, code: number): void {
    const grains = Math.round((code - base) / this.grain);
    const delta = zigzag(grains);
    const isShort = delta < 1 << this.deltaBits && base + grains * this.grain === code;
    if (this.deltaBits > 0 && writer.flag(isShort)) writer.write(delta, this.deltaBits);
    else this.write(writer, code);
  }

  readFrom(reader: BitReader, base: number): number {
    return this.deltaBits > 0 && reader.flag()
      ? base + unzigzag(reader.read(this.deltaBits)) * this.grain
      : this.read(reader);
  }
}

/** Writes and reads a text's UTF-16 units: one byte each for ASCII. */
const unitCodec = {
  write: (writer: BitWriter, unit: number): void => writer.varint(unit),
  read: (reader: BitReader): number => reader.varint() & 0xffff,
};

export type CellCodec = Pick<NumberCodec, 'write' | 'read'>;

export const cellCodec = (path: string, field: Field, settings: CodecSettings): CellCodec =>
  field.kind === 'text' ? unitCodec : new NumberCodec(path, field.item ?? field, settings);
