/** Stops a timer or a subscription. */
export type Cancel = () => void;

/** Time as rooms and sessions see it, so that they run alike in Node, a worker and a test. */
export interface Timers {
  /** Milliseconds from an arbitrary start. Never goes back. */
  now(): number;
  after(delayMs: number, task: () => void): Cancel;
}

/** A ticker that falls further behind than this gives up the lost time, and does not race to make it up. */
const MAX_LAG_MS = 250;

/** Runs `task` at a fixed average period, making up for timers that fire late, until cancelled. */
export function ticker(timers: Timers, periodMs: number, task: () => void): Cancel {
  let dueMs = timers.now() + periodMs;
  const run = (): void => {
    const nowMs = timers.now();
    dueMs = Math.max(dueMs, nowMs - MAX_LAG_MS) + periodMs;
    cancel = timers.after(Math.max(0, dueMs - nowMs), run);
    task();
  };
  let cancel = timers.after(periodMs, run);
  return () => cancel();
}

/** The same timers, with whatever a task throws going to `onError`. */
export function guardTimers(timers: Timers, onError: (error: unknown) => void): Timers {
  return {
    now: () => timers.now(),
    after: (delayMs, task) =>
      timers.after(delayMs, () => {
        try {
          task();
        } catch (error) {
          onError(error);
        }
      }),
  };
}
