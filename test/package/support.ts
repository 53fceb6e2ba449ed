import { exec } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { test as base, CHECKOUT } from '../browser/support/index.ts';

/** A user's environment: `npm test` put the checkout's tools on PATH, and a user has none of them. */
export const USER_ENV = {
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  // A Vite build earlier in `npm test` sets this, and npm would then leave out the development tools.
  NODE_ENV: undefined,
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

/** Runs a command as a user would type it. Rejects, with its output, if it fails. */
export async function shell(command: string, cwd: string): Promise<string> {
  const run = () =>
    promisify(exec)(command, { cwd, env: { ...process.env, ...USER_ENV } }).catch((error) => {
      throw new Error(`${error.message}${error.stdout}`);
    });
  return (await base.step(command, run)).stdout;
}

/** The CLI of the Tickwork that a folder has installed. */
export const installedCli = (folder: string): string[] => [
  process.execPath,
  join(folder, 'node_modules/tickwork/bin/tickwork.js'),
];

/** Copies what a clone of the working tree would hold, uncommitted changes included. */
export async function copyWorkingTree(target: string): Promise<void> {
  const listing = await shell('git ls-files -z --cached --others --exclude-standard', CHECKOUT);
  mkdirSync(target);
  for (const path of listing.split('\0').filter((it) => it && existsSync(join(CHECKOUT, it)))) {
    cpSync(join(CHECKOUT, path), join(target, path));
  }
}

export function edit(file: string, from: string, to: string): void {
  const text = readFileSync(file, 'utf8');
  if (!text.includes(from)) throw new Error(`${file} does not say ${from}`);
  writeFileSync(file, text.replace(from, to));
}

export const test = base.extend<object, { scratch: string }>({
  // It outlives each test, so that no server is still running in a folder when that is removed.
  scratch: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const root = mkdtempSync(join(tmpdir(), 'tickwork-package-'));
      await use(root);
      rmSync(root, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],
});
