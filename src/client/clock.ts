import type { Cancel, Timers } from '../net/clock.ts';

/** The one source of time in a client: netcode, animation and interface delays all read it. */
export interface Clock extends Timers {
  /** Calls `draw` once per displayed frame, until cancelled. */
  onFrame(draw: () => void): Cancel;
}

/** The platform's monotonic time. In a worker or in Node, everything but `onFrame` works. */
export const realClock: Clock = {
  now: () => performance.now(),
  after(delayMs, task) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
  onFrame(draw) {
    const frame = (): void => {
      request = requestAnimationFrame(frame);
      draw();
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  },
};
