import { Heap } from '../../nav/grid/heap.ts';
import { distance } from '../level/standing.ts';
import type { Link, Spot } from './spots.ts';

/** A link costs its length times the first, plus the second, in metres of walking. */
const EFFORTS = { walk: [1, 0], drop: [0.5, 4], jump: [1, 12], ladder: [1.2, 1] } as const;
/** Ways keep off walls and edges where that costs little. */
const EDGE_FACTOR = 1.4;
const MAX_CACHE_BYTES = 8_000_000;
const NO_WAY = 255;

/** For each goal that is asked about, which link to take at every spot. It depends on the graph alone. */
export class Signposts {
  /** The links into spot n are those from `starts[n]` to `starts[n + 1]` in the next three arrays. */
  private readonly starts: Int32Array;
  private readonly sources: Int32Array;
  /** Which of its source's links each is. */
  private readonly slots: Uint8Array;
  private readonly costs: Float64Array;
  private readonly totals: Float64Array;
  private readonly heap = new Heap();
  private readonly byGoal = new Map<number, Uint8Array>();

  constructor(spots: readonly Spot[]) {
    const starts = new Int32Array(spots.length + 1);
    for (const { links } of spots) for (const { to } of links) starts[to.index]++;
    for (let at = 1; at < starts.length; at++) starts[at] += starts[at - 1];
    this.starts = starts;
    this.sources = new Int32Array(starts[spots.length]);
    this.slots = new Uint8Array(this.sources.length);
    this.costs = new Float64Array(this.sources.length);
    this.totals = new Float64Array(spots.length);
    for (const from of spots) {
      for (let slot = 0; slot < from.links.length; slot++) {
        const at = --starts[from.links[slot].to.index];
        this.sources[at] = from.index;
        this.slots[at] = slot;
        this.costs[at] = costOf(from, from.links[slot]);
      }
    }
  }

  read(from: Spot, goal: Spot): Link | undefined {
    let signs = this.byGoal.get(goal.index);
    if (!signs) {
      if (this.byGoal.size * this.totals.length > MAX_CACHE_BYTES) this.byGoal.clear();
      signs = this.searchBackFrom(goal.index);
      this.byGoal.set(goal.index, signs);
    }
    return signs[from.index] === NO_WAY ? undefined : from.links[signs[from.index]];
  }

  /** Dijkstra's search, against the direction of the links. */
  private searchBackFrom(goal: number): Uint8Array {
    const { starts, sources, slots, costs, totals, heap } = this;
    const signs = new Uint8Array(totals.length).fill(NO_WAY);
    totals.fill(Infinity);
    totals[goal] = 0;
    heap.push(goal, 0);
    while (heap.size > 0) {
      const total = heap.lowestKey;
      const spot = heap.pop();
      if (total > totals[spot]) continue;
      for (let at = starts[spot]; at < starts[spot + 1]; at++) {
        const source = sources[at];
        if (total + costs[at] >= totals[source]) continue;
        totals[source] = total + costs[at];
        signs[source] = slots[at];
        heap.push(source, totals[source]);
      }
    }
    return signs;
  }
}

function costOf(from: Spot, { to, kind }: Link): number {
  const effort = EFFORTS[kind];
  return distance(from, to) * effort[0] * (to.isOpen ? 1 : EDGE_FACTOR) + effort[1];
}
