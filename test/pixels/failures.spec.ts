import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'tickwork/testing/pixels';
import { checkBaseline } from '../../src/testing/pixels/baseline.ts';
import { digest, PROBE } from './support.ts';

test.use({ gameDir: PROBE });

test('a sprite that moves by two pixels fails, with a diff that shows where', async ({ game }, info) => {
  const scratch = (updateSnapshots) => ({
    file: info.outputPath('probe.pixels.ts'),
    config: { updateSnapshots },
    outputPath: (name) => info.outputPath(name),
    attachments: info.attachments,
  });
  await game.enterDeterministicMode(1);
  checkBaseline('sprite', await game.capture(), scratch('changed'));
  await game.enterDeterministicMode(1, '#shift=2');
  const moved = await game.capture();

  // The sprite is a disc of radius 12 at (48, 83) in the page.
  expect(() => checkBaseline('sprite', moved, scratch('none'))).toThrow(/from \(36, 71\) to \(61, 94\)/);
  const names = info.attachments.map(({ name }) => name);
  expect(names).toEqual(['sprite-expected.png', 'sprite-actual.png', 'sprite-diff.png']);
  const { data, width } = PNG.sync.read(readFileSync(info.attachments[2].path));
  const isRed = (x, y) => data[4 * (y * width + x)] === 255 && data[4 * (y * width + x) + 1] === 0;
  expect([36, 48, 61].map((x) => isRed(x, 83))).toEqual([true, false, true]);
});

test('the page is pinned, and has no font of the machine', async ({ game, page }) => {
  await game.enterDeterministicMode(1);
  const facts = await page.evaluate(() => [innerWidth, innerHeight, devicePixelRatio, navigator.language]);
  expect(facts).toEqual([960, 540, 1, 'en-US']);
  expect(await page.evaluate(() => navigator.userAgent)).toContain('HeadlessChrome');
  const frames = new Set();
  for (const font of ['serif', 'monospace', 'system-ui', 'DejaVu Sans', 'Liberation Serif']) {
    await page.evaluate((family) => document.body.style.setProperty('font', `16px ${family}`), font);
    frames.add(digest(await game.capture()));
  }
  if (process.platform === 'linux') expect(frames.size).toBe(1);
});

test('a test that skips a step is told which', async ({ game }) => {
  await expect(game.advanceSteps(1)).rejects.toThrow('enterDeterministicMode');
  await game.enterDeterministicMode(1);
  await expect(game.advanceSteps(0.5)).rejects.toThrow('whole number');
  await expect(game.expectRenderer('WebGL 2')).rejects.toThrow('canvas 2D');
  await expect(game.expectFrame('any')).rejects.toThrow('expectRenderer');
});

test('errors, rejections and broken shaders are all heard', async ({ game, page, errors }) => {
  await game.enterDeterministicMode(1);
  await page.evaluate(() => {
    console.error('logged');
    Promise.reject(new Error('rejected'));
    setTimeout(() => JSON.parse('thrown'), 1);
    const gl = document.body.appendChild(document.createElement('canvas')).getContext('webgl2');
    const shader = gl.createShader(gl.VERTEX_SHADER);
    gl.shaderSource(shader, 'nonsense');
    gl.compileShader(shader);
    gl.linkProgram(gl.createProgram());
  });
  await page.workers()[0].evaluate(() => console.error('in the worker'));
  await game.advanceSteps(1);
  await game.expectRenderer(/^WebGL 2 on .*SwiftShader/);
  const faults = [/logged/, /rejected/, /thrown/, /failed to compile/, /failed to link/, /in the worker/];
  await expect
    .poll(() => errors.unexpected())
    .toEqual(expect.arrayContaining(faults.map(expect.stringMatching)));
  for (const fault of faults) errors.allow(fault);
});

test('an error that is not allowed fails its test', async ({ game, page }) => {
  await game.enterDeterministicMode(1);
  await page.evaluate(() => console.error('unexpected'));
  test.fail();
});
