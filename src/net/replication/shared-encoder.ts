import { STAGES, type State } from '../../sim/state.ts';
import { type BitWriter, bitsFor } from '../wire/bits.ts';
import type { Medium } from './frame.ts';
import { ColumnEncoder, RowEncoder } from './row-encoder.ts';
import { gridColumns, SharedCodec, singletonColumns } from './shared-codec.ts';

/** The server's side of a `SharedCodec`. */
export class SharedEncoder {
  private readonly belief: State;
  private readonly truth: State;
  private readonly singletons: RowEncoder;
  private readonly grids: readonly ColumnEncoder[];

  constructor(belief: State, truth: State, medium?: Medium) {
    const { singletons, grids } = new SharedCodec(belief, medium);
    this.belief = belief;
    this.truth = truth;
    this.singletons = new RowEncoder(singletons, singletonColumns(truth));
    this.grids = gridColumns(truth).map((column, at) => new ColumnEncoder(grids[at], column));
  }

  /** Writes how the truth differs from the belief, adopts it, and says if it differed. */
  writeChanges(writer: BitWriter): boolean {
    let changed = this.truth.stage !== this.belief.stage || this.singletons.differs(0, 0);
    this.belief.stage = this.truth.stage;
    this.writeStage(writer);
    this.singletons.writeChanges(writer, 0, 0);
    for (const grid of this.grids) {
      const count = writeCells(writer, grid, (cell) => this.nextChange(grid, cell));
      changed ||= count > 0;
    }
    return changed;
  }

  writeWhole(writer: BitWriter): void {
    this.writeStage(writer);
    this.singletons.writeWhole(writer, 0);
    for (const grid of this.grids) {
      const { cells } = grid.codec.belief;
      writeCells(writer, grid, (from) => {
        let cell = from;
        while (cell < cells.array.length && cells.read(cell) === 0) cell++;
        return cell;
      });
    }
  }

  private writeStage(writer: BitWriter): void {
    writer.write(STAGES.indexOf(this.belief.stage), bitsFor(STAGES.length));
  }

  /** The first cell at or after `from` that differs, which it adopts. Equal words are skipped unread. */
  private nextChange(grid: ColumnEncoder, from: number): number {
    const { length, byteOffset, BYTES_PER_ELEMENT: width } = grid.truth.cells.array;
    const beliefOffset = grid.codec.belief.cells.array.byteOffset;
    const cellsPerWord = 4 / width;
    const [trueWords, believedWords] = [this.truth.memory.words, this.belief.memory.words];
    for (let cell = from; cell < length; ) {
      const byte = cell * width;
      if (width <= 4 && trueWords[(byteOffset + byte) >>> 2] === believedWords[(beliefOffset + byte) >>> 2]) {
        cell = (cell | (cellsPerWord - 1)) + 1;
      } else if (grid.differs(cell, cell)) {
        grid.adopt(cell, cell);
        return cell;
      } else {
        cell++;
      }
    }
    return length;
  }
}

/** Writes the cells that `next` finds, each after the size of the gap before it, and counts them. */
function writeCells(writer: BitWriter, grid: ColumnEncoder, next: (from: number) => number): number {
  const { length } = grid.truth.cells.array;
  let count = 0;
  for (let from = 0, cell = next(0); writer.flag(cell < length); from = cell + 1, cell = next(from)) {
    if (writer.flag(cell > from)) writer.varint(cell - from);
    grid.writeWhole(writer, cell);
    count++;
  }
  return count;
}
