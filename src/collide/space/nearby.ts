import type { Tree } from './tree.ts';
import { writeNormal } from './triangles.ts';

/** The triangles in a box, in the order of their indices, so that no result depends on the tree's shape. */
export class Nearby {
  count = 0;
  /** Where each is in the tree's `order`. */
  slots = new Uint32Array(64);
  normals = new Float64Array(64 * 3);
  /** Set this, then call `gather`. */
  readonly box = new Float64Array(6);

  gather(tree: Tree): void {
    this.count = tree.findInBox(this.box, this.slots);
    if (this.count > this.slots.length) {
      this.slots = new Uint32Array(this.count * 2);
      this.normals = new Float64Array(this.count * 6);
      tree.findInBox(this.box, this.slots);
    }
    this.sort(tree.order);
    for (let index = 0; index < this.count; index++) {
      writeNormal(tree.triangles, tree.order[this.slots[index]], this.normals, index * 3);
    }
  }

  /** Grows the gathered box to hold `wanted`, if it does not yet. */
  cover(tree: Tree, wanted: Float64Array): void {
    const { box } = this;
    let isCovered = true;
    for (let axis = 0; axis < 3; axis++) {
      if (wanted[axis] >= box[axis] && wanted[axis + 3] <= box[axis + 3]) continue;
      isCovered = false;
      box[axis] = Math.min(box[axis], wanted[axis]);
      box[axis + 3] = Math.max(box[axis + 3], wanted[axis + 3]);
    }
    if (!isCovered) this.gather(tree);
  }

  /** A Shell sort, because a typed array's own sort would need a new view for each count. */
  private sort(order: Uint32Array): void {
    const { slots, count } = this;
    for (let stride = (count >> 2) | 1; stride > 0; stride = stride === 1 ? 0 : (stride / 3) | 1) {
      for (let index = stride; index < count; index++) {
        const slot = slots[index];
        let place = index;
        for (; place >= stride && order[slots[place - stride]] > order[slot]; place -= stride) {
          slots[place] = slots[place - stride];
        }
        slots[place] = slot;
      }
    }
  }
}
