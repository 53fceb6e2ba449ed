import type { Column } from '../../sim/column.ts';
import { STAGES, type State } from '../../sim/state.ts';
import { type BitReader, type BitWriter, bitsFor, WireError } from '../wire/bits.ts';
import { ColumnCodec, RowCodec } from './row-codec.ts';

const isSent = (column: Column): boolean => column.field.audience !== 'server';
const singletonColumns = (state: State): Column[] =>
  state.singletons.flatMap(({ columns }) => columns.filter(isSent));
const gridColumns = (state: State): Column[] => state.grids.map(({ column }) => column).filter(isSent);

/** What belongs to no entity, and goes to every client alike: the stage, singletons and grids. */
export class SharedCodec {
  private readonly belief: State;
  private readonly singletons: RowCodec;
  private readonly grids: readonly ColumnCodec[];

  constructor(belief: State) {
    const { capacity } = belief.entities;
    this.belief = belief;
    this.singletons = new RowCodec(singletonColumns(belief), capacity);
    this.grids = gridColumns(belief).map((column) => new ColumnCodec(column, capacity));
  }

  /** Gives a function that writes how `truth` differs from the belief, adopts it, and says if it differed. */
  changesFrom(truth: State): (writer: BitWriter) => boolean {
    const singletons = singletonColumns(truth);
    const grids = gridColumns(truth);
    return (writer) => {
      let changed = truth.stage !== this.belief.stage || this.singletons.differs(singletons, 0, 0);
      this.belief.stage = truth.stage;
      this.writeStage(writer);
      this.singletons.writeChanges(writer, singletons, 0, 0);
      for (const [index, grid] of this.grids.entries()) {
        const count = writeCells(writer, grid, (cell) => this.nextChange(truth, grids[index], grid, cell));
        changed ||= count > 0;
      }
      return changed;
    };
  }

  writeWhole(writer: BitWriter): void {
    this.writeStage(writer);
    this.singletons.writeWhole(writer, 0);
    for (const grid of this.grids) {
      const { cells } = grid.belief;
      writeCells(writer, grid, (from) => {
        let cell = from;
        while (cell < cells.array.length && cells.read(cell) === 0) cell++;
        return cell;
      });
    }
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

  private writeStage(writer: BitWriter): void {
    writer.write(STAGES.indexOf(this.belief.stage), bitsFor(STAGES.length));
  }

  /** The first cell at or after `from` that differs, which it adopts. Equal words are skipped unread. */
  private nextChange(truth: State, column: Column, grid: ColumnCodec, from: number): number {
    const { length, byteOffset, BYTES_PER_ELEMENT: width } = column.cells.array;
    const beliefOffset = grid.belief.cells.array.byteOffset;
    const cellsPerWord = 4 / width;
    const [trueWords, believedWords] = [truth.memory.words, this.belief.memory.words];
    for (let cell = from; cell < length; ) {
      const byte = cell * width;
      if (width <= 4 && trueWords[(byteOffset + byte) >>> 2] === believedWords[(beliefOffset + byte) >>> 2]) {
        cell = (cell | (cellsPerWord - 1)) + 1;
      } else if (grid.differs(column, cell, cell)) {
        grid.adopt(column, cell, cell);
        return cell;
      } else {
        cell++;
      }
    }
    return length;
  }
}

/** Writes the cells that `next` finds, each after the size of the gap before it, and counts them. */
function writeCells(writer: BitWriter, grid: ColumnCodec, next: (from: number) => number): number {
  const { length } = grid.belief.cells.array;
  let count = 0;
  for (let from = 0, cell = next(0); writer.flag(cell < length); from = cell + 1, cell = next(from)) {
    if (writer.flag(cell > from)) writer.varint(cell - from);
    grid.writeWhole(writer, cell);
    count++;
  }
  return count;
}
