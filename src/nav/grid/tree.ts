import type { Floor } from './floor.ts';
import { gap, sign } from './steps.ts';

const LAST_VISIT = 1 << 29;

// A node's 16 bytes share a cache line: a double for its cost, then these two int32s.
/** `visit` once this search has reached the node, and one more once it has expanded it. */
const STATE = 2;
/** `8 * parent + direction of arrival`. */
const LINK = 3;

/** The best path that a search has found to each cell. */
export class Tree {
  private readonly floor: Floor;
  private readonly costs: Float64Array;
  private readonly nodes: Int32Array;
  private visit = 0;

  constructor(floor: Floor) {
    this.floor = floor;
    this.costs = new Float64Array(2 * floor.open.length);
    this.nodes = new Int32Array(this.costs.buffer);
  }

  restart(root: number): void {
    if (this.visit === LAST_VISIT) this.nodes.fill(0);
    this.visit = (this.visit % LAST_VISIT) + 2;
    this.attach(root, root, 0, 0);
  }

  attach(cell: number, parent: number, arrival: number, cost: number): void {
    this.costs[2 * cell] = cost;
    this.nodes[4 * cell + STATE] = this.visit;
    this.nodes[4 * cell + LINK] = 8 * parent + arrival;
  }

  markExpanded(cell: number): void {
    this.nodes[4 * cell + STATE] = this.visit + 1;
  }

  isExpanded(cell: number): boolean {
    return this.nodes[4 * cell + STATE] > this.visit;
  }

  isReached(cell: number): boolean {
    return this.nodes[4 * cell + STATE] >= this.visit;
  }

  cost(cell: number): number {
    return this.costs[2 * cell];
  }

  parent(cell: number): number {
    return this.nodes[4 * cell + LINK] >> 3;
  }

  arrival(cell: number): number {
    return this.nodes[4 * cell + LINK] & 7;
  }

  /**
   * Orders two paths, each given by its last two nodes, like words in a dictionary. Where they part, the
   * one with the longer jump comes first, or else the one to the lower cell.
   */
  precedes(lastA: number, parentOfA: number, lastB: number, parentOfB: number): boolean {
    let a = lastA;
    let b = lastB;
    let aboveA = parentOfA;
    let aboveB = parentOfB;
    while (aboveA !== aboveB) {
      if (this.cost(aboveA) > this.cost(aboveB)) {
        a = aboveA;
        aboveA = this.parent(a);
      } else {
        b = aboveB;
        aboveB = this.parent(b);
      }
    }
    return this.cost(a) === this.cost(b) ? a < b : this.cost(a) > this.cost(b);
  }

  /** The root, each turn and this cell, as flat x, y. */
  waypoints(last: number): number[] {
    const { floor } = this;
    let x = floor.x(last);
    let y = floor.y(last);
    const backward = [y, x];
    for (let cell = last; cell !== this.parent(cell); ) {
      cell = this.parent(cell);
      const parentY = floor.y(cell);
      const parentX = cell - floor.cell(0, parentY);
      const toBend = Math.min(gap(x, parentX), gap(y, parentY));
      extend(
        backward,
        parentY + Math.imul(toBend, sign(y - parentY)),
        parentX + Math.imul(toBend, sign(x - parentX)),
      );
      extend(backward, parentY, parentX);
      x = parentX;
      y = parentY;
    }
    return backward.reverse();
  }
}

/** Adds a point, in place of the last one if the path does not turn there. */
function extend(path: number[], a: number, b: number): void {
  const last = path.length - 2;
  const stepA = a - path[last];
  const stepB = b - path[last + 1];
  if (stepA === 0 && stepB === 0) return;
  if (
    last > 0 &&
    Math.imul(stepA, path[last + 1] - path[last - 1]) === Math.imul(stepB, path[last] - path[last - 2])
  ) {
    path[last] = a;
    path[last + 1] = b;
  } else {
    path.push(a, b);
  }
}
