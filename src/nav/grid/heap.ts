/** A binary heap of whole numbers, the one with the lowest key first. */
export class Heap {
  size = 0;
  private keys = new Float64Array(256);
  private items = new Int32Array(256);

  get lowestKey(): number {
    return this.keys[0];
  }

  push(item: number, key: number): void {
    if (this.size === this.keys.length) this.grow();
    this.rise(this.size++, item, key);
  }

  pop(): number {
    const { keys, items } = this;
    const first = items[0];
    const last = --this.size;
    // The gap sinks to the bottom with no branch to mispredict, and the last item rarely rises far from there.
    let gap = 0;
    for (let child = 1; child < last; child = 2 * gap + 1) {
      child += +(keys[child + 1] < keys[child]);
      keys[gap] = keys[child];
      items[gap] = items[child];
      gap = child;
    }
    this.rise(gap, items[last], keys[last]);
    return first;
  }

  private rise(from: number, item: number, key: number): void {
    const { keys, items } = this;
    let gap = from;
    while (gap > 0) {
      const parent = (gap - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[gap] = keys[parent];
      items[gap] = items[parent];
      gap = parent;
    }
    keys[gap] = key;
    items[gap] = item;
  }

  private grow(): void {
    const keys = new Float64Array(2 * this.keys.length);
    const items = new Int32Array(keys.length);
    keys.set(this.keys);
    items.set(this.items);
    this.keys = keys;
    this.items = items;
  }
}
