import { Role, type Throng } from './throng.ts';

/** Units notice each other across a gap of this much. */
export const NOTICE_TILES = 0.4;
/** Bigger units always look for their neighbours, so that the rest need look no further than for this size. */
export const SMALL_RADIUS = 0.5;

/** Of two neighbours, the one with the higher claim lists the pair. Of two equals, it is the first. */
export const Claim = {
  /** Standing still, so it is only found. Two such cost nothing. */
  none: 0,
  small: 1,
  big: 2,
  /** Above any that looks, so a ghost is never found. */
  ghost: 3,
} as const;

/** Pairs are handed over in batches of about this many, which bounds their memory. */
const BATCH_PAIRS = 1024;

/** A list of pairs of slots. */
export class Pairs {
  count = 0;
  readonly first: Int32Array;
  readonly second: Int32Array;

  constructor(slots: number) {
    this.first = new Int32Array(BATCH_PAIRS + slots);
    this.second = new Int32Array(BATCH_PAIRS + slots);
  }

  add(first: number, second: number): void {
    this.first[this.count] = first;
    this.second[this.count++] = second;
  }

  /** Lists the neighbours of the slots from `slot` on, until it has a batch. Returns the slot to go on from. */
  gather(throng: Throng, slot: number): number {
    const { x, y, radius, role, claim, activeBefore, cellStarts, columns, count } = throng;
    this.count = 0;
    for (; slot < count && this.count < BATCH_PAIRS; slot++) {
      const own = claim[slot];
      if (own === Claim.none || own === Claim.ghost) continue;
      const reach = radius[slot] + (own === Claim.big ? throng.maxRadius : SMALL_RADIUS) + NOTICE_TILES;
      const left = throng.columnAt(x[slot] - reach);
      const right = throng.columnAt(x[slot] + reach);
      const bottom = throng.rowAt(y[slot] + reach);
      for (let row = throng.rowAt(y[slot] - reach); row <= bottom; row++) {
        let start = cellStarts[row * columns + left];
        const end = cellStarts[row * columns + right + 1];
        if (own === Claim.small) {
          // If all the earlier slots here are active, they have listed this one already.
          const earlier = Math.min(end, slot + 1);
          if (earlier > start && activeBefore[earlier] - activeBefore[start] === earlier - start)
            start = earlier;
        } else if (role[slot] < Role.awake && activeBefore[end] === activeBefore[start]) continue;
        if (start < end) this.scan(throng, slot, start, end);
      }
    }
    return slot;
  }

  /** Writes every candidate and keeps some, since a branch here would be mispredicted half of the time. */
  private scan({ x, y, radius, claim }: Throng, slot: number, start: number, end: number): void {
    const { first, second } = this;
    const ownX = x[slot];
    const ownY = y[slot];
    const ownReach = radius[slot] + NOTICE_TILES;
    const own = claim[slot];
    let { count } = this;
    for (let other = start; other < end; other++) {
      const dx = x[other] - ownX;
      const dy = y[other] - ownY;
      const reach = ownReach + radius[other];
      first[count] = slot;
      second[count] = other;
      count += +(dx * dx + dy * dy < reach * reach) & +(claim[other] < own + +(other > slot));
    }
    this.count = count;
  }
}
