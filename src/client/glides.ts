import { lowestBit } from '../sim/bitset.ts';
import type { Column } from '../sim/column.ts';
import { change, isJump, isSmooth } from '../sim/glide.ts';
import type { NumberArray } from '../sim/memory.ts';
import type { State } from '../sim/state.ts';
import type { Table } from '../sim/table.ts';

/** The cells of one column that are on their way, as parallel lists that keep their memory from tick to tick. */
interface Track {
  cells: NumberArray;
  count: number;
  readonly rows: number[];
  readonly starts: number[];
  readonly changes: number[];
}

/** The values that differ between two states, listed once so that each frame touches only those. */
export class Glides {
  private readonly tracks = new Map<string, Track>();
  /** For the table being planned: the rows, before and after, of each entity that is in both states. */
  private readonly rows: number[] = [];
  private readonly nextRows: number[] = [];
  private readonly jumpedRows = new Set<number>();

  /** `view` is a copy of `from`. */
  plan(view: State, from: State, to: State): void {
    for (const [index, table] of from.tables.entries()) {
      if (table.component.smooth === false || !table.columns.some(isSmooth)) continue;
      const count = this.listStaying(from, to, index);
      const tracks = table.columns.flatMap((column, at) =>
        isSmooth(column)
          ? this.planColumn(
              table,
              column,
              to.tables[index].columns[at],
              view.tables[index].columns[at],
              count,
            )
          : [],
      );
      if (this.jumpedRows.size === 0) continue;
      // A row that jumps in one field waits in all of them.
      for (const { rows, changes, count } of tracks)
        for (let at = 0; at < count; at++) if (this.jumpedRows.has(rows[at])) changes[at] = 0;
      this.jumpedRows.clear();
    }
  }

  apply(progress: number): void {
    for (const { cells, count, rows, starts, changes } of this.tracks.values())
      for (let at = 0; at < count; at++) cells[rows[at]] = starts[at] + changes[at] * progress;
  }

  private listStaying(from: State, to: State, index: number): number {
    const [table, next] = [from.tables[index], to.tables[index]];
    const [born, nextBorn] = [from.entities.bornTicks, to.entities.bornTicks];
    let count = 0;
    for (let word = 0; word < table.members.length; word++) {
      for (let bits = table.members[word] & next.members[word]; bits !== 0; bits &= bits - 1) {
        const entity = word * 32 + lowestBit(bits);
        if (born[entity] !== nextBorn[entity]) continue;
        this.rows[count] = table.rowOf(entity);
        this.nextRows[count++] = next.rowOf(entity);
      }
    }
    return count;
  }

  private planColumn(table: Table, from: Column, to: Column, view: Column, staying: number): Track {
    const cells = view.cells.array;
    const track = this.tracks.get(from.path) ?? { cells, count: 0, rows: [], starts: [], changes: [] };
    const { rows, nextRows } = this;
    const [starts, ends] = [from.cells.array, to.cells.array];
    let count = 0;
    for (let at = 0; at < staying; at++) {
      const start = starts[rows[at]];
      const end = ends[nextRows[at]];
      if (start === end) continue;
      const size = change(from, start, end);
      if (isJump(table, from, size)) this.jumpedRows.add(rows[at]);
      track.rows[count] = rows[at];
      track.starts[count] = start;
      track.changes[count++] = size;
    }
    this.tracks.set(from.path, Object.assign(track, { cells, count }));
    return track;
  }
}
