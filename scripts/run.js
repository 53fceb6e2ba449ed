import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

/** @param {string} path from the root */
export const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/**
 * Runs a program of an installed package with this Node, so that no shell has to quote anything.
 * @param {string} packageName
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 * @returns {boolean} whether it succeeded
 */
export function runTool(packageName, args, stdio = 'inherit') {
  const { bin } = readJson(`node_modules/${packageName}/package.json`);
  const program = join(ROOT, 'node_modules', packageName, Object.values(bin)[0]);
  return spawnSync(process.execPath, [program, ...args], { cwd: ROOT, stdio }).status === 0;
}

/** Sends a child's output to standard error, which leaves standard output to the command itself. */
export const ASIDE = /** @type {import('node:child_process').StdioOptions} */ (['ignore', 2, 2]);
