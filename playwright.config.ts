import { defineConfig } from '@playwright/test';
import { findChromium, OFFLINE_FLAGS } from './src/testing/pixels/chromium.ts';

export default defineConfig({
  testDir: 'test/browser',
  // A match runs in real time, so one test at a time gets the cores.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: OFFLINE_FLAGS },
  },
  projects: [
    { name: 'browser' },
    { name: 'pixels', testDir: 'games', testMatch: '*.pixels.ts' },
    { name: 'harness', testDir: 'test/pixels', timeout: 120_000 },
    { name: 'engines', testDir: 'test/engines', timeout: 120_000 },
    { name: 'package', testDir: 'test/package', timeout: 300_000 },
  ],
});
