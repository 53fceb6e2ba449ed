import type { Column } from '../../sim/column.ts';
import type { Field } from '../../sim/fields.ts';
import { asSent, fromCode, toCode } from '../../sim/values.ts';
import { type BitReader, type BitWriter, bitsFor } from '../wire/bits.ts';
import { type CellCodec, cellCodec, NumberCodec } from '../wire/number-codec.ts';

/**
 * How a column's floats travel: rounded to their steps, or with every bit. `unless rounded` is for a column that another
 * layer carries rounded, and holds `AS_ROUNDED`, which never changes, while that loses nothing.
 */
export type Precision = 'rounded' | 'exact' | 'unless rounded';
const AS_ROUNDED = Infinity;
const GRAINS_PER_STEP = 128;

/**
 * Carries one column from the server's world, the truth, into a belief: the server's copy of what clients
 * have, or a client's mirror. Both ends keep their belief through this class, so they cannot drift apart.
 */
export class ColumnCodec {
  readonly belief: Column;
  private readonly cell: Field;
  private readonly number: NumberCodec;
  private readonly item: CellCodec;
  private readonly skipsRounded: boolean;

  constructor(belief: Column, entities: number, precision: Precision = 'rounded') {
    const isRounded = belief.cell.kind === 'float' || belief.cell.kind === 'angle';
    const cell: Field =
      precision !== 'rounded' && isRounded ? { ...belief.cell, kind: 'float', step: 0 } : belief.cell;
    this.belief = belief;
    this.cell = cell;
    this.skipsRounded = precision === 'unless rounded' && belief.isPlain;
    const grain = this.skipsRounded ? belief.cell.step / GRAINS_PER_STEP : 0;
    this.number = new NumberCodec(belief.path, cell, { entities, grain });
    this.item =
      belief.field.kind === 'text' ? cellCodec(belief.path, belief.field, { entities }) : this.number;
  }

  trueCode(truth: Column, index: number): number {
    const value = truth.read(index);
    if (this.skipsRounded && Object.is(asSent(truth.field, value), value)) return AS_ROUNDED;
    return this.cell.kind === 'bool' ? Math.min(value, 1) : toCode(this.cell, value);
  }

  /** Whether the other layer's value is the exact one. */
  isAsRounded(row: number): boolean {
    return this.skipsRounded && this.belief.cells.read(row) === AS_ROUNDED;
  }

  /** A belief has no generations, so an entity's code there is its reference. */
  believedCode(index: number): number {
    const stored = this.belief.cells.read(index);
    return this.cell.kind === 'entity' ? stored : toCode(this.cell, stored);
  }

  believe(index: number, code: number): void {
    this.belief.cells.write(index, this.cell.kind === 'entity' ? code : fromCode(this.cell, code));
  }

  differs(truth: Column, truthRow: number, row: number): boolean {
    const { lengths, field } = this.belief;
    if (!lengths) return this.trueCode(truth, truthRow) !== this.believedCode(row);
    if (truth.lengths?.[truthRow] !== lengths[row]) return true;
    for (let at = 0; at < lengths[row]; at++) {
      const code = this.trueCode(truth, truthRow * field.capacity + at);
      if (code !== this.believedCode(row * field.capacity + at)) return true;
    }
    return false;
  }

  /** Makes the belief the truth, as the wire would round it. */
  adopt(truth: Column, truthRow: number, row: number): void {
    const width = truth.field.capacity || 1;
    const length = truth.lengths ? truth.lengths[truthRow] : 1;
    if (truth.lengths) this.belief.resize(row, length);
    for (let at = 0; at < length; at++)
      this.believe(row * width + at, this.trueCode(truth, truthRow * width + at));
  }

  writeWhole(writer: BitWriter, row: number): void {
    const { lengths, field } = this.belief;
    if (lengths) writer.write(lengths[row], bitsFor(field.capacity + 1));
    for (let at = 0; at < (lengths ? lengths[row] : 1); at++) {
      this.item.write(writer, this.believedCode(row * (field.capacity || 1) + at));
    }
  }

  readWhole(reader: BitReader, row: number): void {
    const { lengths, field, path } = this.belief;
    if (lengths) this.belief.resize(row, reader.below(field.capacity + 1, path));
    for (let at = 0; at < (lengths ? lengths[row] : 1); at++) {
      this.believe(row * (field.capacity || 1) + at, this.item.read(reader));
    }
  }

  /** Writes the truth as a change from the belief, and adopts it. */
  writeChange(writer: BitWriter, truth: Column, truthRow: number, row: number): void {
    const base = this.believedCode(row);
    this.adopt(truth, truthRow, row);
    if (this.belief.lengths) this.writeWhole(writer, row);
    else this.number.writeFrom(writer, base, this.trueCode(truth, truthRow));
  }

  readChange(reader: BitReader, row: number): void {
    if (this.belief.lengths) this.readWhole(reader, row);
    else this.believe(row, this.number.readFrom(reader, this.believedCode(row)));
  }
}

/** The columns of one row that travel together. A change is a flag for each, and the values that differ. */
export class RowCodec {
  readonly columns: readonly ColumnCodec[];

  constructor(beliefs: readonly Column[], entities: number, precision?: Precision) {
    this.columns = beliefs.map((column) => new ColumnCodec(column, entities, precision));
  }

  differs(truths: readonly Column[], truthRow: number, row: number): boolean {
    const { columns } = this;
    for (let at = 0; at < columns.length; at++)
      if (columns[at].differs(truths[at], truthRow, row)) return true;
    return false;
  }

  adopt(truths: readonly Column[], truthRow: number, row: number): void {
    for (let at = 0; at < this.columns.length; at++) this.columns[at].adopt(truths[at], truthRow, row);
  }

  writeWhole(writer: BitWriter, row: number): void {
    for (const column of this.columns) column.writeWhole(writer, row);
  }

  readWhole(reader: BitReader, row: number): void {
    for (const column of this.columns) column.readWhole(reader, row);
  }

  writeChanges(writer: BitWriter, truths: readonly Column[], truthRow: number, row: number): void {
    for (let at = 0; at < this.columns.length; at++) {
      const column = this.columns[at];
      if (writer.flag(column.differs(truths[at], truthRow, row))) {
        column.writeChange(writer, truths[at], truthRow, row);
      }
    }
  }

  readChanges(reader: BitReader, row: number): void {
    for (const column of this.columns) if (reader.flag()) column.readChange(reader, row);
  }

  /** Rounds an extrapolated row to the wire's steps, so that it can be sent whole without loss. */
  snap(row: number): void {
    for (const column of this.columns) column.believe(row, column.believedCode(row));
  }
}
