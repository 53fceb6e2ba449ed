import { ManualClock } from '../../../client/manual-clock.ts';
import type { Cancel } from '../../../net/clock.ts';

const START_DATE_MS = Date.UTC(2030, 0, 1, 12);
/** As in a browser, a timer that sets itself again cannot hold time still. */
const MIN_NESTED_DELAY_MS = 1;

const realSetTimeout = setTimeout.bind(window);
const realRequestFrame = requestAnimationFrame.bind(window);

export const realDelay = (delayMs: number): Promise<void> =>
  new Promise((resolve) => realSetTimeout(resolve, delayMs));

/** The browser reports sizes, scrolling and the ends of animations only as it paints. */
export const realFrame = (): Promise<unknown> => new Promise(realRequestFrame);

/** Lets the tasks that are already waiting run, such as React's. A timer would be held back by 4 ms. */
export function realTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** Takes the place of the page's time, for the engine and for libraries that know nothing of it. */
export class SteppedTime {
  private readonly clock = new ManualClock();
  private readonly timers = new Map<number, Cancel>();
  private readonly frames = new Map<number, FrameRequestCallback>();
  private lastId = 0;
  private isInTimer = false;

  install(): void {
    const dateMs = (): number => START_DATE_MS + Math.floor(this.clock.now());
    const clear = (id: number): void => {
      this.timers.get(id)?.();
      this.timers.delete(id);
    };
    const timer =
      (repeats: boolean) =>
      (task: (...args: unknown[]) => void, delayMs = 0, ...args: unknown[]): number =>
        this.schedule(++this.lastId, () => task(...args), Number(delayMs) || 0, repeats);
    performance.now = () => this.clock.now();
    Date.now = dateMs;
    Object.assign(window, {
      Date: new Proxy(Date, {
        construct: (real, args, target) => Reflect.construct(real, args.length ? args : [dateMs()], target),
      }),
      setTimeout: timer(false),
      setInterval: timer(true),
      clearTimeout: clear,
      clearInterval: clear,
      requestAnimationFrame: (draw: FrameRequestCallback) => {
        this.frames.set(++this.lastId, draw);
        return this.lastId;
      },
      cancelAnimationFrame: (id: number) => this.frames.delete(id),
    });
  }

  advance(durationMs: number): void {
    this.clock.advance(durationMs);
  }

  runFrame(): void {
    for (const [id, draw] of [...this.frames]) {
      if (this.frames.delete(id)) reporting(() => draw(this.clock.now()));
    }
  }

  private schedule(id: number, task: () => void, delayMs: number, repeats: boolean): number {
    const run = (): void => {
      this.isInTimer = true;
      if (repeats) this.schedule(id, task, delayMs, true);
      else this.timers.delete(id);
      reporting(task);
      this.isInTimer = false;
    };
    this.timers.set(id, this.clock.after(Math.max(delayMs, this.isInTimer ? MIN_NESTED_DELAY_MS : 0), run));
    return id;
  }
}

/** A callback that throws is an uncaught error of the page's, and the others still run. */
function reporting(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    reportError(error);
  }
}
