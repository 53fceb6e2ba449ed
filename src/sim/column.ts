import { lowestBit } from './bitset.ts';
import type { Entities } from './entities.ts';
import { type Field, type List, NONE } from './fields.ts';
import { Cells, type Memory } from './memory.ts';
import { fromNumber, toNumber } from './values.ts';

/** One field's storage for every row of a table. A list or text takes `capacity` cells a row. */
export class Column {
  readonly name: string;
  /** `component.field`, for messages. */
  readonly path: string;
  readonly field: Field;
  /** The field of one cell: the item's for a list or text. */
  readonly cell: Field;
  readonly cells: Cells;
  /** Each row's length, for a list or text. */
  readonly lengths: Uint16Array | undefined;
  /** Whether a row is one number, stored as it is. */
  readonly isPlain: boolean;
  readonly rows: number;
  readonly entities: Entities;
  private readonly lists: List<unknown>[] = [];

  constructor(memory: Memory, entities: Entities, table: string, name: string, field: Field, rows: number) {
    this.name = name;
    this.path = `${table}.${name}`;
    this.field = field;
    this.cell = field.item ?? field;
    this.isPlain = !field.item && field.kind !== 'entity';
    this.rows = rows;
    this.entities = entities;
    this.cells = new Cells(memory, field.storage, rows * (field.capacity || 1));
    this.lengths = field.item && memory.take('u16', rows);
  }

  /** A cell as a number. An entity reference gives its id, or `NONE`. */
  read(index: number): number {
    const stored = this.cells.read(index);
    return this.cell.kind === 'entity' ? this.entities.resolve(stored) : stored;
  }

  write(index: number, value: number): void {
    this.cells.write(index, this.cell.kind === 'entity' ? this.entities.referTo(value) : value);
  }

  get(row: number): unknown {
    this.checkRow(row);
    if (!this.lengths) return fromNumber(this.field, this.read(row));
    this.lists[row] ??= new StoredList(this, this.lengths, row);
    const list = this.lists[row];
    return this.field.kind === 'text' ? String.fromCharCode(...(list as List<number>)) : list;
  }

  set(row: number, value: unknown): void {
    this.checkRow(row);
    if (this.lengths) this.setItems(row, this.lengths, value as string | Iterable<unknown>);
    else this.write(row, toNumber(this.field, value));
  }

  clear(row: number): void {
    if (this.lengths) this.resize(row, 0);
    else this.cells.write(row, 0);
  }

  /** Clears the rows that `mask` marks among the 32 from `first`. */
  clearMany(first: number, mask: number): void {
    if (mask === -1 && !this.lengths) this.cells.array.fill(0, first, first + 32);
    else for (let bits = mask; bits !== 0; bits &= bits - 1) this.clear(first + lowestBit(bits));
  }

  /** Sets a list's length, zeroing what it drops so that equal lists have equal bytes. */
  resize(row: number, length: number): void {
    const lengths = this.lengths as Uint16Array;
    for (let at = length; at < lengths[row]; at++) this.cells.write(row * this.field.capacity + at, 0);
    lengths[row] = length;
  }

  /** Copies a row from the same column of another world. */
  copyRow(row: number, source: Column, sourceRow: number): void {
    const width = this.field.capacity || 1;
    const length = source.lengths ? source.lengths[sourceRow] : 1;
    if (this.lengths) this.resize(row, length);
    for (let at = 0; at < length; at++) {
      this.cells.write(row * width + at, source.cells.read(sourceRow * width + at));
    }
  }

  private setItems(row: number, lengths: Uint16Array, value: string | Iterable<unknown>): void {
    const { capacity } = this.field;
    const items = typeof value === 'string' ? value.split('').map((unit) => unit.charCodeAt(0)) : [...value];
    if (items.length > capacity) {
      throw new RangeError(`${this.path} holds at most ${capacity} items, and was given ${items.length}`);
    }
    this.resize(row, items.length);
    for (let at = 0; at < lengths[row]; at++) this.write(row * capacity + at, toNumber(this.cell, items[at]));
  }

  private checkRow(row: number): void {
    if (!(row >= 0 && row < this.rows)) throw new RangeError(`${this.path} has no entity ${row}`);
  }
}

class StoredList implements List<unknown> {
  readonly capacity: number;
  private readonly column: Column;
  private readonly lengths: Uint16Array;
  private readonly row: number;

  constructor(column: Column, lengths: Uint16Array, row: number) {
    this.capacity = column.field.capacity;
    this.column = column;
    this.lengths = lengths;
    this.row = row;
  }

  get length(): number {
    return this.lengths[this.row];
  }

  get(index: number): unknown {
    return fromNumber(this.column.cell, this.column.read(this.cellOf(index)));
  }

  set(index: number, item: unknown): void {
    this.column.write(this.cellOf(index), toNumber(this.column.cell, item));
  }

  push(item: unknown): boolean {
    if (this.length === this.capacity) return false;
    this.set(this.lengths[this.row]++, item);
    return true;
  }

  removeAt(index: number): unknown {
    const removed = this.get(index);
    const start = this.row * this.capacity;
    this.column.cells.array.copyWithin(start + index, start + index + 1, start + this.length);
    this.column.resize(this.row, this.length - 1);
    return removed;
  }

  clear(): void {
    this.column.resize(this.row, 0);
  }

  *[Symbol.iterator](): Iterator<unknown> {
    for (let index = 0; index < this.length; index++) yield this.get(index);
  }

  private cellOf(index: number): number {
    if (index >= 0 && index < this.length) return this.row * this.capacity + index;
    throw new RangeError(`${this.column.path} has ${this.length} items, so none at ${index}`);
  }
}

/** What rules see of a column: the typed array itself where a number says it all. */
export function exposeColumn(column: Column): unknown {
  if (column.isPlain) return column.cells.array;
  return column.field.kind === 'entity' ? new References(column) : column;
}

/** Hot loops read these for every entity, and most refer to nothing. That takes one load here. */
class References {
  private readonly column: Column;
  private readonly stored: Float64Array;
  private readonly entities: Entities;

  constructor(column: Column) {
    this.column = column;
    this.entities = column.entities;
    this.stored = column.cells.array as Float64Array;
  }

  get(row: number): unknown {
    const reference = this.stored[row];
    if (reference === 0) return NONE;
    // Only a row that does not exist is neither, and the column says so.
    return reference > 0 ? this.entities.resolve(reference) : this.column.get(row);
  }

  set(row: number, entity: unknown): void {
    this.column.set(row, entity);
  }
}

const ROW = Symbol('row');
type RowRecord = { readonly [ROW]: number };

/**
 * Gives each row as an object whose properties read and write the columns. A table's rows share their accessors
 * and a prototype of their own, without which V8 would keep each one as a slow dictionary.
 */
export function rowExposer(columns: readonly Column[]): (row: number) => object {
  const prototype = {};
  const accessors: PropertyDescriptorMap = {};
  for (const column of columns) {
    accessors[column.name] = {
      enumerable: true,
      get(this: RowRecord) {
        return column.get(this[ROW]);
      },
      set(this: RowRecord, value: unknown) {
        column.set(this[ROW], value);
      },
    };
  }
  return (row) => Object.seal(Object.create(prototype, { ...accessors, [ROW]: { value: row } }));
}
