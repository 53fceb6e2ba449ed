import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { beforeEach, expect, test, vi } from 'vitest';
import { checkBaseline } from './baseline.ts';

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'tickwork-baselines-'));
  vi.spyOn(console, 'log').mockImplementation(() => {});
  return () => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  };
});

function grey(level, width = 4) {
  return PNG.sync.write(
    Object.assign(new PNG({ width, height: 4 }), { data: Buffer.alloc(16 * width, level) }),
  );
}

const check = (png, updateSnapshots = 'missing', name = 'frame') =>
  checkBaseline(name, png, {
    file: join(folder, 'scene.pixels.ts'),
    config: { updateSnapshots },
    outputPath: (file) => join(folder, file),
    attachments: [],
  });
const saved = () =>
  readFileSync(join(folder, `baselines/${process.platform}-${process.arch}/scene-frame.png`));

test("a missing baseline fails in CI, and elsewhere becomes this platform's own", () => {
  vi.stubEnv('CI', '1');
  expect(() => check(grey(9))).toThrow(/no baseline.*--update-snapshots/);
  expect(saved).toThrow('ENOENT');
  vi.stubEnv('CI', '');
  check(grey(9));
  expect(saved()).toEqual(grey(9));
});

test('a baseline changes only on purpose, and noise does not rewrite it', () => {
  check(grey(9), 'changed');
  expect(() => check(grey(99))).toThrow('16 pixels changed');
  expect(() => check(grey(9, 5))).toThrow('its size was 4×4 and is 5×4');
  check(grey(10), 'changed');
  expect(saved()).toEqual(grey(9));
  check(grey(99), 'changed');
  expect(saved()).toEqual(grey(99));
});

test('a name is no path', () => {
  expect(() => check(grey(9), 'changed', '../frame')).toThrow('letters, digits and dashes');
});
