import { createRandom } from 'tickwork/sim';
import type { Spot } from '../terrain.ts';

const SIDE = 64;
const WRAP = SIDE - 1;
const TILES_PER_SAMPLE = 2;
/** The noise repeats after this far. */
export const NOISE_PERIOD_TILES = SIDE * TILES_PER_SAMPLE;

function blend(samples: Float32Array, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = x - left;
  const upper = (top & WRAP) * SIDE;
  const lower = ((top + 1) & WRAP) * SIDE;
  const near = left & WRAP;
  const far = (left + 1) & WRAP;
  const above = samples[upper + near] + (samples[upper + far] - samples[upper + near]) * across;
  const below = samples[lower + near] + (samples[lower + far] - samples[lower + near]) * across;
  return above + (below - above) * (y - top);
}

/** White noise, blurred into hills about 8 tiles wide, with some of a rougher stage left in. */
function makeSamples(): Float32Array {
  const random = createRandom('terrain');
  const blur = (samples: Float32Array) =>
    samples.map((_, index) => {
      const x = index % SIDE;
      const y = Math.floor(index / SIDE);
      return blend(samples, x + 0.5, y + 0.5);
    });
  let samples = new Float32Array(SIDE * SIDE).map(() => random.range(-1, 1));
  for (let pass = 0; pass < 2; pass++) samples = blur(samples);
  const rough = samples;
  for (let pass = 0; pass < 10; pass++) samples = blur(samples);
  const mixed = samples.map((smooth, index) => smooth + rough[index] * 0.2);
  const deviation = Math.sqrt(mixed.reduce((sum, value) => sum + value * value, 0) / mixed.length);
  return mixed.map((value) => value / Math.sqrt(value * value + 4 * deviation * deviation));
}

const SAMPLES = makeSamples();

/** Smooth noise between -1 and 1, mostly within half of that. Maps differ by where they read it. */
export const noise = (x: number, y: number): number =>
  blend(SAMPLES, x / TILES_PER_SAMPLE, y / TILES_PER_SAMPLE);

/**
 * Noise at an offset from `origin`, turned to each of `axes` and summed. With one axis, the copies of a zone
 * read the same pattern, each turned its way. With all of a map's, the pattern is itself symmetric.
 */
export function turnedNoise(origin: Spot, axes: readonly Spot[], dx: number, dy: number): number {
  let sum = 0;
  for (let turn = 0; turn < axes.length; turn++) {
    const { x, y } = axes[turn];
    sum += noise(origin.x + dx * x + dy * y, origin.y + dy * x - dx * y);
  }
  return axes.length === 1 ? sum : Math.max(-1, Math.min(sum / Math.sqrt(axes.length), 1));
}
