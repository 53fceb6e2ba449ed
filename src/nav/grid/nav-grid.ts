import { cellsBefore } from './footprint.ts';
import { hasLine } from './line.ts';

/** Shortest paths over a grid of open and blocked cells. Answers depend on the cells alone. */
export class NavGrid {
  readonly width: number;
  readonly height: number;
  readonly #cells: { width: number; height: number; blocked: Uint8Array };
  #regions: Int32Array[] = [];

  constructor(width: number, height: number, blocked: Uint8Array) {
    this.width = width;
    this.height = height;
    this.#cells = { width, height, blocked: Uint8Array.from(blocked) };
  }

  isBlocked(x: number, y: number): boolean {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return true;
    return this.#cells.blocked[y * this.width + x] !== 0;
  }

  setBlocked(x: number, y: number, blocked: boolean): void {
    if (this.isBlocked(x, y) !== blocked) this.#regions = [];
    this.#cells.blocked[y * this.width + x] = blocked ? 1 : 0;
  }

  sync(blocked: Uint8Array): void {
    const known = this.#cells.blocked;
    for (let cell = 0; cell < known.length; cell++) {
      if (known[cell] === blocked[cell]) continue;
      known[cell] = blocked[cell];
      this.#regions = [];
    }
  }

  fits(x: number, y: number, size = 1): boolean {
    const before = cellsBefore(size);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        if (this.isBlocked(x - before + column, y - before + row)) return false;
      }
    }
    return true;
  }

  isReachable(x0: number, y0: number, x1: number, y1: number, size = 1): boolean {
    if (!this.fits(x0, y0, size) || !this.fits(x1, y1, size)) return false;
    const regions = this.#regionsOf(size);
    return regions[y0 * this.width + x0] === regions[y1 * this.width + x1];
  }

  nearestReachable(x0: number, y0: number, x1: number, y1: number, size = 1): number {
    if (!this.fits(x0, y0, size)) return -1;
    return this.#nearest(x1, y1, (x, y) => this.isReachable(x0, y0, x, y, size));
  }

  nearestOpen(x: number, y: number, size = 1): number {
    return this.#nearest(x, y, (atX, atY) => this.fits(atX, atY, size));
  }

  hasLine(x0: number, y0: number, x1: number, y1: number, radius = 0): boolean {
    return hasLine(this.#cells, x0, y0, x1, y1, radius);
  }

  findPath(x0: number, y0: number, x1: number, y1: number, size = 1): number[] | null {
    if (!this.isReachable(x0, y0, x1, y1, size)) return null;
    const { width } = this;
    const costs = new Float64Array(width * this.height).fill(Infinity);
    const next = new Int32Array(costs.length);
    const start = y0 * width + x0;
    const goal = y1 * width + x1;
    const queue = [goal];
    costs[goal] = 0;
    for (const cell of queue) {
      const x = cell % width;
      const y = (cell - x) / width;
      for (let way = 0; way < 9; way++) {
        const dx = (way % 3) - 1;
        const dy = Math.floor(way / 3) - 1;
        const cost = costs[cell] + (dx * dy === 0 ? 5741 : 8119);
        const to = cell + dy * width + dx;
        if (!(cost < costs[to] && cost <= costs[start])) continue;
        if (!this.fits(x + dx, y + dy, size) || !this.fits(x + dx, y, size) || !this.fits(x, y + dy, size))
          continue;
        costs[to] = cost;
        next[to] = cell;
        queue.push(to);
      }
    }
    const path = [x0, y0];
    for (let cell = start; cell !== goal; cell = next[cell]) {
      const to = next[cell];
      if (to === goal || next[to] - to !== to - cell) path.push(to % width, Math.floor(to / width));
    }
    return path;
  }

  #nearest(x: number, y: number, accept: (x: number, y: number) => boolean): number {
    if (accept(x, y)) return y * this.width + x;
    let best = -1;
    let bestSquared = Infinity;
    for (let atY = 0; atY < this.height; atY++) {
      for (let atX = 0; atX < this.width; atX++) {
        const squared = (atX - x) * (atX - x) + (atY - y) * (atY - y);
        if (squared >= bestSquared || !accept(atX, atY)) continue;
        best = atY * this.width + atX;
        bestSquared = squared;
      }
    }
    return best;
  }

  #regionsOf(size: number): Int32Array {
    if (this.#regions[size]) return this.#regions[size];
    const { width } = this;
    const regions = new Int32Array(width * this.height);
    const queue: number[] = [];
    const visit = (x: number, y: number, region: number): void => {
      if (regions[y * width + x] !== 0 || !this.fits(x, y, size)) return;
      regions[y * width + x] = region;
      queue.push(y * width + x);
    };
    for (let seed = 0; seed < regions.length; seed++) {
      for (visit(seed % width, Math.floor(seed / width), seed + 1); queue.length > 0; ) {
        const cell = queue.pop() as number;
        const x = cell % width;
        const y = (cell - x) / width;
        visit(x - 1, y, seed + 1);
        visit(x + 1, y, seed + 1);
        visit(x, y - 1, seed + 1);
        visit(x, y + 1, seed + 1);
      }
    }
    this.#regions[size] = regions;
    return regions;
  }
}
