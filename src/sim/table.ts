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
import { Column, exposeColumn, exposeRow } from './column.ts';
import type { Entities } from './entities.ts';
import type { Entity } from './fields.ts';
import type { Memory } from './memory.ts';
import type { Component } from './schema.ts';
import type { Struct } from './values.ts';

/** A side table's rows: which are taken, and which one each entity has. */
interface SideRows {
  readonly capacity: number;
  readonly used: Bitset;
  readonly ofEntity: Uint16Array;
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
    this.exposed = this.side
      ? this.exposeRows()
      : Object.fromEntries(this.columns.map((column) => [column.name, exposeColumn(column)]));
  }

  has(entity: Entity): boolean {
    return hasBit(this.members, entity);
  }

  rowOf(entity: Entity): number {
    return this.side ? this.side.ofEntity[entity] : entity;
  }

  get isFull(): boolean {
    return this.side !== undefined && firstClearBit(this.side.used, 0) >= this.side.capacity;
  }

  /** Gives the entity a row of zeros, unless it has one that it is keeping. The table must have room. */
  insert(entity: Entity): void {
    if (this.has(entity)) {
      if (!hasBit(this.removing.bits, entity)) return;
      clearBit(this.removing.bits, entity);
    } else {
      setBit(this.members, entity);
      if (this.side) {
        this.side.ofEntity[entity] = firstClearBit(this.side.used, 0);
        setBit(this.side.used, this.side.ofEntity[entity]);
      }
    }
    this.clearRow(this.rowOf(entity));
  }

  assign(entity: Entity, values: Struct): void {
    const { columns } = this;
    const row = this.rowOf(entity);
    let position = 0;
    for (const name in values) {
      // Values nearly always come in the declared order, which saves looking each one up.
      const guess = columns[position++];
      const column = guess !== undefined && guess.name === name ? guess : this.columnNamed(name);
      const value = values[name];
      if (typeof value === 'number' && !column.lengths) column.write(row, value);
      else if (value !== undefined) column.set(row, value);
    }
  }

  /** Takes the component, at once, from the entities that `mask` marks in one word of `members`. */
  drop(word: number, mask: number): void {
    for (let bits = mask & this.members[word]; bits !== 0; bits &= bits - 1) {
      const entity = word * 32 + lowestBit(bits);
      this.clearRow(this.rowOf(entity));
      if (this.side) {
        clearBit(this.side.used, this.side.ofEntity[entity]);
        this.side.ofEntity[entity] = 0;
      }
    }
    this.members[word] &= ~mask;
  }

  columnNamed(name: string): Column {
    const column = this.columns.find((candidate) => candidate.name === name);
    if (column) return column;
    throw new Error(`"${this.name}" has no field "${name}". It has: ${Object.keys(this.component.fields)}`);
  }

  private clearRow(row: number): void {
    const { columns } = this;
    for (let index = 0; index < columns.length; index++) columns[index].clear(row);
  }

  private exposeRows(): object {
    const records: object[] = [];
    return {
      get: (entity: Entity): object => {
        if (!this.has(entity)) throw new Error(`Entity ${entity} has no "${this.name}". Ask world.has first`);
        const row = this.rowOf(entity);
        records[row] ??= exposeRow(this.columns, row);
        return records[row];
      },
    };
  }
}
