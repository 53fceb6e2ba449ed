// Decides the shape of a bounding volume hierarchy. A run of triangles is dealt into bins along each axis, and
// cut between the two bins where count times surface area, summed over both halves, is least: a box's surface
// is in proportion to the chance that a query meets it.

import { emptyBox, growBox, solidTriangles, writeBox } from './triangles.ts';

export interface Partition {
  /** Triangle indices, leaf after leaf. */
  readonly order: Uint32Array;
  /** For each node, parents before children and left before right: its count of triangles, or 0 for a branch. */
  readonly leafSizes: Uint8Array;
}

export const MAX_DEPTH = 64;
/** Deeper than this, runs are cut in half, so that no input reaches `MAX_DEPTH`. */
const MAX_UNEVEN_DEPTH = 32;
const MAX_LEAF_SIZE = 4;
const MAX_BINS = 12;

export function partition(triangles: Float32Array): Partition {
  const cutter = new Cutter(triangles);
  const { order } = cutter;
  const leafSizes = new Uint8Array(order.length * 2);
  let nodeCount = 0;
  const addNode = (start: number, end: number, depth: number): void => {
    const node = nodeCount++;
    if (end - start <= MAX_LEAF_SIZE) {
      leafSizes[node] = end - start;
      return;
    }
    const middle = depth < MAX_UNEVEN_DEPTH ? cutter.cut(start, end) : (start + end) >>> 1;
    addNode(start, middle, depth + 1);
    addNode(middle, end, depth + 1);
  };
  if (order.length > 0) addNode(0, order.length, 0);
  return { order, leafSizes: leafSizes.slice(0, nodeCount) };
}

class Cutter {
  readonly order: Uint32Array;
  private readonly boxes: Float32Array;
  /** Each triangle's bin on each axis. */
  private readonly bins: Uint8Array;
  private readonly binBoxes = new Float32Array(MAX_BINS * 6);
  private readonly binCounts = new Uint32Array(MAX_BINS);
  private readonly costsAbove = new Float64Array(MAX_BINS);
  private readonly box = new Float32Array(6);

  constructor(triangles: Float32Array) {
    this.order = solidTriangles(triangles);
    this.boxes = new Float32Array((triangles.length / 9) * 6);
    this.bins = new Uint8Array(triangles.length / 3);
    for (const triangle of this.order) writeBox(triangles, triangle, this.boxes, triangle * 6);
  }

  /** Reorders a run into two, and returns where the second starts. */
  cut(start: number, end: number): number {
    const { binBoxes, binCounts, costsAbove, box } = this;
    const binCount = Math.min(MAX_BINS, (end - start + 1) >> 1);
    let bestCost = Infinity;
    let bestAxis = -1;
    let bestBin = 0;
    for (let axis = 0; axis < 3; axis++) {
      if (!this.deal(start, end, axis, binCount)) continue;
      emptyBox(box, 0);
      for (let bin = binCount - 1, count = 0; bin > 0; bin--) {
        growBox(box, 0, binBoxes, bin * 6);
        count += binCounts[bin];
        costsAbove[bin] = count * halfSurface(box);
      }
      emptyBox(box, 0);
      for (let bin = 1, count = 0; bin < binCount; bin++) {
        growBox(box, 0, binBoxes, (bin - 1) * 6);
        count += binCounts[bin - 1];
        const cost = count * halfSurface(box) + costsAbove[bin];
        if (cost >= bestCost) continue;
        bestCost = cost;
        bestAxis = axis;
        bestBin = bin;
      }
    }
    return bestAxis < 0 ? (start + end) >>> 1 : this.moveToFront(start, end, bestAxis, bestBin);
  }

  /** Fills the bins by the triangles' centres. Returns false if those are all the same on this axis. */
  private deal(start: number, end: number, axis: number, binCount: number): boolean {
    const { order, boxes, bins, binBoxes, binCounts } = this;
    let least = Infinity;
    let most = -Infinity;
    for (let slot = start; slot < end; slot++) {
      const at = order[slot] * 6 + axis;
      const centre = boxes[at] + boxes[at + 3];
      if (centre < least) least = centre;
      if (centre > most) most = centre;
    }
    if (least === most) return false;
    for (let bin = 0; bin < binCount; bin++) {
      emptyBox(binBoxes, bin * 6);
      binCounts[bin] = 0;
    }
    const scale = (binCount - 0.001) / (most - least);
    for (let slot = start; slot < end; slot++) {
      const triangle = order[slot];
      const at = triangle * 6;
      const bin = ((boxes[at + axis] + boxes[at + axis + 3] - least) * scale) | 0;
      bins[triangle * 3 + axis] = bin;
      binCounts[bin]++;
      growBox(binBoxes, bin * 6, boxes, at);
    }
    return true;
  }

  private moveToFront(start: number, end: number, axis: number, belowBin: number): number {
    const { order, bins } = this;
    let middle = start;
    for (let slot = start; slot < end; slot++) {
      const triangle = order[slot];
      if (bins[triangle * 3 + axis] >= belowBin) continue;
      order[slot] = order[middle];
      order[middle++] = triangle;
    }
    return middle;
  }
}

function halfSurface(box: Float32Array): number {
  const width = box[3] - box[0];
  const height = box[4] - box[1];
  const depth = box[5] - box[2];
  return width * height + height * depth + depth * width;
}
