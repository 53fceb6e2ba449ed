const EMPTY = -1;

/**
 * A binary heap of whole numbers, the one with the lowest key first. The best of the items pushed since the
 * last pop waits outside it, because in a well-guided search that is usually the next to leave.
 */
export class Heap {
  private keys = new Float64Array(256);
  private items = new Int32Array(256);
  private size = 0;
  private waiting = EMPTY;
  private waitingKey = Infinity;

  clear(): void {
    this.size = 0;
    this.waiting = EMPTY;
    this.waitingKey = Infinity;
  }

  push(item: number, key: number): void {
    let loser = item;
    let loserKey = key;
    if (key < this.waitingKey) {
      loser = this.waiting;
      loserKey = this.waitingKey;
      this.waiting = item;
      this.waitingKey = key;
    }
    if (loser === EMPTY) return;
    if (this.size + 1 === this.keys.length) this.grow();
    this.rise(this.size++, loser, loserKey);
  }

  pop(): number {
    const { keys, items, waiting, waitingKey } = this;
    this.waiting = EMPTY;
    this.waitingKey = Infinity;
    if (this.size === 0 || waitingKey <= keys[0]) return waiting;
    const first = items[0];
    if (waiting === EMPTY) this.size--;
    const spare = waiting === EMPTY ? items[this.size] : waiting;
    const spareKey = waiting === EMPTY ? keys[this.size] : waitingKey;
    this.rise(this.sinkRoot(), spare, spareKey);
    return first;
  }

  /** Moves the gap at the root to the bottom, which takes no branch that could be mispredicted. */
  private sinkRoot(): number {
    const { keys, items, size } = this;
    keys[size] = Infinity;
    let gap = 0;
    for (let child = 1; child < size; child = 2 * gap + 1) {
      child += +(keys[child + 1] < keys[child]);
      keys[gap] = keys[child];
      items[gap] = items[child];
      gap = child;
    }
    return gap;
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
