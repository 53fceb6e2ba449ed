// Decides which of a battle's thousands of sounds are worth playing.
import type { Recipe } from './recipe.ts';

export interface Voice {
  readonly recipe: Recipe;
  /** As heard, after distance. */
  readonly gain: number;
  readonly startSeconds: number;
  readonly endSeconds: number;
  stop(): void;
}

const MIN_GAIN = 0.02;
const CROWDED_STRETCH = 5;

export class Voices {
  private readonly sounding: Voice[] = [];
  private readonly latest = new WeakMap<Recipe, Voice>();
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /** Whether a sound may start. If it needs another's voice, that one is stopped. */
  makeRoom(recipe: Recipe, gain: number, nowSeconds: number, startSeconds = nowSeconds): boolean {
    if (!(gain >= MIN_GAIN)) return false;
    const { gapSeconds = 0.05, maxVoices = 4, priority = 0 } = recipe;
    const { sounding } = this;
    let alike = 0;
    for (let at = sounding.length - 1; at >= 0; at--) {
      if (sounding[at].endSeconds <= nowSeconds) sounding.splice(at, 1);
      else if (sounding[at].recipe === recipe) alike++;
    }
    // The fuller the mix, the sparser its small sounds, or they would merge into a hiss.
    const stretch = priority > 0 ? 1 : 1 + (CROWDED_STRETCH - 1) * (sounding.length / this.capacity);
    const latest = this.latest.get(recipe);
    const isTooSoon = latest && Math.abs(startSeconds - latest.startSeconds) < gapSeconds * stretch;
    if (isTooSoon && gain < 2 * latest.gain) return false;
    if (alike >= maxVoices) return this.evict(rankOf(recipe, gain), nowSeconds, recipe);
    return sounding.length < this.capacity || this.evict(rankOf(recipe, gain), nowSeconds);
  }

  add(voice: Voice): void {
    this.sounding.push(voice);
    this.latest.set(voice.recipe, voice);
  }

  /** Stops the least of the voices, or of those of one recipe, if it ranks below `rank`. */
  private evict(rank: number, nowSeconds: number, only?: Recipe): boolean {
    const { sounding } = this;
    let least = -1;
    let leastRank = rank;
    for (let at = 0; at < sounding.length; at++) {
      const { recipe, gain, startSeconds, endSeconds } = sounding[at];
      if (only && recipe !== only) continue;
      const shareLeft = Math.min((endSeconds - nowSeconds) / (endSeconds - startSeconds), 1);
      // An equal may cut it short only in its second half, or a crowd would be all beginnings.
      const itsRank = rankOf(recipe, 2 * gain * shareLeft);
      if (itsRank >= leastRank) continue;
      least = at;
      leastRank = itsRank;
    }
    if (least >= 0) sounding.splice(least, 1)[0].stop();
    return least >= 0;
  }
}

/** Priority decides, and then loudness. */
const rankOf = ({ priority = 0 }: Recipe, gain: number): number => priority + gain / (1 + gain);
