import type { Ladder } from '../level.ts';
import type { Solid } from '../solids.ts';

/** A part of the foundry. The plan mirrors all but the `middle` to the west, so that neither team is favoured. */
export interface Part {
  /** What lies across x = 0, the same on both sides. */
  readonly middle: readonly Solid[];
  readonly east: readonly Solid[];
  readonly ladders: readonly Ladder[];
}
