import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { TestInfo } from '@playwright/test';
import { PNG } from 'pngjs';
import { changedPixels } from './compare.ts';
import { drawDiff } from './diff.ts';

const PLATFORM = `${process.platform}-${process.arch}`;
const HOW_TO_UPDATE = 'run the pixel tests with --update-snapshots, and commit the result';

/** Throws unless the PNG matches the baseline of that name, or is to become it. */
export function checkBaseline(name: string, actual: Buffer, info: TestInfo): void {
  if (!/^[\w-]+$/.test(name)) throw new Error(`A frame's name is letters, digits and dashes, not "${name}".`);
  const [suite] = basename(info.file).split('.');
  const path = join(dirname(info.file), 'baselines', PLATFORM, `${suite}-${name}.png`);
  const update = info.config.updateSnapshots;
  const isUpdating = update === 'all' || update === 'changed';
  if (!existsSync(path)) {
    if (isUpdating || (update === 'missing' && !process.env.CI)) save(path, actual);
    else fail(`There is no baseline at ${path}. To make it, ${HOW_TO_UPDATE}.`, name, { actual }, info);
    return;
  }
  const expected = readFileSync(path);
  const mismatch = compare(expected, actual);
  if (update === 'all' || (mismatch && isUpdating)) save(path, actual);
  else if (mismatch) {
    const { summary, ...pictures } = mismatch;
    const message = `"${name}" is not as it was: ${summary}. If that is intended, ${HOW_TO_UPDATE}.`;
    fail(message, name, { expected, actual, ...pictures }, info);
  }
}

function compare(expectedPng: Buffer, actualPng: Buffer): { summary: string; diff?: Buffer } | undefined {
  const [expected, actual] = [PNG.sync.read(expectedPng), PNG.sync.read(actualPng)];
  const [was, is] = [expected, actual].map(({ width, height }) => `${width}×${height}`);
  if (was !== is) return { summary: `its size was ${was} and is ${is}` };
  const changed = changedPixels(expected, actual);
  if (!changed.includes(1)) return undefined;
  const { summary, width, height, data } = drawDiff(expected, changed);
  return {
    summary,
    diff: PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) })),
  };
}

function save(path: string, png: Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, png);
  console.log(`Wrote ${path}. Look at it, and commit it.`);
}

/** Playwright's reporters show attachments with these names side by side. */
function fail(message: string, name: string, pictures: Record<string, Buffer>, info: TestInfo): never {
  for (const [role, png] of Object.entries(pictures)) {
    const path = info.outputPath(`${name}-${role}.png`);
    writeFileSync(path, png);
    info.attachments.push({ name: basename(path), path, contentType: 'image/png' });
  }
  throw new Error(message);
}
