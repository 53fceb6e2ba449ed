// The interface's own sounds. The fanfares are in D, like the music.
import { type Layer, noise, type Recipe, tone } from 'tickwork/audio';
import { bell, clang, horn, knock, Priority, thump } from './parts.ts';

const cue = (gain: number, layers: Layer[], more?: Partial<Recipe>): Recipe => ({
  layers,
  gain,
  priority: Priority.cue,
  ...more,
});

export const CUES = {
  click: cue(0.4, [knock(1500), thump(520, 0.05, { gain: 0.6 })]),
  produce: cue(0.55, [knock(700), clang(1760, 0.2, { notes: [0, 5], stepSeconds: 0.06, gain: 0.5 })]),
  cancel: cue(0.55, [tone('triangle', 440, 0.12, { notes: [0, -7], stepSeconds: 0.07 }), knock(600)]),
  refuse: cue(
    0.8,
    [tone('square', 147, 0.14, { notes: [0, -1], stepSeconds: 0.13, cutoffHertz: 900, decay: 1 })],
    {
      gapSeconds: 0.3,
    },
  ),
  ready: cue(0.6, [bell(587, 0.6, { ring: 2, notes: [0, 7], stepSeconds: 0.11 })], {
    echo: 0.3,
    gapSeconds: 1.2,
  }),
  ping: cue(0.9, [bell(1175, 0.35, { ring: 1, notes: [0, 7, 0], stepSeconds: 0.12 })], {
    echo: 0.5,
    gapSeconds: 0.4,
  }),
  chat: cue(0.5, [tone('sine', 880, 0.12, { notes: [0, 5], stepSeconds: 0.06 })], { gapSeconds: 0.3 }),
  alarm: cue(
    1.3,
    [
      horn(220, 0.2, { notes: [0, 0], stepSeconds: 0.2 }),
      horn(294, 0.9, { delaySeconds: 0.4 }),
      horn(148, 0.9, { delaySeconds: 0.4, gain: 0.6 }),
    ],
    { echo: 0.5, gapSeconds: 3 },
  ),
  victory: cue(
    1.5,
    [
      horn(294, 0.24, { notes: [-5, 0, 4, 7, 4, 7], stepSeconds: 0.18 }),
      horn(294, 2.4, { notes: [12, 7, 4, -12], delaySeconds: 1.1, gain: 0.6 }),
      thump(130, 0.5, { notes: [0, -5, 0], stepSeconds: 0.55 }),
      noise(6000, 2, { delaySeconds: 1.1, gain: 0.3 }),
    ],
    { echo: 0.6, gapSeconds: 4 },
  ),
  defeat: cue(
    1.2,
    [
      horn(220, 0.65, { notes: [0, -2, -4], stepSeconds: 0.55 }),
      horn(147, 2.6, { notes: [0, 3, -12], delaySeconds: 1.65, gain: 0.6 }),
      clang(147, 2, { notes: [0, 0], stepSeconds: 1.65, gain: 0.7 }),
    ],
    { echo: 0.6, gapSeconds: 4 },
  ),
};

/** Some realm is out of the match. */
export const KNELL = cue(1, [clang(196, 2.2, { decay: 3 }), bell(98, 2.2, { ring: 2 })], { echo: 0.5 });
