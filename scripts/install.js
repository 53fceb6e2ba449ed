import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ASIDE, fail, ROOT, readJson } from './run.js';

/** npm's own record of what is in node_modules. */
const INSTALLED = 'node_modules/.package-lock.json';

function isInstalled() {
  if (!existsSync(join(ROOT, INSTALLED))) return false;
  const installed = readJson(INSTALLED).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/** Brings node_modules up to the lock file. */
export function installIfStale() {
  if (isInstalled()) return;
  console.error('Installing dependencies...');
  // The caller builds what it needs, so `prepare` is skipped. On Windows, npm starts only from a shell.
  const command = 'npm install --no-global --no-save --include=dev --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ASIDE });
  if (status !== 0) fail('The dependencies did not install. Fix what npm reports above, and try again.');
}
