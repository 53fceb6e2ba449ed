import { BuiltGames } from './built-games.ts';
import { GamePage } from './game-page.ts';
import { strictTest } from './page-errors.ts';
import { PINNED_PAGE, pinnedLaunch } from './pinned-browser.ts';

export { expect } from '@playwright/test';
export type { GamePage, Region } from './game-page.ts';

interface Fixtures {
  /** The game's folder. The default is the nearest one that holds the test's file. */
  gameDir: string | undefined;
  game: GamePage;
}

interface WorkerFixtures {
  /** Gives the browser a WebGPU adapter, in software. */
  webGpu: boolean;
  builtGames: BuiltGames;
}

/** Playwright's `test`, in a pinned browser, with the game as `game`. Any error in the page fails it. */
export const test = strictTest.extend<Fixtures, WorkerFixtures>({
  ...PINNED_PAGE,
  // A window would bring the desktop's scale, fonts and focus with it.
  headless: [true, { scope: 'worker' }],
  webGpu: [false, { scope: 'worker', option: true }],
  launchOptions: [({ webGpu }, use) => use(pinnedLaunch(webGpu)), { scope: 'worker' }],
  gameDir: [undefined, { option: true }],

  builtGames: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const games = new BuiltGames();
      await use(games);
      await games.close();
    },
    { scope: 'worker' },
  ],

  game: [
    async ({ page, builtGames, gameDir }, use, info) =>
      use(new GamePage(page, await builtGames.serve(gameDir ?? info.file), info)),
    // The build has a time limit of its own, so that it does not count against the first test's.
    { timeout: 300_000 },
  ],
});
