const BLOCK_BYTES = 2048;
const POINTER_BYTES = 8;

interface Moment {
  readonly blocks: readonly Buffer[];
  /** What it added to the one before. */
  readonly costBytes: number;
}

/** The world after each recent tick. Blocks that a tick left alone are shared, so a large, quiet world is cheap. */
export class Past {
  lastTick = 0;
  readonly #moments: Moment[] = [];
  readonly #maxTicks: number;
  readonly #maxBytes: number;
  #bytes = 0;

  /** It holds at most `maxBytes` and one world more. */
  constructor(maxTicks: number, maxBytes: number) {
    this.#maxTicks = maxTicks;
    this.#maxBytes = maxBytes;
  }

  get firstTick(): number {
    return this.lastTick - this.#moments.length + 1;
  }

  /** Ticks must come one after another. */
  keep(tick: number, world: Uint8Array): void {
    const before = this.#moments.at(-1)?.blocks;
    const blocks: Buffer[] = [];
    let costBytes = 0;
    for (let start = 0; start < world.length; start += BLOCK_BYTES) {
      const block = world.subarray(start, start + BLOCK_BYTES);
      const old = before?.[blocks.length];
      const isSame = old?.equals(block);
      // `Buffer.from` would take from a pool, and one lasting block would keep its neighbours alive.
      blocks.push(old && isSame ? old : Buffer.from(block.slice().buffer));
      costBytes += POINTER_BYTES + (isSame ? 0 : block.length);
    }
    this.#moments.push({ blocks, costBytes });
    this.#bytes += costBytes;
    this.lastTick = tick;
    while (
      this.#moments.length > this.#maxTicks ||
      (this.#bytes > this.#maxBytes && this.#moments.length > 1)
    )
      this.#bytes -= (this.#moments.shift() as Moment).costBytes;
  }

  clamp(tick: number): number {
    return Math.max(this.firstTick, Math.min(tick, this.lastTick));
  }

  /** The world at `tick`, or at the nearest that is kept. */
  at(tick: number): Uint8Array {
    return Buffer.concat(this.#moments[this.clamp(tick) - this.firstTick].blocks);
  }
}
