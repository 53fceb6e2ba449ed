import type { Cancel } from '../../net/clock.ts';
import { Listeners } from '../listeners.ts';

/** Chromium refuses the lock for 1.25 s after Esc. A click stays good for a request for 5 s. */
const RETRY_MS = 200;
const ATTEMPTS = 10;

/** Captures the mouse for one element. What it reports is the browser's word, never what was asked for. */
export class PointerLock {
  readonly #surface: HTMLElement;
  readonly #changes = new Listeners<[isLocked: boolean]>();
  /** Unadjusted movement has no acceleration from the system. Not every system offers it. */
  #options: PointerLockOptions | undefined = { unadjustedMovement: true };
  /** Counts what has overtaken a request that is still trying. */
  #turn = 0;

  constructor(surface: HTMLElement, signal: AbortSignal) {
    this.#surface = surface;
    const report = (): void => {
      this.#turn++;
      this.#changes.call(this.isLocked);
    };
    document.addEventListener('pointerlockchange', report, { signal });
    signal.addEventListener('abort', () => this.release());
  }

  get isLocked(): boolean {
    return document.pointerLockElement === this.#surface;
  }

  onChange(hear: (isLocked: boolean) => void): Cancel {
    return this.#changes.add(hear);
  }

  async request(): Promise<boolean> {
    const turn = ++this.#turn;
    for (let attempt = 0; attempt < ATTEMPTS && turn === this.#turn && !this.isLocked; attempt++) {
      await this.#ask();
      if (!this.isLocked) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    return this.isLocked;
  }

  release(): void {
    this.#turn++;
    if (this.isLocked) document.exitPointerLock();
  }

  /** A refusal is no error: it shows in `isLocked`. */
  async #ask(): Promise<void> {
    try {
      await this.#surface.requestPointerLock(this.#options);
    } catch (error) {
      if (!this.#options || (error as Error).name !== 'NotSupportedError') return;
      this.#options = undefined;
      await this.#ask();
    }
  }
}
