import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, expect } from '../browser/support/index.ts';
import { edit, test } from './support.ts';

function tickwork(cwd, ...args) {
  // Playwright forces colour, and Node warns on standard error if NO_COLOR is set as well.
  const env = { ...process.env, FORCE_COLOR: undefined };
  return spawnSync(process.execPath, [join(CHECKOUT, 'bin/tickwork.js'), ...args], {
    cwd,
    env,
    encoding: 'utf8',
  });
}

function json(cwd, ...args) {
  const { status, stdout, stderr } = tickwork(cwd, ...args, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

function expectFailure({ status, stderr }, cause) {
  expect(status).toBe(1);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
}

/** A new project that links to the checkout, which is quicker than an install. */
function linkedProject(scratch) {
  const { dir } = json(scratch, 'new', mkdtempSync(join(scratch, 'linked-')));
  mkdirSync(join(dir, 'node_modules'));
  symlinkSync(CHECKOUT, join(dir, 'node_modules/tickwork'), 'junction');
  return dir;
}

test('a mistake gets its cause and its fix, and no stack trace', ({ scratch }) => {
  expectFailure(tickwork(scratch, 'biuld'), /Did you mean build/);
  expectFailure(tickwork(scratch, 'new'), /tickwork new --help/);
  expectFailure(tickwork(scratch, 'build'), /no sim\/game\.ts.*tickwork new/);
  expectFailure(tickwork(scratch, 'dev'), /no sim\/game\.ts.*tickwork new/);
  expectFailure(tickwork(scratch, 'sim', 'nothing'), /no game called "nothing".*starter/);
});

test('`new` leaves a folder that holds anything alone', ({ scratch }) => {
  const folder = mkdtempSync(join(scratch, 'full-'));
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  expectFailure(tickwork(folder, 'new', '.'), /not an empty folder/);
  expectFailure(tickwork(folder, 'new', 'notes.txt'), /not an empty folder/);
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});

test('`new` gives any folder a name that npm accepts', ({ scratch }) => {
  const names = { '.Élan Vital!': 'elan-vital', 游戏: 'game', 'deep/er/Tickwork': 'tickwork-game' };
  for (const [folder, name] of Object.entries(names)) {
    const { dir } = json(scratch, 'new', folder);
    expect(JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8')).name).toBe(name);
    expect(existsSync(join(dir, '.gitignore'))).toBe(true);
  }
});

test('a game is found by name, by path and among the bundled ones', ({ scratch }) => {
  const project = linkedProject(scratch);
  const hashOf = (cwd, game) => json(cwd, 'sim', game, '--seed', '1', '--ticks', '60').hash;
  const bundled = hashOf(scratch, 'starter');
  expect(hashOf(scratch, project)).toBe(bundled);

  edit(join(project, 'sim/arena.ts'), 'WIDTH = 1200', 'WIDTH = 1100');
  const edited = hashOf(project, '.');
  expect(edited).not.toBe(bundled);
  expect(hashOf(project, 'starter')).toBe(edited);
});

test('`build` replaces the build of a game under its earlier name', ({ scratch }) => {
  const project = linkedProject(scratch);
  expect(json(project, 'build').name).toBe('starter');
  edit(join(project, 'sim/game.ts'), "name: 'starter'", "name: 'moths'");
  expect(json(project, 'build').name).toBe('moths');
  expect(readdirSync(join(project, 'dist/games'))).toEqual(['moths']);
});

test('`check` passes a new project, and gives the lines of the faults planted in it', ({ scratch }) => {
  const project = linkedProject(scratch);
  expect(json(project, 'check')).toMatchObject({ passed: true, ticks: 1800 });

  writeFileSync(
    join(project, 'sim/luck.ts'),
    'export const luck = (): number =>\n  JSON.parse(Math.exp(1) + "!");',
  );
  edit(join(project, 'sim/game.ts'), 'systems: { ', 'systems: { luck, ');
  edit(join(project, 'sim/game.ts'), 'import ', "import { luck } from './luck.ts';\nimport ");
  const { status, stdout, stderr } = tickwork(project, 'check', 'starter');
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  expect(stdout).toMatch(/^sim\/luck\.ts:2:\d+ +inexact-math.*^sim\/luck\.ts:2 +exception/ms);
  expect(json(scratch, 'check', 'starter', '--ticks', '30').passed).toBe(true);
});

test('`sim` repeats itself in every mode, and `replay` agrees with it', ({ scratch }) => {
  for (const net of ['solo', 'server', 'lockstep', 'rollback']) {
    const flags = ['sim', 'starter', '--net', net, '--ticks', '200', '--latency', '100', '--loss', '0.05'];
    const result = json(scratch, ...flags, '--record', 'match.tickwork');
    expect(result).toMatchObject({ ticks: 200, desyncs: 0, finished: false });
    expect(json(scratch, ...flags)).toEqual(result);
    expect(json(scratch, 'replay', 'match.tickwork')).toEqual({ ticks: 200, hash: result.hash });
  }
  expectFailure(tickwork(scratch, 'sim', 'starter', '--option', 'rounds=99'), /from 1 to 9/);
});

test('`load` plays bots on a server, and says when there is none', async ({ scratch, server }) => {
  const flags = ['load', `${server.url}/starter/`, '--clients', '20', '--seconds', '1'];
  expect(json(scratch, ...flags)).toMatchObject({ joined: 20, rooms: 3, dropped: 0 });
  await server.stop();
  expectFailure(tickwork(scratch, ...flags), /could not be reached/);
});
