import { realClock } from '../../../client/clock.ts';
import { GameClock } from '../../../client/game-clock.ts';
import type { Cancel } from '../../../net/clock.ts';
import type { TimeOrder } from '../messages.ts';

/**
 * Puts this frame's or worker's `performance.now` and `setTimeout` on a clock that can be paused. It stops
 * with the room's, so no timeout sees a pause and nobody is dropped. Animation frames go on, so that a paused
 * view still draws the tick that it is shown.
 */
export function takeOverTime(): GameClock {
  const { setTimeout: start, clearTimeout: stop } = self;
  const startMs = performance.now();
  const clock = new GameClock({
    now: performance.now.bind(performance),
    onFrame: realClock.onFrame,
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
    // A task that repeats with no delay would keep a step from ever ending.
    cancels.set(id, clock.after(Math.max(delayMs, clock.isPaused ? 1 : 0), run));
    return id;
  }

  function clearTimeout(id: number): void {
    cancels.get(id)?.();
    if (!cancels.delete(id)) stop(id);
  }

  performance.now = () => startMs + clock.now();
  Object.assign(self, { setTimeout, clearTimeout });
  return clock;
}

export function obey(clock: GameClock, order: TimeOrder): void {
  if (typeof order === 'number') clock.advance(order);
  else clock[order]();
}
