import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { installPrePush } from './pre-push.ts';

let root = '';
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'tickwork-hook-'));
  // Whoever runs this may keep hooks of their own in one place for every repository.
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(root, 'no-config'));
  vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
  return () => rmSync(root, { recursive: true });
});

const git = (...args) => spawnSync('git', args, { cwd: root }).status;

test('a push goes through only when the tests pass, for a project in a subfolder too', () => {
  const project = join(root, "Zoë's game");
  const setTest = (test) =>
    writeFileSync(join(project, 'package.json'), JSON.stringify({ scripts: { test } }));
  mkdirSync(project);
  git('init');
  git('init', '--bare', 'remote.git');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--allow-empty', '-m', 'Test');
  expect(installPrePush(project)).toBe(installPrePush(project));
  setTest('exit 1');
  expect(git('push', './remote.git', 'HEAD')).not.toBe(0);
  setTest('exit 0');
  expect(git('push', './remote.git', 'HEAD')).toBe(0);
});

test("someone's own hook is left alone, wherever git keeps it", () => {
  git('init');
  git('config', 'core.hooksPath', '.');
  writeFileSync(join(root, 'pre-push'), 'mine');
  expect(() => installPrePush(root)).toThrow(/left as it is.*npm test/s);
  expect(readFileSync(join(root, 'pre-push'), 'utf8')).toBe('mine');
});

test('outside a repository, it says what to do', () => {
  expect(() => installPrePush(root)).toThrow('git init');
});
