import { REACH_X_PX, REACH_Y_PX, type Scene } from '../crowd.ts';
import type { Positions } from '../sides.ts';

const CELL_PX = 128;
const cellOf = (px: number): number => Math.floor(px / CELL_PX);

export interface Watcher {
  enter(viewer: number, walker: number): void;
  leave(viewer: number, walker: number): void;
}

/** The grid that Colyseus leaves to its users. It reports exactly who entered and left each screen. */
export class InterestGrid {
  readonly #columns: number;
  readonly #rows: number;
  /** Cell `n` holds `#sorted[#starts[n]]` up to `#sorted[#starts[n + 1]]`, so a row of cells is one run. */
  readonly #starts: Int32Array;
  readonly #sorted: Int32Array;
  readonly #visible: number[][];
  #spare: number[] = [];
  /** Set for those whom the current viewer saw last tick and has not found again yet. */
  readonly #unconfirmed: Uint8Array;

  constructor({ walkers, widthPx, heightPx }: Scene) {
    this.#columns = cellOf(widthPx) + 1;
    this.#rows = cellOf(heightPx) + 1;
    this.#starts = new Int32Array(this.#columns * this.#rows + 1);
    this.#sorted = new Int32Array(walkers);
    this.#visible = Array.from({ length: walkers }, () => []);
    this.#unconfirmed = new Uint8Array(walkers);
  }

  update(positions: Positions, watcher: Watcher): void {
    this.#sort(positions);
    const unconfirmed = this.#unconfirmed;
    for (let viewer = 0; viewer < this.#visible.length; viewer++) {
      const before = this.#visible[viewer];
      const now = this.#findAround(viewer, positions, this.#spare);
      for (const walker of before) unconfirmed[walker] = 1;
      for (const walker of now) {
        if (!unconfirmed[walker]) watcher.enter(viewer, walker);
        unconfirmed[walker] = 0;
      }
      for (const walker of before) {
        if (unconfirmed[walker]) watcher.leave(viewer, walker);
        unconfirmed[walker] = 0;
      }
      this.#visible[viewer] = now;
      this.#spare = before;
    }
  }

  #sort({ x, y }: Positions): void {
    const starts = this.#starts.fill(0);
    const cell = (walker: number): number => cellOf(y[walker]) * this.#columns + cellOf(x[walker]);
    for (let walker = 0; walker < x.length; walker++) starts[cell(walker)] += 1;
    for (let index = 1; index < starts.length; index++) starts[index] += starts[index - 1];
    for (let walker = 0; walker < x.length; walker++) this.#sorted[--starts[cell(walker)]] = walker;
  }

  #findAround(viewer: number, { x, y }: Positions, found: number[]): number[] {
    const centreX = x[viewer];
    const centreY = y[viewer];
    const left = Math.max(0, cellOf(centreX - REACH_X_PX));
    const right = Math.min(this.#columns - 1, cellOf(centreX + REACH_X_PX));
    const top = Math.max(0, cellOf(centreY - REACH_Y_PX));
    const bottom = Math.min(this.#rows - 1, cellOf(centreY + REACH_Y_PX));
    let count = 0;
    for (let row = top; row <= bottom; row++) {
      const end = this.#starts[row * this.#columns + right + 1];
      for (let index = this.#starts[row * this.#columns + left]; index < end; index++) {
        const walker = this.#sorted[index];
        const near =
          Math.abs(x[walker] - centreX) <= REACH_X_PX && Math.abs(y[walker] - centreY) <= REACH_Y_PX;
        if (near) found[count++] = walker;
      }
    }
    found.length = count;
    return found;
  }
}
