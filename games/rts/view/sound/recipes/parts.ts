// The layers that many sounds share.
import { type Layer, noise, type Shaping, tone } from 'tickwork/audio';

/** What gives way to what, when there are too many sounds. Blows and work have none, which is 0. */
export const Priority = { event: 1, music: 2, cue: 3 } as const;

export const thump = (hertz: number, seconds: number, shaping?: Shaping): Layer =>
  tone('sine', hertz, seconds, { bend: 0.4, ...shaping });

export const knock = (hertz: number, shaping?: Shaping): Layer =>
  noise(hertz, 0.12, { resonance: 9, decay: 5, ...shaping });

export const bell = (hertz: number, seconds: number, shaping?: Shaping): Layer =>
  tone('sine', hertz, seconds, { ring: 3.5, ...shaping });

export const clang = (hertz: number, seconds: number, shaping?: Shaping): Layer =>
  bell(hertz, seconds, { ring: 1.41, decay: 6, ...shaping });

export const whoosh = (hertz: number, seconds: number, bend: number, shaping?: Shaping): Layer =>
  noise(hertz, seconds, { bend, attackSeconds: seconds / 4, resonance: 2.5, decay: 2, ...shaping });

export const horn = (hertz: number, seconds: number, shaping?: Shaping): Layer =>
  tone('saw', hertz, seconds, {
    attackSeconds: 0.04,
    decay: 0.8,
    cutoffHertz: hertz * 5,
    cutoffBend: 0.5,
    vibrato: [5.5, 0.004],
    ...shaping,
  });

/** A throat: the cutoff is its vowel. */
export const cry = (hertz: number, seconds: number, vowelHertz: number, shaping?: Shaping): Layer =>
  tone('saw', hertz, seconds, {
    attackSeconds: 0.02,
    decay: 1.5,
    cutoffHertz: vowelHertz,
    cutoffBend: 0.6,
    resonance: 4,
    ...shaping,
  });

/** Pieces that fall one after another. */
export const clatter = (piece: Layer, stepSeconds: number): Layer => ({
  ...piece,
  notes: [0, 7, -4, 10, 2, -7],
  stepSeconds,
});
