import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { runInThisContext } from 'node:vm';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import type * as Engine from './main.ts';

const TICKS = 1800;
const MARK = 'HASHES ';
/** `dump` prints to standard output. The rest keeps Firefox from calling out on its own. */
const FIREFOX_PREFERENCES = {
  'browser.dom.window.dump.enabled': true,
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

let engine: typeof Engine;
let script: string;
let expected: { end: object; hashes: number[] }[];

test.beforeAll(async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { conditions: ['tickwork-source', 'browser'] },
    build: {
      write: false,
      lib: { entry: fileURLToPath(new URL('main.ts', import.meta.url)), name: 'engine', formats: ['iife'] },
    },
  });
  engine = runInThisContext(`${output[0].code};engine`);
  const recordings = engine.record(TICKS);
  expected = JSON.parse(engine.run(recordings));
  script = `${output[0].code};var result = engine.run(${JSON.stringify(recordings)});`;
});

/** A missing engine is skipped on a developer's machine, and a failure in CI. */
function find(...programs) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
  const problem = `${programs[0]} is not on PATH. .ci/run shows how to install it.`;
  if (process.env.CI) expect(path, problem).toBeDefined();
  test.skip(!path, problem);
  return path;
}

async function write(name, text) {
  const path = test.info().outputPath(name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
  return path;
}

async function printedBy(program, args, env = {}) {
  const options = { env: { ...process.env, ...env }, timeout: test.info().timeout };
  const { stdout, stderr } = await promisify(execFile)(program, args, options);
  const line = stdout.split('\n').find((it) => it.startsWith(MARK));
  expect(line, `${program} printed:\n${stdout}${stderr}`).toBeDefined();
  return JSON.parse(line.slice(MARK.length));
}

test('Node runs both recordings to their end, and one uses all of math', () => {
  for (const { end, hashes } of expected) {
    expect(end).toEqual({ ticks: TICKS, hash: hashes.at(-1).toString(16).padStart(8, '0') });
  }
  const functions = Object.keys(engine.math).filter((name) => typeof engine.math[name] === 'function');
  expect(Object.keys(engine.FORMULAS).sort()).toEqual(functions.sort());
});

test('Chromium gives the same hashes', async ({ page }) => {
  await page.addScriptTag({ content: script });
  expect(JSON.parse(await page.evaluate('result'))).toEqual(expected);
});

test('Firefox gives the same hashes', async () => {
  const firefox = find('firefox-esr', 'firefox');
  const preferences = Object.entries(FIREFOX_PREFERENCES).map(([name, is]) => `user_pref("${name}", ${is});`);
  const profile = dirname(await write('profile/user.js', preferences.join('\n')));
  await write('script.js', `${script}dump('\\n${MARK}' + result + '\\n');`);
  const page = await write('index.html', '<meta charset="utf-8"><script src="script.js"></script>');
  // Asked for a screenshot, it loads the page and then exits by itself.
  const args = ['--headless', '--profile', profile, '--screenshot', join(profile, 'page.png')];
  expect(await printedBy(firefox, [...args, pathToFileURL(page).href], { HOME: profile })).toEqual(expected);
});

test('JavaScriptCore gives the same hashes', async () => {
  const jsc = find('jsc');
  const path = await write('script.js', `${script}print('${MARK}' + result);`);
  expect(await printedBy(jsc, [path])).toEqual(expected);
});
