import type { Floor } from './floor.ts';
import { squared } from './steps.ts';

export const ANY_REGION = -1;

/** Finds the nearest cell of a region, row by row, crossing each run of open or closed cells in one step. */
export class Nearest {
  private readonly floor: Floor;
  private readonly labels: Int32Array;
  /** For each cell, the x just outside its run on either side. */
  private readonly beforeRun: Int16Array;
  private readonly afterRun: Int16Array;
  private readonly isRowMeasured: Uint8Array;

  constructor(floor: Floor, labels: Int32Array) {
    this.floor = floor;
    this.labels = labels;
    this.beforeRun = new Int16Array(labels.length);
    this.afterRun = new Int16Array(labels.length);
    this.isRowMeasured = new Uint8Array(floor.height);
  }

  forgetRow(y: number): void {
    this.isRowMeasured[y] = 0;
  }

  /** Returns y * width + x, or -1. Ties go to the cell nearer to `from`, then to the lower index. */
  find(region: number, goalX: number, goalY: number, fromX: number, fromY: number): number {
    const { width, height } = this.floor;
    const firstX = Math.max(0, Math.min(width - 1, goalX));
    const firstY = Math.max(0, Math.min(height - 1, goalY));
    let best = -1;
    let bestToGoal = Infinity;
    let bestToFrom = Infinity;
    // Rows take turns above and below the goal, so that an early find cuts both directions short.
    for (let turn = 0; turn < 2 * height && squared(0, turn >> 1) <= bestToGoal; turn++) {
      const y = turn & 1 ? firstY - ((turn + 1) >> 1) : firstY + (turn >> 1);
      if (y < 0 || y >= height) continue;
      if (this.isRowMeasured[y] === 0) this.measure(y);
      for (let side = 0; side < 2; side++) {
        const x = this.firstInRow(region, firstX, y, side === 0 ? this.beforeRun : this.afterRun);
        const toGoal = squared(x - goalX, y - goalY);
        if (x < 0 || toGoal > bestToGoal) continue;
        const toFrom = squared(x - fromX, y - fromY);
        const index = y * width + x;
        if (toGoal === bestToGoal && (toFrom - bestToFrom || index - best) > 0) continue;
        best = index;
        bestToGoal = toGoal;
        bestToFrom = toFrom;
      }
    }
    return best;
  }

  private firstInRow(region: number, fromX: number, y: number, pastRun: Int16Array): number {
    const row = this.floor.cell(0, y);
    for (let x = fromX; x >= 0 && x < this.floor.width; x = pastRun[row + x]) {
      const label = this.labels[row + x];
      if (region === ANY_REGION ? label !== 0 : label === region) return x;
    }
    return -1;
  }

  private measure(y: number): void {
    const { open, width } = this.floor;
    const row = this.floor.cell(0, y);
    for (let start = 0, end = 1; end <= width; end++) {
      if (end < width && open[row + end] === open[row + start]) continue;
      for (let x = start; x < end; x++) {
        this.beforeRun[row + x] = start - 1;
        this.afterRun[row + x] = end;
      }
      start = end;
    }
    this.isRowMeasured[y] = 1;
  }
}
