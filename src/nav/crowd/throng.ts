import type { NavGrid } from '../grid/nav-grid.ts';
import type { Bodies } from './mover.ts';

/** What a unit is to those round it on this tick. */
export const Role = {
  /** Holding or rooted. */
  firm: 0,
  /** At rest, and moved only by a walker. */
  asleep: 1,
  /** At rest, and making room. */
  awake: 2,
  walker: 3,
} as const;

const MIN_CELL_TILES = 1.5;
const MAX_CELL_TILES = 4;
/** Cells grow until there are this many to a unit, since even an empty one takes time. */
const CELLS_PER_UNIT = 4;

/**
 * One tick's working copy of the units on the ground, or of those in the air. They are sorted into slots by
 * cell, so that a unit's neighbours in one row of cells lie side by side in every array.
 */
export class Throng {
  count = 0;
  cellsPerTile = 1;
  columns = 0;
  rows = 0;
  /** A cell's slots run from its start to the next cell's. */
  readonly cellStarts: Int32Array;

  readonly unit: Int32Array;
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly radius: Float32Array;
  readonly role: Uint8Array;
  /** Whether it looks for its neighbours. The rest are only found. */
  readonly scans: Uint8Array;

  /** A walker's direction, how far it has left to go, and the step that it would take alone. */
  readonly headingX: Float32Array;
  readonly headingY: Float32Array;
  readonly remaining: Float32Array;
  readonly stride: Float32Array;
  /** That step, less what would tread on those ahead. */
  readonly stepX: Float32Array;
  readonly stepY: Float32Array;
  /** The share of its step that it takes against those coming the other way. */
  readonly throttle: Float32Array;
  /** The directions that are closed to it: see `detour.ts`. */
  readonly closed: Int32Array;

  /** The sum of the pushes on it, and of their stiffnesses. */
  readonly pushX: Float32Array;
  readonly pushY: Float32Array;
  readonly stiffness: Float32Array;

  private readonly grid: NavGrid;
  private readonly listed: Int32Array;
  private readonly listedCells: Int32Array;

  constructor(grid: NavGrid, capacity: number) {
    const floats = (): Float32Array => new Float32Array(capacity);
    const mostCells =
      Math.ceil(grid.width / MIN_CELL_TILES + 1) * Math.ceil(grid.height / MIN_CELL_TILES + 1);
    this.grid = grid;
    this.cellStarts = new Int32Array(mostCells + 1);
    this.listed = new Int32Array(capacity);
    this.listedCells = new Int32Array(capacity);
    this.unit = new Int32Array(capacity);
    this.x = floats();
    this.y = floats();
    this.radius = floats();
    this.role = new Uint8Array(capacity);
    this.scans = new Uint8Array(capacity);
    this.headingX = floats();
    this.headingY = floats();
    this.remaining = floats();
    this.stride = floats();
    this.stepX = floats();
    this.stepY = floats();
    this.throttle = floats();
    this.closed = new Int32Array(capacity);
    this.pushX = floats();
    this.pushY = floats();
    this.stiffness = floats();
  }

  add(unit: number): void {
    this.listed[this.count++] = unit;
  }

  /** Gives a slot to each unit that was added, and fills in its `unit`, `x` and `y`. */
  sort(body: Bodies): void {
    const { count, grid, cellStarts, listed, listedCells } = this;
    const cellTiles = Math.sqrt((grid.width * grid.height) / (CELLS_PER_UNIT * count));
    this.cellsPerTile = 1 / Math.max(MIN_CELL_TILES, Math.min(cellTiles, MAX_CELL_TILES));
    this.columns = Math.ceil(grid.width * this.cellsPerTile);
    this.rows = Math.ceil(grid.height * this.cellsPerTile);
    const cellCount = this.columns * this.rows;

    cellStarts.fill(0, 0, cellCount + 1);
    for (let index = 0; index < count; index++) {
      const unit = listed[index];
      const cell = this.rowAt(body.y[unit]) * this.columns + this.columnAt(body.x[unit]);
      listedCells[index] = cell;
      cellStarts[cell]++;
    }
    for (let cell = 0, total = 0; cell <= cellCount; cell++) {
      total += cellStarts[cell];
      cellStarts[cell] = total;
    }
    for (let index = count - 1; index >= 0; index--) {
      const unit = listed[index];
      const slot = --cellStarts[listedCells[index]];
      this.unit[slot] = unit;
      this.x[slot] = body.x[unit];
      this.y[slot] = body.y[unit];
    }
    this.pushX.fill(0, 0, count);
    this.pushY.fill(0, 0, count);
    this.stiffness.fill(0, 0, count);
  }

  columnAt(x: number): number {
    return Math.max(0, Math.min((x * this.cellsPerTile) | 0, this.columns - 1));
  }

  rowAt(y: number): number {
    return Math.max(0, Math.min((y * this.cellsPerTile) | 0, this.rows - 1));
  }

  /** Asks for a slot to move by a share, its `stiffness`, of a vector. */
  push(slot: number, x: number, y: number, stiffness: number): void {
    this.pushX[slot] += x * stiffness;
    this.pushY[slot] += y * stiffness;
    this.stiffness[slot] += stiffness;
  }
}
