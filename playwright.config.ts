import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

/** Keeps the browser from calling out on its own, so that tests run the same on a closed network. */
const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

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
    { name: 'engines', testDir: 'test/engines', timeout: 120_000 },
    { name: 'package', testDir: 'test/package', timeout: 300_000 },
  ],
});
