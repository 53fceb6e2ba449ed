import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

export const HOW_TO_GET_CHROMIUM = `The browser tests need Chromium, and none was found. Do one of these:
  sudo apt-get install chromium           (Debian)
  npx playwright install --with-deps chromium
  set CHROMIUM_PATH to the program of a Chromium or Chrome that you have`;

/** Chromium reads only its last list of these, so this one repeats what tests need of Playwright's own. */
const DISABLED_FEATURES = [
  // Each window would load pages for an address bar that nobody sees, for most of a second of CPU.
  'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup',
  'SpareRendererForSitePerProcess',
  // These call out.
  'AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  // These get in the way of driving a page.
  'AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,PaintHolding',
  'SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning',
];

/** Keeps the browser from calling out on its own, so that tests run the same on a closed network. */
export const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  `--disable-features=${DISABLED_FEATURES.join()}`,
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/** The browser that tests drive: `CHROMIUM_PATH`, else one on `PATH`, else Playwright's own download. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) {
    throw new Error(`CHROMIUM_PATH is ${chosen}, which does not exist. Point it at Chromium, or unset it.`);
  }
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
  return chosen || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}
