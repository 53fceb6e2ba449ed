// A* over jump points. Of the many shortest paths it must return the same one whatever the landmarks know,
// so it returns the first in the order of `Tree.precedes`. Nodes of equal estimated length are expanded in
// that order too. It is depth first, so where the estimate is exact the search runs straight to the goal.
import type { Floor } from './floor.ts';
import { Heap } from './heap.ts';
import type { Jumps } from './jumps.ts';
import type { Landmarks } from './landmarks.ts';
import { directCost, gap, larger } from './steps.ts';
import { Successors } from './successors.ts';
import { Tree } from './tree.ts';

export class Search {
  /** How many nodes the last search expanded. */
  expanded = 0;
  private readonly floor: Floor;
  private readonly landmarks: Landmarks;
  private readonly successors: Successors;
  private readonly tree: Tree;
  /** The open nodes whose estimated length is `bound`, with the next to expand on top. */
  private readonly stack: number[] = [];
  private height = 0;
  private bound = -Infinity;
  /** The open nodes with a greater estimate. */
  private readonly heap = new Heap();

  constructor(floor: Floor, jumps: Jumps, landmarks: Landmarks) {
    this.floor = floor;
    this.landmarks = landmarks;
    this.successors = new Successors(floor, jumps);
    this.tree = new Tree(floor);
  }

  /** The goal must be reachable. */
  run(start: number, goal: number): number[] {
    const { floor, tree, successors } = this;
    const goalX = floor.x(goal);
    const goalY = floor.y(goal);
    this.expanded = 0;
    this.height = 0;
    this.bound = -Infinity;
    this.heap.size = 0;
    this.landmarks.aim(start, goal);
    tree.restart(start);
    for (let cell = start; cell !== goal; cell = this.stack[--this.height]) {
      // A node that found a better parent is listed twice.
      if (!tree.isExpanded(cell)) {
        tree.markExpanded(cell);
        this.expanded++;
        const directions =
          cell === start ? floor.moves[cell] : successors.directionsAfter(cell, tree.arrival(cell));
        successors.list(cell, directions, goalX, goalY);
        this.relax(cell, goalX, goalY);
      }
      while (this.height === 0) this.raiseBound();
    }
    return tree.waypoints(goal);
  }

  private relax(parent: number, goalX: number, goalY: number): void {
    const { floor, tree, heap, landmarks } = this;
    const { found, length } = this.successors;
    const parentCost = tree.cost(parent);
    // The children precede all that is on the stack, as their parent did.
    const bottom = this.height;
    for (let index = 0; index < length; index += 3) {
      const cell = found[index];
      const cost = parentCost + found[index + 1];
      const isReached = tree.isReached(cell);
      if (isReached && (cost > tree.cost(cell) || tree.isExpanded(cell))) continue;
      const isTie = isReached && cost === tree.cost(cell);
      if (isTie && !tree.precedes(cell, parent, cell, tree.parent(cell))) continue;
      tree.attach(cell, parent, found[index + 2], cost);
      const y = floor.y(cell);
      const direct = directCost(gap(cell, floor.cell(goalX, y)), gap(y, goalY));
      const estimate = cost + larger(direct, landmarks.estimate(cell));
      if (estimate === this.bound) this.insert(cell, bottom);
      else if (!isTie) heap.push(cell, estimate);
    }
  }

  private raiseBound(): void {
    const { heap } = this;
    this.bound = heap.lowestKey;
    while (heap.size > 0 && heap.lowestKey === this.bound) {
      const cell = heap.pop();
      if (!this.tree.isExpanded(cell)) this.insert(cell, 0);
    }
  }

  /** Puts a node in its place on the stack, no lower than `bottom`. */
  private insert(cell: number, bottom: number): void {
    const { stack, tree } = this;
    const parent = tree.parent(cell);
    let low = bottom;
    let high = this.height;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (tree.precedes(cell, parent, stack[middle], tree.parent(stack[middle]))) low = middle + 1;
      else high = middle;
    }
    for (let place = this.height++; place > low; place--) stack[place] = stack[place - 1];
    stack[low] = cell;
  }
}
