// Music that is made up as it goes: a short tune in the biome's mode, told four times over moving chords.
import { createRandom, type Random, type Seed } from 'tickwork/sim';
import type { Biome } from '../../sim/map/terrain.ts';
import type { INSTRUMENTS } from './recipes/instruments.ts';

export type Note = readonly [instrument: keyof typeof INSTRUMENTS, semitones: number, gain: number];

/** Dorian, Phrygian dominant and Aeolian. */
export const MODES: Record<Biome, readonly number[]> = {
  meadow: [0, 2, 3, 5, 7, 9, 10],
  desert: [0, 1, 4, 5, 7, 8, 10],
  tundra: [0, 2, 3, 5, 7, 8, 10],
};
/** The degrees that chords stand on. Each has a perfect fifth in all three modes. */
const PROGRESSIONS = [
  [0, -1, 3, 0],
  [0, 3, -1, 0],
  [0, 0, 3, -1],
];
const BAR_BEATS = 12;
const VERSE_BEATS = 4 * BAR_BEATS;
const ARPEGGIO = [0, 4, 7, 4];
const DRUMMING = [1, 0, 0.4, 0.7, 0, 0.4];
/** So many attackers at once are a full battle. */
const BATTLE_UNITS = 6;

export class Composer {
  /** From 0, at peace, to 1. It rises within a bar, and takes several to fall. */
  heat = 0;
  private readonly mode: readonly number[];
  private readonly random: Random;
  private beat = 0;
  private chords = PROGRESSIONS[0];
  /** Degrees above the chord for each beat of a bar, with gaps for rests. */
  private tune: (number | undefined)[] = [];

  constructor(biome: Biome, seed: Seed) {
    this.mode = MODES[biome];
    this.random = createRandom(seed);
  }

  get beatSeconds(): number {
    return 0.38 - 0.12 * this.heat;
  }

  /** The next beat's notes, while so many of the player's units are striking. */
  next(attackers: number): Note[] {
    const aim = Math.min(Math.sqrt(attackers / BATTLE_UNITS), 1);
    this.heat += (aim - this.heat) * (aim > this.heat ? 0.25 : 0.04);
    const { heat } = this;
    const inVerse = this.beat++ % VERSE_BEATS;
    const inBar = inVerse % BAR_BEATS;
    if (inVerse === 0) this.beginVerse();
    const chord = this.chords[Math.floor(inVerse / BAR_BEATS)];
    const sung = this.tune[inBar];
    const drumming = DRUMMING[inBar % DRUMMING.length];

    const notes: Note[] = [];
    const add = (instrument: Note[0], degree: number, gain: number): number =>
      notes.push([instrument, this.semitonesOf(chord + degree), gain]);
    if (inBar === 0) for (const degree of [0, 4]) add('strings', degree, 1);
    if (inBar % 3 === 0 || this.random.chance(0.15 + 0.4 * heat))
      add('harp', ARPEGGIO[inBar % ARPEGGIO.length], this.random.range(0.5, 1));
    if (sung !== undefined) add('flute', sung, 1 - 0.4 * heat);
    if (heat > 0.15 && drumming > 0) notes.push(['drum', drumming < 0.5 ? 5 : 0, heat * drumming]);
    if (heat > 0.5 && inBar % 3 === 0) add('horn', inBar === 9 ? 4 : 0, heat);
    return notes;
  }

  private beginVerse(): void {
    const { random } = this;
    this.chords = random.pick(PROGRESSIONS);
    // Some verses have no tune, so that an hour of this does not nag.
    const beats = random.pick([[0, 3, 5, 6], [0, 2, 3, 6, 9], [3, 4, 6], [], []]);
    let degree = random.pick([0, 2, 4]);
    this.tune = [];
    for (const beat of beats) {
      this.tune[beat] = degree;
      degree += random.pick(degree > 2 ? [-2, -1, -1] : [-1, 1, 1, 2]);
    }
  }

  private semitonesOf(degree: number): number {
    const octave = Math.floor(degree / this.mode.length);
    return 12 * octave + this.mode[degree - octave * this.mode.length];
  }
}
