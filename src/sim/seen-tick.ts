/**
 * An input carries the tick that its player saw as a place in a short cycle, which takes 15 bits and needs no
 * context to write or to log. The cycle runs from just above zero, because zero, as at rest, means the present.
 */
export const SEEN_CYCLE_TICKS = 511;
/** A view that reports its tick shows only multiples of this, so that the report is exact. */
export const SEEN_STEP_TICKS = 1 / 64;

export const toSeenCycle = (tick: number): number => tick && (tick % SEEN_CYCLE_TICKS || SEEN_CYCLE_TICKS);

/** The tick nearest to `nowTick` at that place in the cycle. One in the future counts as the present. */
export const fromSeenCycle = (place: number, nowTick: number): number =>
  place
    ? Math.min(place + Math.round((nowTick - place) / SEEN_CYCLE_TICKS) * SEEN_CYCLE_TICKS, nowTick)
    : nowTick;
