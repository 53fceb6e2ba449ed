import { type Layer, noise, type Recipe, tone } from 'tickwork/audio';
import type { Element } from '../../../data/types.ts';
import { bell, clang, clatter, cry, knock, Priority, thump, whoosh } from './parts.ts';

const spell = (...layers: Layer[]): Recipe => ({
  layers,
  gain: 0.9,
  echo: 0.4,
  variety: 0.5,
  priority: Priority.event,
  gapSeconds: 0.4,
  maxVoices: 2,
});

export const SPELLS: Record<Element, Recipe> = {
  light: spell(
    bell(587, 0.7, { ring: 2, notes: [0, 7, 12, 19], stepSeconds: 0.05, attackSeconds: 0.04 }),
    whoosh(5000, 0.7, 1.5, { gain: 0.2 }),
  ),
  fury: spell(
    cry(98, 0.7, 900, { bend: 0.75, tremolo: [32, 0.7] }),
    thump(150, 0.3, { notes: [0, 0], stepSeconds: 0.16, gain: 2 }),
  ),
  shadow: spell(
    tone('triangle', 220, 0.9, { notes: [0, 1, 6], bend: 0.55, attackSeconds: 0.3, decay: 1, gain: 0.5 }),
    whoosh(1800, 0.9, 0.2, { resonance: 6 }),
  ),
  leaf: spell(
    whoosh(3200, 0.7, 0.8, { tremolo: [19, 0.7], gain: 0.4 }),
    tone('triangle', 440, 0.25, { notes: [0, 3, 5, 10], stepSeconds: 0.08 }),
    knock(300),
  ),
  spark: spell(
    tone('saw', 900, 0.4, { bend: 0.2, vibrato: [70, 0.5], cutoffHertz: 5000 }),
    noise(4500, 0.45, { tremolo: [33, 1] }),
  ),
  venom: spell(
    clatter(tone('sine', 260, 0.08, { bend: 1.8, decay: 1 }), 0.07),
    whoosh(5500, 0.7, 0.6, { gain: 0.5 }),
  ),
  water: spell(
    whoosh(450, 0.9, 4, { resonance: 1 }),
    clatter(tone('sine', 620, 0.07, { bend: 2.2, delaySeconds: 0.2, gain: 0.6 }), 0.09),
  ),
  fire: spell(
    whoosh(700, 0.9, 0.25, { resonance: 1, attackSeconds: 0.08 }),
    noise(3000, 0.9, { tremolo: [23, 1], gain: 0.3 }),
    thump(120, 0.4),
  ),
  frost: spell(clatter(clang(2100, 0.3, { gain: 0.6 }), 0.05), whoosh(1600, 0.8, 2, { resonance: 12 })),
};

export const LEVEL_UP: Recipe = {
  layers: [
    bell(587, 0.8, { ring: 2, notes: [0, 4, 7, 12, 16], stepSeconds: 0.08 }),
    whoosh(1500, 0.9, 5, { gain: 0.4 }),
  ],
  echo: 0.5,
  priority: Priority.cue,
};
