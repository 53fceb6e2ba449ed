import { join } from 'node:path';
import { expect, expectPlaying } from '../browser/support/index.ts';
import { copyWorkingTree, test, USER_ENV } from './support.ts';

test('`npm start` alone installs, builds and serves a fresh clone', async ({ page, scratch, serve }) => {
  test.skip(process.platform === 'win32', 'Windows has no SIGTERM to pass on');
  const clone = join(scratch, 'fresh clone');
  await copyWorkingTree(clone);
  const args = ['start', '--', '--public-url', 'https://play.example/'];
  const server = await serve({ cwd: clone, program: ['npm'], args, env: USER_ENV });
  await expect.poll(() => server.output).toContain('https://play.example/');
  await page.goto(`${server.url}/starter/`);
  await expectPlaying(page, { net: 'server' });
  await page.close();

  // The signal goes to npm alone, as a service manager's does.
  await server.stop('SIGTERM');
  expect(server.output).toContain('"stopped"');

  server.output = '';
  await server.start();
  expect(server.output).not.toMatch(/Installing|Building/);
});
