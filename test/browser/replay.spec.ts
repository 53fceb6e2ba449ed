import { join } from 'node:path';
import { build } from 'vite';
import { CHECKOUT, expect, test } from './support/index.ts';

test('a page downloads a recording and plays it, on plain http under a strict policy', async ({ page }) => {
  const outDir = test.info().outputPath('page');
  await build({
    root: join(CHECKOUT, 'test/browser/replay'),
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['tickwork-source', 'browser'] },
    build: { outDir },
  });
  // The address is answered from the build, without a network.
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(outDir, pathname === '/' ? 'index.html' : pathname);
    return route.fulfill({ path, headers: { 'content-security-policy': "default-src 'self'" } });
  });
  await page.goto('http://lan.test/');

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download').click()]);
  expect(download.suggestedFilename()).toBe('match.tickwork');
  await page.getByLabel('Recording').setInputFiles(await download.path());
  await expect(page.getByRole('status')).toHaveText('Ada on tick 300');
});
