import type { Column } from '../../sim/column.ts';
import { STAGES, type State } from '../../sim/state.ts';
import { type BitReader, WireError } from '../wire/bits.ts';
import type { Medium } from './frame.ts';
import { ColumnCodec, RowCodec } from './row-codec.ts';

const isSent = (column: Column): boolean => column.field.audience !== 'server';
export const singletonColumns = (state: State): Column[] =>
  state.singletons.flatMap(({ columns }) => columns.filter(isSent));
export const gridColumns = (state: State): Column[] => state.grids.map(({ column }) => column).filter(isSent);

/** What belongs to no entity, and goes to every client alike: the stage, singletons and grids. */
export class SharedCodec {
  private readonly belief: State;
  readonly singletons: RowCodec;
  readonly grids: readonly ColumnCodec[];

  constructor(belief: State, medium: Medium = 'wire') {
    const { capacity } = belief.entities;
    this.belief = belief;
    this.singletons = new RowCodec(singletonColumns(belief), capacity, medium);
    this.grids = gridColumns(belief).map((column) => new ColumnCodec(column, capacity));
  }

  read(reader: BitReader, isWhole: boolean): void {
    this.belief.stage = STAGES[reader.below(STAGES.length, 'the stage')];
    if (isWhole) this.singletons.readWhole(reader, 0);
    else this.singletons.readChanges(reader, 0);
    for (const grid of this.grids) {
      const cells = grid.belief.cells.array;
      if (isWhole) cells.fill(0);
      for (let cell = 0; reader.flag(); cell++) {
        if (reader.flag()) cell += reader.varint();
        if (cell >= cells.length) throw new WireError(`a cell of ${grid.belief.path} is out of range`);
        grid.readWhole(reader, cell);
      }
    }
  }
}
