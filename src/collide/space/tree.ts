import { MAX_DEPTH, type Partition } from './partition.ts';
import { boxesMeet, emptyBox, growBox, writeBox } from './triangles.ts';

const pending = /* @__PURE__ */ new Uint32Array(MAX_DEPTH);

/** A bounding volume hierarchy in flat arrays. A branch's left child is the node after it. */
export class Tree implements Partition {
  readonly triangles: Float32Array;
  readonly order: Uint32Array;
  readonly leafSizes: Uint8Array;
  /** A branch's right child, or a leaf's first slot in `order`. */
  readonly links: Uint32Array;
  /** Six numbers for each node. */
  readonly boxes: Float32Array;
  /** Six numbers for each slot in `order`. */
  readonly slotBoxes: Float32Array;

  constructor(triangles: Float32Array, { order, leafSizes }: Partition) {
    this.triangles = triangles;
    this.order = order;
    this.leafSizes = leafSizes;
    this.links = new Uint32Array(leafSizes.length);
    this.boxes = new Float32Array(Math.max(leafSizes.length, 1) * 6);
    this.slotBoxes = new Float32Array(order.length * 6);
    for (let slot = 0; slot < order.length; slot++)
      writeBox(triangles, order[slot], this.slotBoxes, slot * 6);
    this.fitNodes();
  }

  /**
   * Writes to `slots` those whose triangle's box meets `box`, and returns how many there are. That may be more
   * than `slots` holds.
   */
  findInBox(box: Float64Array, slots: Uint32Array): number {
    const { boxes, slotBoxes, links, leafSizes } = this;
    if (leafSizes.length === 0) return 0;
    let count = 0;
    let pendingCount = 0;
    let node = 0;
    for (;;) {
      if (boxesMeet(boxes, node * 6, box)) {
        if (leafSizes[node] === 0) {
          pending[pendingCount++] = links[node++];
          continue;
        }
        for (let slot = links[node], end = slot + leafSizes[node]; slot < end; slot++) {
          if (!boxesMeet(slotBoxes, slot * 6, box)) continue;
          if (count < slots.length) slots[count] = slot;
          count++;
        }
      }
      if (pendingCount === 0) return count;
      node = pending[--pendingCount];
    }
  }

  /** Goes backwards, so that a branch finds its two children on top of the stack. */
  private fitNodes(): void {
    const { boxes, slotBoxes, links, leafSizes } = this;
    const orphans = new Uint32Array(MAX_DEPTH + 1);
    let orphanCount = 0;
    let slot = this.order.length;
    for (let node = leafSizes.length - 1; node >= 0; node--) {
      emptyBox(boxes, node * 6);
      if (leafSizes[node] === 0) {
        orphanCount -= 2;
        links[node] = orphans[orphanCount];
        growBox(boxes, node * 6, boxes, (node + 1) * 6);
        growBox(boxes, node * 6, boxes, links[node] * 6);
      } else {
        for (let left = leafSizes[node]; left > 0; left--) growBox(boxes, node * 6, slotBoxes, --slot * 6);
        links[node] = slot;
      }
      orphans[orphanCount++] = node;
    }
  }
}
