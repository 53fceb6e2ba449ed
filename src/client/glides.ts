import { forEachBit } from '../sim/bitset.ts';
import type { Column } from '../sim/column.ts';
import { wrapAngle } from '../sim/math.ts';
import type { Cells } from '../sim/memory.ts';
import type { State } from '../sim/state.ts';
import type { Table } from '../sim/table.ts';

/** Floats and angles pass smoothly from one value to the next. Everything else changes in steps. */
export const isSmooth = ({ field }: Column): boolean => field.kind === 'float' || field.kind === 'angle';

export const change = ({ field }: Column, from: number, to: number): number =>
  field.kind === 'angle' ? wrapAngle(to - from) : to - from;

/** Whether a change of this size is to be shown as a jump. */
export const isJump = ({ component }: Table, column: Column, size: number): boolean =>
  !Number.isFinite(size) ||
  (column.field.kind === 'float' && Math.abs(size) > (component.teleport ?? Infinity));

/** The values that differ between two states, listed once so that each frame touches only those. */
export class Glides {
  private count = 0;
  private readonly cells: Cells[] = [];
  private readonly rows: number[] = [];
  private readonly starts: number[] = [];
  private readonly changes: number[] = [];

  /** `view` is a copy of `from`. */
  plan(view: State, from: State, to: State): void {
    this.count = 0;
    for (const [index, table] of from.tables.entries()) {
      if (table.component.smooth === false || !table.columns.some(isSmooth)) continue;
      const next = to.tables[index];
      forEachBit(table.members, (entity) => {
        if (!next.has(entity) || from.entities.bornTicks[entity] !== to.entities.bornTicks[entity]) return;
        this.planRow(view.tables[index], table, table.rowOf(entity), next, next.rowOf(entity));
      });
    }
  }

  apply(progress: number): void {
    for (let at = 0; at < this.count; at++) {
      this.cells[at].write(this.rows[at], this.starts[at] + this.changes[at] * progress);
    }
  }

  private planRow(view: Table, from: Table, row: number, to: Table, toRow: number): void {
    const first = this.count;
    for (let index = 0; index < from.columns.length; index++) {
      const column = from.columns[index];
      if (!isSmooth(column)) continue;
      const start = column.cells.read(row);
      const size = change(column, start, to.columns[index].cells.read(toRow));
      if (isJump(from, column, size)) {
        this.count = first;
        return;
      }
      if (size === 0) continue;
      this.cells[this.count] = view.columns[index].cells;
      this.rows[this.count] = row;
      this.starts[this.count] = start;
      this.changes[this.count++] = size;
    }
  }
}
