// This folder runs in the page under test. It is bundled, and put there before the page's own scripts.

import type { Harness } from '../../../client/harness.ts';
import { advanceAnimation } from '../../../client/page-clock.ts';
import type { Seed } from '../../../sim/random.ts';
import { Assets, type Download } from './assets.ts';
import { seedRandomness } from './randomness.ts';
import { watchRenderer } from './renderer.ts';
import { SteppedWorker } from './stepped-worker.ts';
import { realFrame, SteppedTime } from './time.ts';

const STEP_MS = 1000 / 60;
const MAX_STARTING_STEPS = 600;
const NETWORKS = ['WebSocket', 'WebTransport', 'RTCPeerConnection'];

export class PageHarness implements Harness {
  readonly seed: Seed;
  readonly renderer = watchRenderer();
  isSkipping = false;
  private readonly time = new SteppedTime();
  private readonly assets: Assets;
  private readonly workers: SteppedWorker[] = [];

  constructor(seed: Seed, finishDownloads: () => Promise<Download[]>) {
    this.seed = seed;
    this.assets = new Assets(finishDownloads);
    this.assets.install();
    this.time.install();
    seedRandomness(seed);
    for (const name of NETWORKS) forbid(name);
  }

  adopt(worker: Worker): SteppedWorker {
    const stepped = new SteppedWorker(worker);
    this.workers.push(stepped);
    return stepped;
  }

  /** Draws the frame at time zero. */
  async start(): Promise<void> {
    await this.catchUp();
    await this.step(0);
  }

  async advanceSteps(count: number): Promise<void> {
    await this.catchUp();
    for (let left = count; left > 0; left--) {
      this.isSkipping = left > 1;
      await this.step(STEP_MS);
    }
  }

  /** Lets whatever the test has just done to the page take effect, with no time passing. */
  async catchUp(): Promise<void> {
    await realFrame();
    await this.settle();
  }

  private async step(durationMs: number): Promise<void> {
    const animations = document.getAnimations().filter(({ playState }) => playState === 'running');
    for (const animation of animations) advanceAnimation(animation, durationMs);
    if (animations.some(({ playState }) => playState === 'finished')) await realFrame();
    this.time.advance(durationMs);
    await this.advanceWorkers(durationMs);
    this.time.runFrame();
    await this.settle();
  }

  private async settle(): Promise<void> {
    do {
      this.time.advance(0);
      await this.advanceWorkers(0);
      await this.startMatch();
    } while ((await this.assets.finish()) || this.workers.some((worker) => worker.hasMail));
  }

  /** A match has nothing to show before its first tick, so its worker alone runs until then. */
  private async startMatch(): Promise<void> {
    for (let steps = 0; window.tickwork?.status().phase === 'connecting'; steps++) {
      if (steps === MAX_STARTING_STEPS) throw new Error('The solo match gave no first state in ten seconds.');
      await this.advanceWorkers(STEP_MS);
    }
  }

  private async advanceWorkers(durationMs: number): Promise<void> {
    for (const worker of this.workers) await worker.advance(durationMs);
  }
}

/** `play` dials nobody under a harness. This stops a page's own code, and says why. */
function forbid(name: string): void {
  const construct = (): never => {
    throw new Error(`A page in deterministic mode plays solo, and cannot open a ${name}.`);
  };
  Reflect.set(window, name, new Proxy(Reflect.get(window, name), { construct }));
}
