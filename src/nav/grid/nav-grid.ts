import { checkBlocked, checkCell, checkInside, checkLine, checkSides, checkSize } from './arguments.ts';
import { type Cells, differences, hasRoom } from './cells.ts';
import { Layer } from './layer.ts';
import { hasLine } from './line.ts';
import { ANY_REGION } from './nearest.ts';

/** When more than this share of the cells changes at once, building anew is quicker than editing. */
const REBUILD_SHARE = 1 / 32;

/**
 * Shortest paths over a grid of open and blocked cells, for square units `size` cells wide.
 * Every answer depends on the cells alone, never on earlier edits or queries, so rules may keep one as a cache.
 */
export class NavGrid {
  readonly width: number;
  readonly height: number;
  /** @internal For loops that cannot afford a checked call for each cell. */
  readonly cells: Cells;
  private readonly layers: (Layer | undefined)[] = [];

  /** Copies `blocked`, which runs row by row and is nonzero where blocked. */
  constructor(width: number, height: number, blocked: Uint8Array) {
    checkSides(width, height);
    checkBlocked(blocked, width, height);
    this.width = width;
    this.height = height;
    this.cells = { width, height, blocked: new Uint8Array(blocked) };
    this.prepare(1);
  }

  /** Builds the tables for a size now, which its first query would otherwise do. */
  prepare(size: number): void {
    this.layer(size);
  }

  /** Outside the grid is blocked. */
  isBlocked(x: number, y: number): boolean {
    return !this.fits(x, y);
  }

  setBlocked(x: number, y: number, blocked: boolean): void {
    checkInside(x, y, this.width, this.height);
    this.write(y * this.width + x, blocked ? 1 : 0);
  }

  /** Applies whatever differs from this array. */
  sync(blocked: Uint8Array): void {
    checkBlocked(blocked, this.width, this.height);
    const changed = differences(this.cells.blocked, blocked);
    if (changed.length > REBUILD_SHARE * blocked.length) this.layers.length = 0;
    for (const index of changed) this.write(index, blocked[index]);
  }

  /** Whether a unit has room at this cell. `centreOfCell` says where it then stands. */
  fits(x: number, y: number, size = 1): boolean {
    checkCell(x, y);
    checkSize(size);
    return hasRoom(this.cells, x, y, size);
  }

  /** Whether `findPath` would find a path. It costs no search. */
  isReachable(x0: number, y0: number, x1: number, y1: number, size = 1): boolean {
    checkCell(x0, y0);
    checkCell(x1, y1);
    const layer = this.layer(size);
    const region = layer.regionAt(x0, y0);
    return region !== 0 && region === layer.regionAt(x1, y1);
  }

  /** A shortest 8-way path that cuts no corner, as flat x, y cells: the start, each turn, and the goal. */
  findPath(x0: number, y0: number, x1: number, y1: number, size = 1): number[] | null {
    return this.isReachable(x0, y0, x1, y1, size) ? this.layer(size).findPath(x0, y0, x1, y1) : null;
  }

  /** The cell nearest to x1, y1 that x0, y0 can reach, as `y * width + x`. -1 if the start has no room. */
  nearestReachable(x0: number, y0: number, x1: number, y1: number, size = 1): number {
    checkCell(x0, y0);
    checkCell(x1, y1);
    const layer = this.layer(size);
    const region = layer.regionAt(x0, y0);
    return region === 0 ? -1 : layer.nearest.find(region, x1, y1, x0, y0);
  }

  /** The nearest cell with room, as `y * width + x`. -1 if there is none. */
  nearestOpen(x: number, y: number, size = 1): number {
    checkCell(x, y);
    return this.layer(size).nearest.find(ANY_REGION, x, y, x, y);
  }

  /** Whether a circle can go straight from one position to another. Cell 3 covers positions 3 to 4. */
  hasLine(x0: number, y0: number, x1: number, y1: number, radius = 0): boolean {
    checkLine(x0, y0, x1, y1, radius);
    return hasLine(this.cells, x0, y0, x1, y1, radius);
  }

  private layer(size: number): Layer {
    checkSize(size);
    this.layers[size] ??= new Layer(this.cells, size);
    return this.layers[size];
  }

  private write(index: number, value: number): void {
    this.cells.blocked[index] = value;
    for (const layer of this.layers) layer?.update(index % this.width, Math.floor(index / this.width));
  }
}
