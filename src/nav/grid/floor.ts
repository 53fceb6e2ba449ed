import { type Cells, hasRoom } from './cells.ts';
import { STEP_X, STEP_Y } from './steps.ts';

/**
 * The cells where a unit of one size has room. They are numbered inside a closed border, which spares
 * every loop over neighbours a bounds check.
 */
export class Floor {
  readonly width: number;
  readonly height: number;
  readonly open: Uint8Array;
  /** For each cell, a bit for each direction in which a unit may leave it. */
  readonly moves: Uint8Array;
  /** What to add to a cell to step in each direction. */
  readonly steps: Int32Array;
  private readonly stride: number;

  constructor(cells: Cells, size: number) {
    this.width = cells.width;
    this.height = cells.height;
    this.stride = cells.width + 2;
    this.open = new Uint8Array(this.stride * (cells.height + 2));
    this.moves = new Uint8Array(this.open.length);
    this.steps = Int32Array.from(STEP_X, (x, direction) => STEP_Y[direction] * this.stride + x);
    for (let y = 0; y < this.height; y++) this.readRow(cells, y, size);
    for (let cell = 0; cell < this.open.length; cell++) this.findMoves(cell);
  }

  cell(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  x(cell: number): number {
    return (cell % this.stride) - 1;
  }

  y(cell: number): number {
    return ((cell / this.stride) | 0) - 1;
  }

  toggle(cell: number): void {
    this.open[cell] ^= 1;
    this.findMoves(cell);
    for (const step of this.steps) this.findMoves(cell + step);
  }

  private readRow(cells: Cells, y: number, size: number): void {
    const row = this.cell(0, y);
    for (let x = 0; x < this.width; x++) this.open[row + x] = hasRoom(cells, x, y, size) ? 1 : 0;
  }

  private findMoves(cell: number): void {
    const { open, moves, stride } = this;
    if (open[cell] === 0) {
      moves[cell] = 0;
      return;
    }
    const east = open[cell + 1];
    const south = open[cell + stride];
    const west = open[cell - 1];
    const north = open[cell - stride];
    moves[cell] =
      east |
      ((east & south & open[cell + stride + 1]) << 1) |
      (south << 2) |
      ((south & west & open[cell + stride - 1]) << 3) |
      (west << 4) |
      ((west & north & open[cell - stride - 1]) << 5) |
      (north << 6) |
      ((north & east & open[cell - stride + 1]) << 7);
  }
}
