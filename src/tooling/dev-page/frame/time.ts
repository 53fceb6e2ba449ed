import type { Cancel } from '../../../net/clock.ts';
import { PausableTimers } from '../pausable-timers.ts';

/**
 * Puts this frame's or worker's `performance.now` and `setTimeout` on a time that can be paused. Animation
 * frames go on, so that a paused view still draws the tick that it is shown.
 */
export function takeOverTime(): PausableTimers {
  const { setTimeout: start, clearTimeout: stop } = self;
  const timers = new PausableTimers({
    now: performance.now.bind(performance),
    after(delayMs, task) {
      const timer = start(task, delayMs);
      return () => stop(timer);
    },
  });
  const cancels = new Map<number, Cancel>();
  /** Ids count down, so that a timer from before this call can still be cleared. */
  let lastId = 0;

  function setTimeout(task: (...args: unknown[]) => void, delayMs = 0, ...args: unknown[]): number {
    const id = --lastId;
    const run = (): void => {
      cancels.delete(id);
      task(...args);
    };
    cancels.set(id, timers.after(delayMs, run));
    return id;
  }

  function clearTimeout(id: number): void {
    cancels.get(id)?.();
    if (!cancels.delete(id)) stop(id);
  }

  performance.now = () => timers.now();
  Object.assign(self, { setTimeout, clearTimeout });
  return timers;
}
