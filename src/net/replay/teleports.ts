import { type Bitset, createBitset, lowestBit } from '../../sim/bitset.ts';
import type { Cells } from '../../sim/memory.ts';
import type { State } from '../../sim/state.ts';
import type { Table } from '../../sim/table.ts';

interface Watched {
  readonly table: Table;
  readonly limit: number;
  readonly floats: readonly { cells: Cells; before: Float64Array }[];
  readonly membersBefore: Bitset;
}

/**
 * `teleport` is a distance for one send, and frames are several sends apart. Between two frames a sprint and
 * a jump look alike, so they are told apart here, while the match runs.
 */
export class Teleports {
  /** Those that have jumped since it was last cleared. */
  readonly jumped: Bitset;
  private readonly watched: readonly Watched[];

  constructor({ tables, entities: { capacity } }: State) {
    this.jumped = createBitset(capacity);
    this.watched = tables
      .filter(({ component }) => component.teleport !== undefined)
      .map((table) => ({
        table,
        limit: table.component.teleport as number,
        floats: table.columns
          .filter(({ field }) => field.kind === 'float')
          .map(({ cells }) => ({ cells, before: new Float64Array(capacity) })),
        membersBefore: createBitset(capacity),
      }));
  }

  /** Call it once a send. */
  look(): void {
    for (const watched of this.watched) {
      for (const { cells, before } of watched.floats) this.compare(watched, cells, before);
      watched.membersBefore.set(watched.table.members);
    }
  }

  private compare({ table, limit, membersBefore }: Watched, cells: Cells, before: Float64Array): void {
    for (let word = 0; word < membersBefore.length; word++) {
      for (let bits = table.members[word]; bits !== 0; bits &= bits - 1) {
        const entity = word * 32 + lowestBit(bits);
        const value = cells.read(table.rowOf(entity));
        if (Math.abs(value - before[entity]) > limit) this.jumped[word] |= bits & -bits & membersBefore[word];
        before[entity] = value;
      }
    }
  }
}
