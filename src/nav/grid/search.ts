// A* over jump points. Of the many shortest paths it must pick the same one whatever the landmarks know.
// Two rules see to that. Estimates are shrunk a little, so that keys rise strictly along every path and all
// of a node's best parents are expanded before it is. And of those parents, the lowest cell wins.
import type { Floor } from './floor.ts';
import { Heap } from './heap.ts';
import type { Jumps } from './jumps.ts';
import type { Landmarks } from './landmarks.ts';
import { directCost, gap, larger, sign } from './steps.ts';
import { Successors } from './successors.ts';

/** Keys stay exact: a cost takes at most 37 of a double's 53 bits. */
const SHRINK = 1 - 1 / 65536;
const LAST_VISIT = 1 << 29;

// A node's 16 bytes share a cache line: a double for its cost, then these two int32s.
/** `visit` while the node is open in this search, and one more once it is expanded. */
const STATE = 2;
/** `8 * parent + direction of arrival`. */
const LINK = 3;

export class Search {
  /** How many nodes the last search expanded. */
  expanded = 0;
  private readonly floor: Floor;
  private readonly landmarks: Landmarks;
  private readonly successors: Successors;
  private readonly heap = new Heap();
  private readonly costs: Float64Array;
  private readonly nodes: Int32Array;
  private visit = 0;

  constructor(floor: Floor, jumps: Jumps, landmarks: Landmarks) {
    this.floor = floor;
    this.landmarks = landmarks;
    this.successors = new Successors(floor, jumps);
    this.costs = new Float64Array(2 * floor.open.length);
    this.nodes = new Int32Array(this.costs.buffer);
  }

  /** The goal must be reachable. */
  run(start: number, goal: number): number[] {
    const { floor, nodes, heap, successors } = this;
    const goalX = floor.x(goal);
    const goalY = floor.y(goal);
    this.begin(start, goal);
    for (let cell = start; cell !== goal; cell = heap.pop()) {
      // A node that found a better parent is in the heap twice.
      if (nodes[4 * cell + STATE] !== this.visit) continue;
      nodes[4 * cell + STATE]++;
      this.expanded++;
      const directions =
        cell === start ? floor.moves[cell] : successors.directionsAfter(cell, nodes[4 * cell + LINK] & 7);
      successors.list(cell, directions, goalX, goalY);
      this.relax(cell, goalX, goalY);
    }
    return this.trace(start, goal);
  }

  private begin(start: number, goal: number): void {
    if (this.visit === LAST_VISIT) this.nodes.fill(0);
    this.visit = (this.visit % LAST_VISIT) + 2;
    this.expanded = 0;
    this.heap.clear();
    this.landmarks.aim(start, goal);
    this.costs[2 * start] = 0;
    this.nodes[4 * start + STATE] = this.visit;
  }

  private relax(parent: number, goalX: number, goalY: number): void {
    const { floor, costs, nodes, visit, heap, landmarks } = this;
    const { found, length } = this.successors;
    const parentCost = costs[2 * parent];
    for (let index = 0; index < length; index += 3) {
      const cell = found[index];
      const cost = parentCost + found[index + 1];
      const link = 8 * parent + found[index + 2];
      if (nodes[4 * cell + STATE] >= visit && cost >= costs[2 * cell]) {
        if (cost === costs[2 * cell] && link < nodes[4 * cell + LINK]) nodes[4 * cell + LINK] = link;
        continue;
      }
      costs[2 * cell] = cost;
      nodes[4 * cell + STATE] = visit;
      nodes[4 * cell + LINK] = link;
      const y = floor.y(cell);
      const direct = directCost(gap(cell, floor.cell(goalX, y)), gap(y, goalY));
      heap.push(cell, cost + SHRINK * larger(direct, landmarks.estimate(cell)));
    }
  }

  private trace(start: number, goal: number): number[] {
    const { floor, nodes } = this;
    let x = floor.x(goal);
    let y = floor.y(goal);
    const backward = [y, x];
    for (let cell = goal; cell !== start; ) {
      cell = nodes[4 * cell + LINK] >> 3;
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
