import { expect, test } from 'vitest';
import { noise, renderSound, SAMPLE_HERTZ, tone } from './index.ts';

const HELD = { decay: 0 };

function strengthAt(samples, hertz) {
  const step = (2 * Math.PI * hertz) / SAMPLE_HERTZ;
  const along = (wave) => samples.reduce((sum, sample, at) => sum + sample * wave(step * at), 0);
  return Math.hypot(along(Math.sin), along(Math.cos));
}

const rmsOf = (samples) => Math.sqrt(samples.reduce((sum, it) => sum + it * it, 0) / samples.length);

test.each([
  ['sine', 0, 0],
  ['triangle', 0, 1 / 9],
  ['saw', 1 / 2, 1 / 3],
  ['square', 0, 1 / 3],
])('a %s has the harmonics of one', (wave, second, third) => {
  const samples = renderSound({ layers: [tone(wave, 400, 0.2, HELD)] });
  expect(strengthAt(samples, 800) / strengthAt(samples, 400)).toBeCloseTo(second, 1);
  expect(strengthAt(samples, 1200) / strengthAt(samples, 400)).toBeCloseTo(third, 1);
});

test('notes follow one another, each at its pitch', () => {
  const samples = renderSound({ layers: [tone('sine', 400, 0.1, { notes: [0, 12], stepSeconds: 0.1 })] });
  const [first, second] = [samples.subarray(0, 3200), samples.subarray(3200)];
  expect(strengthAt(first, 400)).toBeGreaterThan(10 * strengthAt(first, 800));
  expect(strengthAt(second, 800)).toBeGreaterThan(10 * strengthAt(second, 400));
});

test('a take is always the same, and differs from the next', () => {
  const recipe = { layers: [tone('saw', 300, 0.05), noise(900, 0.05)], variety: 2 };
  expect(renderSound(recipe, 1)).toEqual(renderSound(recipe, 1));
  expect(renderSound(recipe, 1)).not.toEqual(renderSound(recipe, 2));
});

test("loudness is the recipe's gain, whatever its layers', and never clips", () => {
  const loud = (layerGain, gain) => renderSound({ layers: [noise(900, 0.1, { gain: layerGain })], gain });
  expect(rmsOf(loud(50, 1)) / rmsOf(loud(0.01, 0.5))).toBeCloseTo(2);
  expect(Math.max(...loud(1, 100).map(Math.abs))).toBeCloseTo(0.9);
});

test('a swell of twice the loop makes a steady one', () => {
  const samples = renderSound({
    layers: [noise(4000, 1, { attackSeconds: 0.5, ...HELD })],
    loopSeconds: 0.5,
  });
  expect(samples).toHaveLength(SAMPLE_HERTZ / 2);
  for (let at = 0; at < samples.length; at += 2000)
    expect(rmsOf(samples.subarray(at, at + 2000))).toBeCloseTo(0.1, 1.6);
});

test.each([
  [[], /needs a layer/],
  [[noise(500, 600)], /within 60 s/],
  [[noise(0, 1)], /pitch above 0/],
  [[noise(500, 0.1, { attackSeconds: 0.2 })], /outlast its attack/],
  [[noise(500, 0.1, { gain: 0 })], /silent/],
  [[noise(500, 0.1, { bend: -1 })], /bend/],
])('a bad recipe says what is wrong: %#', (layers, problem) => {
  expect(() => renderSound({ layers })).toThrow(problem);
});
