import { defineConfig } from '@playwright/test';

// The browser's settings are pinned by `tickwork/testing/pixels`.
export default defineConfig({
  testDir: 'pixels',
  testMatch: '*.pixels.ts',
  timeout: 60_000,
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['html', { open: 'never' }]],
});
