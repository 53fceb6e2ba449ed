/** Stops a timer or a subscription. */
export type Cancel = () => void;

/** Time as rooms and sessions see it, so that they run alike in Node, a worker and a test. */
export interface Timers {
  /** Milliseconds from an arbitrary start. Never goes back. */
  now(): number;
  after(delayMs: number, task: () => void): Cancel;
}

/** Runs `task` at a fixed period, until cancelled. */
export function every(timers: Timers, periodMs: number, task: () => void): Cancel {
  const run = (): void => {
    cancel = timers.after(periodMs, run);
    task();
  };
  let cancel = timers.after(periodMs, run);
  return () => cancel();
}
