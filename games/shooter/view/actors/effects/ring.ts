/** A fixed pool, in which a new thing takes the place of the oldest. */
export class Ring<Thing> {
  readonly all: readonly Thing[];
  #next = 0;

  constructor(length: number, create: () => Thing) {
    this.all = Array.from({ length }, create);
  }

  take(): Thing {
    return this.all[this.#next++ % this.all.length];
  }
}
