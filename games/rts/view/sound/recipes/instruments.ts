// Each sounds a D, and is played faster or slower for other notes.
import { type Layer, noise, type Recipe, tone } from 'tickwork/audio';
import { horn, Priority, thump } from './parts.ts';

const instrument = (gain: number, ...layers: Layer[]): Recipe => ({
  layers,
  gain,
  echo: 0.5,
  isMusic: true,
  priority: Priority.music,
  gapSeconds: 0,
});

const bowed = (hertz: number, gain: number): Layer =>
  tone('saw', hertz, 5.5, { gain, attackSeconds: 1.6, decay: 0, cutoffHertz: 600 });

export const INSTRUMENTS = {
  strings: instrument(0.25, bowed(146.8, 1), bowed(146.2, 0.3), bowed(147.6, 0.3)),
  harp: instrument(0.45, tone('sine', 293.7, 1.3, { ring: 1 })),
  flute: instrument(
    0.35,
    tone('triangle', 587.3, 1.1, { attackSeconds: 0.12, decay: 0.6, vibrato: [5, 0.005], cutoffHertz: 2200 }),
    noise(1175, 0.4, { resonance: 6, attackSeconds: 0.05, gain: 0.1 }),
  ),
  horn: instrument(0.6, horn(146.8, 0.55)),
  drum: instrument(0.8, thump(140, 0.4), noise(500, 0.12, { gain: 0.4 })),
};
