import { lengthOf, type Vector } from './vector.ts';

/** A movement is suspect when it is this long, and this many times the one before. */
const SPIKE_COUNTS = 300;
const SPIKE_RATIO = 8;
/** Movements further apart than this say nothing about each other. A slow page gets only one a frame. */
const RELATED_MS = 500;

/**
 * Browsers sometimes report one huge movement of a locked mouse, as they put the hidden cursor back. A hand
 * cannot start and stop within one event, so a sudden movement is held until the next shows which it was.
 */
export class SpikeFilter {
  #suspect: Vector | undefined;
  #lastLength = 0;
  #lastMs = -Infinity;

  /** Returns the movements that are now known to be the hand's. */
  pass(movement: Vector, nowMs: number): Vector[] {
    const isRelated = nowMs - this.#lastMs < RELATED_MS;
    const suspect = isRelated ? this.#suspect : undefined;
    const length = lengthOf(movement);
    const goesOn = suspect && dot(movement, suspect) * SPIKE_RATIO > dot(suspect, suspect);
    const isSudden = length > Math.max(SPIKE_COUNTS, isRelated ? this.#lastLength * SPIKE_RATIO : 0);
    this.#lastMs = nowMs;
    this.#suspect = isSudden && !goesOn ? movement : undefined;
    if (this.#suspect) return [];
    this.#lastLength = length;
    return goesOn ? [suspect, movement] : [movement];
  }
}

const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y;
