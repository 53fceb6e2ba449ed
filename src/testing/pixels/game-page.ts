import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Disposable, expect, type Locator, type Page, type TestInfo } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import type { Seed } from '../../sim/random.ts';
import { checkBaseline } from './baseline.ts';
import { watchDownloads } from './downloads.ts';
import type { PageHarness } from './page/harness.ts';

/** A part of the page: an element, or a rectangle in CSS pixels. */
export type Region = Locator | { x: number; y: number; width: number; height: number };

declare const tickworkHarness: PageHarness;

let harnessScript: Promise<string> | undefined;

async function bundleHarness(): Promise<string> {
  const entry = fileURLToPath(new URL(`page/harness${extname(import.meta.url)}`, import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, minify: false, lib: { entry, name: 'bundle', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** A game's page, with its time in the test's hands. Keys and clicks go through Playwright's `page` as ever. */
export class GamePage {
  /** Where the game's production build is served. */
  readonly url: string;
  readonly #page: Page;
  readonly #info: TestInfo;
  #script: Disposable | undefined;
  #knowsRenderer = false;

  constructor(page: Page, url: string, info: TestInfo) {
    this.url = url;
    this.#page = page;
    this.#info = info;
  }

  /** Loads the page afresh, solo and seeded, with time stopped at zero. `address` is relative, as in `#map=a`. */
  async enterDeterministicMode(seed: Seed, address = ''): Promise<void> {
    if (typeof seed !== 'string' && !Number.isFinite(seed))
      throw new Error(`The seed must be a number or a string, not ${seed}.`);
    const page = this.#page;
    // An address that differs only after its # would not load again.
    await page.goto('about:blank');
    await (this.#script ? this.#script.dispose() : this.#prepare());
    harnessScript ??= bundleHarness();
    this.#script = await page.addInitScript(`if (window === top && isSecureContext && origin !== 'null') {
      ${await harnessScript}
      window.tickworkHarness = new bundle.PageHarness(${JSON.stringify(seed)}, () => tickworkDownloads());
    }`);
    this.#knowsRenderer = false;
    await page.goto(new URL(address, this.url).href);
    await page.evaluate(() => tickworkHarness.start());
  }

  /** Moves time on by 1/60 s a step, waiting for the worker and for assets, and draws the last step's frame. */
  async advanceSteps(count: number): Promise<void> {
    if (!Number.isInteger(count) || count < 1)
      throw new Error(`advanceSteps takes a whole number from 1 up, not ${count}.`);
    await this.#harnessed().evaluate((steps) => tickworkHarness.advanceSteps(steps), count);
  }

  /** Asserts what draws the largest canvas: `canvas 2D`, `WebGL 2 on …`, `WebGPU on …` or `no canvas`. */
  async expectRenderer(expected: string | RegExp): Promise<void> {
    expect(await this.#harnessed().evaluate(() => tickworkHarness.renderer()), 'the renderer').toMatch(
      expected,
    );
    this.#knowsRenderer = true;
  }

  /** The page or a part of it, as a PNG. */
  async capture(region?: Region): Promise<Buffer> {
    const page = this.#harnessed();
    await page.evaluate(() => tickworkHarness.catchUp());
    const clip = region && 'boundingBox' in region ? await region.boundingBox() : region;
    if (clip === null) throw new Error(`${region} is not visible, so there is nothing to capture.`);
    return page.screenshot({ clip });
  }

  /** Compares the page, or a part of it, with the committed baseline of that name. */
  async expectFrame(name: string, region?: Region): Promise<void> {
    if (!this.#knowsRenderer)
      throw new Error(
        'Call expectRenderer first, so that a fallback renderer never passes for the real one.',
      );
    checkBaseline(name, await this.capture(region), this.#info);
  }

  async #prepare(): Promise<void> {
    const page = this.#page;
    await page.exposeFunction('tickworkDownloads', watchDownloads(page));
    // CSS and Web Animations then move only when a step moves them.
    const session = await page.context().newCDPSession(page);
    await session.send('Animation.enable');
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  }

  #harnessed(): Page {
    if (!this.#script) throw new Error('Call enterDeterministicMode(seed) first.');
    return this.#page;
  }
}
