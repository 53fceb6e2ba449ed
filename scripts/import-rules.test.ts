import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from './run.js';

const FORBIDDEN = [
  ['src/sim', '../net/link.ts'],
  ['src/sim/math', '../../collide/index.ts'],
  ['src/sim', 'node:fs'],
  ['src/collide', '../net/link.ts'],
  ['src/net', '../client/clock.ts'],
  ['src/net', '../server/matchmaker.ts'],
  ['src/net', 'tickwork/client'],
  ['src/net', 'node:crypto'],
  ['src/net', 'ws'],
  ['src/client', '../server/matchmaker.ts'],
  ['src/client/input', '../../ui/theme.ts'],
  ['src/client', 'node:events'],
  ['src/ui', '../server/hooks.ts'],
  ['src/server', 'node:crypto'],
  ['src/server', './node/host.ts'],
  ['src/server', 'pino'],
  ['src/server/node', '../../client/clock.ts'],
  ['src/tooling', '../cli/main.ts'],
  ['src/testing', '../../games/starter/sim/game.ts'],
  ['src/cli', '../../games/starter/sim/game.ts'],
  ['games/starter/view', '../../../src/client/index.ts'],
  ['games/starter/view', '../../rts/sim/game.ts'],
  ['games/rts/sim', '../../starter/sim/game.ts'],
  ['games/starter/sim', '../../../src/sim/index.ts'],
  ['games/starter/sim', '../view/main.ts'],
  ['games/starter/sim/combat', '../../view/main.ts'],
  ['games/starter/sim', 'three'],
  ['games/starter/sim', 'three/addons/math/Octree.js'],
  ['games/starter/sim', 'tickwork/client'],
  ['games/starter/sim', 'node:fs'],
];

const ALLOWED = [
  ['src/sim/math', '../schema.ts'],
  ['src/net', '../sim/index.ts'],
  ['src/client', '../net/link.ts'],
  ['src/server', '../net/link.ts'],
  ['src/server/node', 'node:http'],
  ['src/cli', '../tooling/build.ts'],
  ['games/starter/sim', 'tickwork/sim'],
  ['games/starter/view', 'tickwork/client'],
  ['games/starter/view', '../sim/game.ts'],
  ['games/starter/server', 'node:fs'],
  ['games/rts/browser', '../../../test/browser/support/index.ts'],
  ['games/rts/browser', '../../../dist/games/rts/server.js'],
];

const fileFor = (folder, specifier, suffix = '') => `${folder}/${specifier.replace(/\W/g, '_')}${suffix}.ts`;

let flagged: string[];

// One run of the linter, with the repository's own settings, over a file for each import.
beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), 'tickwork-imports-'));
  for (const name of ['biome.json', '.gitignore']) copyFileSync(join(ROOT, name), join(root, name));
  for (const [folder, specifier] of [...FORBIDDEN, ...ALLOWED]) {
    mkdirSync(join(root, folder), { recursive: true });
    for (const suffix of ['', '.test']) {
      writeFileSync(
        join(root, fileFor(folder, specifier, suffix)),
        `export { thing } from '${specifier}';\n`,
      );
    }
  }
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--reporter=json', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  flagged = JSON.parse(stdout)
    .diagnostics.filter(({ severity }) => severity === 'error')
    .map(({ location }) => location.path.replaceAll('\\', '/'));
  return () => rmSync(root, { recursive: true });
}, 30_000);

test.each(FORBIDDEN)('%s may not import %s', (folder, specifier) => {
  expect(flagged).toContain(fileFor(folder, specifier));
});

test.each(ALLOWED)('%s may import %s', (folder, specifier) => {
  expect(flagged).not.toContain(fileFor(folder, specifier));
});

test('tests may import anything', () => {
  expect(flagged.filter((path) => path.endsWith('.test.ts'))).toEqual([]);
});
