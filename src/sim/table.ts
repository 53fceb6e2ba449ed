import {
  type Bitset,
  clearBit,
  firstClearBit,
  hasBit,
  lowestBit,
  SparseBitset,
  setBit,
  wordsFor,
} from './bitset.ts';
import { Column, exposeColumn, rowExposer } from './column.ts';
import type { Entities } from './entities.ts';
import type { Entity } from './fields.ts';
import type { Cells, Memory } from './memory.ts';
import type { Component } from './schema.ts';
import type { Struct } from './values.ts';

/** A side table's rows: which are taken, and which one each entity has. */
interface SideRows {
  readonly capacity: number;
  readonly used: Bitset;
  readonly ofEntity: Uint16Array;
}

function takeRow({ used, ofEntity }: SideRows, entity: Entity): void {
  ofEntity[entity] = firstClearBit(used, 0);
  setBit(used, ofEntity[entity]);
}

/** One component's storage. An entity's row is its id, except in a side table. */
export class Table {
  readonly name: string;
  readonly component: Component;
  readonly members: Bitset;
  readonly columns: readonly Column[];
  readonly side: SideRows | undefined;
  /** Those that lose the component when the running system ends. */
  readonly removing: SparseBitset;
  /** What rules know as `world[name]`. */
  readonly exposed: object;
  /** The columns again, split so that `insert` reaches the plain ones in one hop. */
  private readonly plainNames: readonly string[];
  private readonly plainCells: readonly Cells[];
  private readonly otherColumns: readonly Column[];
  private readonly columnsByName: ReadonlyMap<string, Column>;

  constructor(memory: Memory, entities: Entities, name: string, component: Component, sideCapacity?: number) {
    const rows = sideCapacity ?? entities.capacity;
    this.name = name;
    this.component = component;
    this.members = memory.take('i32', wordsFor(entities.capacity));
    this.removing = new SparseBitset(entities.capacity);
    this.side =
      sideCapacity === undefined
        ? undefined
        : {
            capacity: rows,
            used: memory.take('i32', wordsFor(rows)),
            ofEntity: memory.take('u16', entities.capacity),
          };
    this.columns = Object.entries(component.fields).map(
      ([fieldName, field]) => new Column(memory, entities, name, fieldName, field, rows),
    );
    const plain = this.columns.filter(({ isPlain }) => isPlain);
    this.plainNames = plain.map((column) => column.name);
    this.plainCells = plain.map((column) => column.cells);
    this.otherColumns = this.columns.filter(({ isPlain }) => !isPlain);
    this.columnsByName = new Map(this.columns.map((column) => [column.name, column]));
    this.exposed = this.side
      ? this.exposeRows()
      : Object.fromEntries(this.columns.map((column) => [column.name, exposeColumn(column)]));
  }

  has(entity: Entity): boolean {
    return hasBit(this.members, entity);
  }

  rowOf(entity: Entity): number {
    return this.side === undefined ? entity : this.side.ofEntity[entity];
  }

  get isFull(): boolean {
    return this.side !== undefined && firstClearBit(this.side.used, 0) >= this.side.capacity;
  }

  /** Sets the given fields. The rest are zero, unless the entity is keeping a row. The table must have room. */
  insert(entity: Entity, values?: Struct): void {
    const isFresh = this.admit(entity);
    const row = this.rowOf(entity);
    if (values !== undefined) this.fill(row, values, isFresh);
    else if (isFresh) this.clearFrom(0, row);
  }

  /** Takes the component, at once, from the entities that `mask` marks in one word of `members`. */
  drop(word: number, mask: number): void {
    const { side, columns } = this;
    const dropped = mask & this.members[word];
    if (dropped === 0) return;
    this.members[word] &= ~mask;
    if (!side) {
      for (const column of columns) column.clearMany(word * 32, dropped);
      return;
    }
    for (let bits = dropped; bits !== 0; bits &= bits - 1) {
      const entity = word * 32 + lowestBit(bits);
      for (const column of columns) column.clear(side.ofEntity[entity]);
      clearBit(side.used, side.ofEntity[entity]);
      side.ofEntity[entity] = 0;
    }
  }

  columnNamed(name: string): Column {
    const column = this.columnsByName.get(name);
    if (column) return column;
    throw new Error(`"${this.name}" has no field "${name}". It has: ${Object.keys(this.component.fields)}`);
  }

  /** Makes the entity a member, and returns whether its row starts afresh. */
  private admit(entity: Entity): boolean {
    const { members, side } = this;
    const before = members[entity >>> 5];
    if ((before & (1 << entity)) !== 0) return this.cancelRemoval(entity);
    members[entity >>> 5] = before | (1 << entity);
    if (side !== undefined) takeRow(side, entity);
    return true;
  }

  private cancelRemoval(entity: Entity): boolean {
    const wasLeaving = hasBit(this.removing.bits, entity);
    clearBit(this.removing.bits, entity);
    return wasLeaving;
  }

  /** Values are nearly always numbers in the declared order. Those need no lookup, and no zeroing first. */
  private fill(row: number, values: Struct, isFresh: boolean): void {
    const { plainNames, plainCells } = this;
    let done = 0;
    let isUsual = true;
    for (const name in values) {
      const value = values[name];
      isUsual = done < plainNames.length && plainNames[done] === name && typeof value === 'number';
      if (!isUsual) break;
      plainCells[done++].write(row, value as number);
    }
    if (isFresh) this.clearFrom(done, row);
    if (isUsual) return;
    for (const name in values) if (values[name] !== undefined) this.columnNamed(name).set(row, values[name]);
  }

  /** Zeroes a row, but for its first few plain fields. */
  private clearFrom(firstPlain: number, row: number): void {
    const { plainCells, otherColumns } = this;
    for (let at = firstPlain; at < plainCells.length; at++) plainCells[at].write(row, 0);
    for (let at = 0; at < otherColumns.length; at++) otherColumns[at].clear(row);
  }

  private exposeRows(): object {
    const records: object[] = [];
    const expose = rowExposer(this.columns);
    return {
      get: (entity: Entity): object => {
        if (!this.has(entity)) throw new Error(`Entity ${entity} has no "${this.name}". Ask world.has first`);
        const row = this.rowOf(entity);
        records[row] ??= expose(row);
        return records[row];
      },
    };
  }
}
