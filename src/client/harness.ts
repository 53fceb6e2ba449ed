import type { Seed } from '../sim/random.ts';
import type { WorkerHandle } from './game-worker.ts';

/** What a pixel test puts in a page before the page's own scripts. A build holds none of it. */
export interface Harness {
  readonly seed: Seed;
  /** True during the steps that lead up to the frame that a test looks at. */
  readonly isSkipping: boolean;
  /** Puts the game's worker in step with the test. */
  adopt(worker: Worker): WorkerHandle;
}

/** Read once, as the page loads, so that nothing can take over a match that has begun. */
export const harness = (globalThis as { tickworkHarness?: Harness }).tickworkHarness;

/** False only on a frame that a pixel test steps over. Drawing may then be left out, and nothing else may. */
export const isFrameShown = (): boolean => !harness?.isSkipping;
