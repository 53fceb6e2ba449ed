import { type Clock, realClock } from '../../../client/clock.ts';

/** Node's timers can fire a little early, and a wire would leave waiting a message that is not yet due. */
export const punctualClock: Clock = {
  ...realClock,
  after(delayMs, task) {
    const dueMs = realClock.now() + delayMs;
    const check = (): void => {
      if (realClock.now() > dueMs) task();
      else cancel = realClock.after(1, check);
    };
    let cancel = realClock.after(Math.ceil(delayMs), check);
    return () => cancel();
  },
};
