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
/** To overlap by less than this share of both radii slows nobody. */
const BRUSHING_OVERLAP = 0.3;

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
  /** See `pairs.ts`. */
  readonly claim: Uint8Array;
  /** How many earlier slots are walkers or awake. */
  readonly activeBefore: Int32Array;
  maxRadius = 0.5;

  /** The slots of the walkers. */
  readonly walkers: Int32Array;
  walkerCount = 0;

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
  private readonly maxPushTiles: number;
  private readonly listed: Int32Array;
  private readonly listedCells: Int32Array;

  constructor(grid: NavGrid, capacity: number, maxPushTiles: number) {
    const floats = (): Float32Array => new Float32Array(capacity);
    const mostCells =
      Math.ceil(grid.width / MIN_CELL_TILES + 1) * Math.ceil(grid.height / MIN_CELL_TILES + 1);
    this.grid = grid;
    this.maxPushTiles = maxPushTiles;
    this.cellStarts = new Int32Array(mostCells + 1);
    this.listed = new Int32Array(capacity);
    this.listedCells = new Int32Array(capacity);
    this.unit = new Int32Array(capacity);
    this.x = floats();
    this.y = floats();
    this.radius = floats();
    this.role = new Uint8Array(capacity);
    this.claim = new Uint8Array(capacity);
    this.activeBefore = new Int32Array(capacity + 1);
    this.walkers = new Int32Array(capacity);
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
    this.throttle.fill(1, 0, count);
    this.closed.fill(0, 0, count);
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

  /** Moves `a` by its share of a vector, and `b` the other way by the rest. */
  pushApart(a: number, b: number, x: number, y: number, share: number): void {
    this.push(a, x, y, share);
    this.push(b, -x, -y, 1 - share);
  }

  /** What to scale a slot's pushes by. Many at once are averaged, since their sum would overshoot. */
  pushScale(slot: number): number {
    const { maxPushTiles, pushX, pushY, stiffness } = this;
    const scale = stiffness[slot] > 1 ? 1 / stiffness[slot] : 1;
    const squared = (pushX[slot] * pushX[slot] + pushY[slot] * pushY[slot]) * scale * scale;
    return squared > maxPushTiles * maxPushTiles ? (scale * maxPushTiles) / Math.sqrt(squared) : scale;
  }

  /** The deeper a walker is in another unit, as a share of both radii, the slower it goes. */
  slow(slot: number, overlap: number, least: number): void {
    if (overlap <= BRUSHING_OVERLAP) return;
    this.throttle[slot] = Math.min(this.throttle[slot], Math.max(2 - overlap / BRUSHING_OVERLAP, least));
  }
}

/** How much of the giving way falls to the first of two units. Weight goes by area. */
export const shareOf = (radius: number, otherRadius: number): number =>
  (otherRadius * otherRadius) / (radius * radius + otherRadius * otherRadius);
