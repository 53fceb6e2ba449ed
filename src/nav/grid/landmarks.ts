// A landmark gives every cell a closeness: a peak at its own cell, less the cost of getting there. While no
// step changes the closeness by more than the step costs, the difference between two cells is a lower bound
// on the path between them. Closing a cell only removes steps, so it needs no work. Opening one adds steps,
// and the landmark sits out until the gain has spread. All spreading is done in slices, so no call is slow.
import type { Floor } from './floor.ts';
import type { Nearest } from './nearest.ts';
import { DIAGONAL_COST, gap, larger, lowestBit, STRAIGHT_COST } from './steps.ts';

/** A cell's closeness to all of them fills one cache line. */
const COUNT = 16;
/** A search consults this many. */
const CHOSEN = 4;
const PEAK = (1 << 30) - 1;

// Slices are counted in cells, each about a third of the cost of a search's node.
const CELLS_PER_OPENING = 16;
const CELLS_PER_NODE = 2;
const MOST_CELLS_PER_SEARCH = 4096;
/** A region's landmarks are planted over about `COUNT` times this many searches. */
const SEARCHES_PER_PLANTING = 64;
/** A search of fewer nodes has nothing to gain. */
const FEWEST_NODES = 8;

/** The cells whose closeness has yet to spread, roughly first in, first out. */
class Front {
  private wave: number[] = [];
  private nextWave: number[] = [];

  get isEmpty(): boolean {
    return this.wave.length === 0 && this.nextWave.length === 0;
  }

  add(cell: number): void {
    this.nextWave.push(cell);
  }

  take(): number {
    if (this.wave.length === 0) [this.wave, this.nextWave] = [this.nextWave, this.wave];
    return this.wave.pop() as number;
  }
}

export class Landmarks {
  private readonly floor: Floor;
  private readonly nearest: Nearest;
  /** At `COUNT * cell + landmark`. Zero where the landmark has not spread. */
  private readonly closeness: Int32Array;
  private readonly fronts = Array.from({ length: COUNT }, () => new Front());
  /** The landmarks that this search consults, best first, and their closeness to its goal. */
  private readonly chosen = new Int32Array(CHOSEN + 1);
  private readonly bounds = new Int32Array(CHOSEN + 1);
  private readonly atGoal = new Int32Array(CHOSEN);
  private hasChosen = false;

  constructor(floor: Floor, nearest: Nearest) {
    this.floor = floor;
    this.nearest = nearest;
    this.closeness = new Int32Array(COUNT * floor.open.length);
  }

  /** Chooses the landmarks that know most about this pair of cells. */
  aim(start: number, goal: number): void {
    const { closeness, chosen, bounds } = this;
    let count = 0;
    for (let landmark = 0; landmark < COUNT; landmark++) {
      if (!this.fronts[landmark].isEmpty) continue;
      const bound = gap(closeness[COUNT * start + landmark], closeness[COUNT * goal + landmark]);
      let rank = Math.min(count++, CHOSEN);
      for (; rank > 0 && bounds[rank - 1] < bound; rank--) {
        bounds[rank] = bounds[rank - 1];
        chosen[rank] = chosen[rank - 1];
      }
      bounds[rank] = bound;
      chosen[rank] = landmark;
    }
    this.hasChosen = count > 0;
    for (let rank = 0; rank < CHOSEN; rank++) {
      if (rank >= count) chosen[rank] = chosen[0];
      this.atGoal[rank] = closeness[COUNT * goal + chosen[rank]];
    }
  }

  /** A lower bound on the cost from this cell to the goal. */
  estimate(cell: number): number {
    if (!this.hasChosen) return 0;
    const { closeness, chosen, atGoal } = this;
    const row = COUNT * cell;
    return larger(
      larger(gap(closeness[row + chosen[0]], atGoal[0]), gap(closeness[row + chosen[1]], atGoal[1])),
      larger(gap(closeness[row + chosen[2]], atGoal[2]), gap(closeness[row + chosen[3]], atGoal[3])),
    );
  }

  /** Follows the opening of a cell. Every new step starts at it or beside it. */
  open(cell: number): void {
    for (let landmark = 0; landmark < COUNT; landmark++) {
      const front = this.fronts[landmark];
      front.add(cell);
      for (const step of this.floor.steps) front.add(cell + step);
      this.spread(landmark, CELLS_PER_OPENING);
    }
  }

  /** Does a slice of work after a search. Each region gets landmarks of its own once it is searched. */
  improve(cell: number, region: number, nodes: number): void {
    if (nodes < FEWEST_NODES) return;
    const { closeness } = this;
    const isPlanted = closeness[COUNT * cell + COUNT - 1] !== 0;
    const share = isPlanted
      ? CELLS_PER_NODE * nodes
      : Math.ceil(this.floor.open.length / SEARCHES_PER_PLANTING);
    let budget = Math.min(share, MOST_CELLS_PER_SEARCH);
    for (let landmark = 0; landmark < COUNT && budget > 0; landmark++) {
      if (this.fronts[landmark].isEmpty) {
        if (closeness[COUNT * cell + landmark] !== 0) continue;
        this.plant(landmark, region);
      }
      budget = this.spread(landmark, budget);
    }
  }

  /** Landmarks know most about paths that lead toward or away from them, so they ring the grid. */
  private plant(landmark: number, region: number): void {
    const { width, height } = this.floor;
    const side = landmark % 4;
    const along = (landmark - side) / COUNT;
    const x = Math.floor(width * [along, 1, 1 - along, 0][side]);
    const y = Math.floor(height * [0, along, 1, 1 - along][side]);
    const index = this.nearest.find(region, x, y, x, y);
    const cell = this.floor.cell(index % width, Math.floor(index / width));
    this.closeness[COUNT * cell + landmark] = PEAK;
    this.fronts[landmark].add(cell);
  }

  /** Returns what is left of the budget. */
  private spread(landmark: number, budget: number): number {
    const { closeness } = this;
    const { moves, steps } = this.floor;
    const front = this.fronts[landmark];
    let left = budget;
    for (; left > 0 && !front.isEmpty; left--) {
      const cell = front.take();
      const here = closeness[COUNT * cell + landmark];
      for (let directions = moves[cell]; directions !== 0; directions &= directions - 1) {
        const direction = lowestBit(directions);
        const next = cell + steps[direction];
        const there = here - (direction & 1 ? DIAGONAL_COST : STRAIGHT_COST);
        if (there <= closeness[COUNT * next + landmark]) continue;
        closeness[COUNT * next + landmark] = there;
        front.add(next);
      }
    }
    return left;
  }
}
