import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKOUT, expect, expectPlaying } from '../browser/support/index.ts';
import { copyWorkingTree, installedCli, shell, test } from './support.ts';

/** Each gives what a user would pass to `npm install`. */
const SOURCES = {
  async tarball(scratch) {
    const printed = await shell(`npm pack --silent --pack-destination "${scratch}"`, CHECKOUT);
    return join(scratch, printed.trim());
  },
  async git(scratch) {
    const repository = join(scratch, 'repository');
    await copyWorkingTree(repository);
    const identity = '-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false';
    await shell(`git init -q && git add . && git ${identity} commit -q --no-verify -m Test`, repository);
    return `git+${pathToFileURL(repository)}`;
  },
};

for (const [kind, source] of Object.entries(SOURCES)) {
  test(`installed from ${kind}, it serves its games and makes a project that plays`, async ({
    page,
    scratch,
    serve,
  }) => {
    const home = join(scratch, `from-${kind}`);
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    await shell(`npm install "${await source(scratch)}"`, home);

    // Nothing optional is installed here, Playwright least of all.
    await shell(`node -e "import('tickwork/testing')"`, home);

    const bundled = await serve({ cwd: home, program: installedCli(home) });
    await page.goto(`${bundled.url}/starter/`);
    await expectPlaying(page, { net: 'server' });
    await page.goto('about:blank');
    await bundled.stop();

    // `--no` keeps npx from looking for the name on the registry.
    const project = join(scratch, `Zoë's game (${kind})`);
    await shell(`npx --no tickwork new "${project}"`, home);
    await expect(shell(`npx --no tickwork build "${project}"`, home)).rejects.toThrow(
      /npm install --save-dev "vite@/,
    );

    await shell('npm install', project);
    const lock = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
    expect(lock.packages['node_modules/tickwork'].resolved).toMatch(/^file:vendor\//);
    const [tested] = await Promise.all([shell('npm test', project), shell('npm run typecheck', project)]);
    expect(tested, 'the inherited pixel tests').toContain('the garden in play');
    const printed = await shell('npm run build -- --json', project);
    const report = JSON.parse(printed.trim().split('\n').at(-1));

    const own = await serve({ cwd: project, program: installedCli(project) });
    const fetched = new Set();
    page.on('request', (request) => fetched.add(request.url().replace(`${own.url}/starter/`, '')));
    await page.goto(`${own.url}/starter/`);
    await expectPlaying(page, { net: 'server' });
    await page.routeWebSocket(/\/ws$/, (socket) => socket.close());
    await page.reload();
    await expectPlaying(page, { net: 'solo' });
    const counted = report.files.map(({ path }) => path);
    // The report counts the worker and its imports apart, since a server room fetches it after the first frame.
    const assets = [...fetched].filter((it) => it.startsWith('assets/'));
    const workerAt = assets.findIndex((it) => it.startsWith('assets/worker-'));
    expect(counted).toEqual(expect.arrayContaining(assets.slice(0, workerAt)));
  });
}
