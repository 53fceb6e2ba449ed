import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** Installs a git hook that runs `npm test` in `dir` before each push, and returns its path. */
export function installPrePush(dir: string): string {
  const path = resolve(dir, askGit(dir, '--git-path', 'hooks/pre-push'));
  const folder = askGit(dir, '--show-prefix');
  // Git's own variables would point any git command that a test runs at this repository.
  const command = `(unset $(git rev-parse --local-env-vars); cd './${folder.replaceAll("'", "'\\''")}' && npm test) || exit 1`;
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `#!/bin/sh\n${command}\n`, { mode: 0o755, flag: 'wx' });
  } else if (!readFileSync(path, 'utf8').includes(command)) {
    throw new Error(
      `${path} exists, and was left as it is. To run the tests too, add this line:\n\n${command}`,
    );
  }
  return path;
}

function askGit(dir: string, ...question: string[]): string {
  const { status, stdout } = spawnSync('git', ['rev-parse', ...question], { cwd: dir, encoding: 'utf8' });
  if (status !== 0) throw new Error(`git knows no repository at ${dir}. Run \`git init\` there first.`);
  return stdout.replace(/\n$/, '');
}
