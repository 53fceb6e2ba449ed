import type { Clock } from '../client/clock.ts';
import type { Cancel } from '../net/clock.ts';

const THROTTLE_MS = 60_000;

/** A page's clock. While the tab is hidden there are no frames, and timers fire once a minute. */
export class TabClock implements Clock {
  private readonly clock: Clock;
  private readonly overdue = new Set<() => void>();
  private isHidden = false;
  private isClosed = false;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  now(): number {
    return this.clock.now();
  }

  after(delayMs: number, task: () => void): Cancel {
    const run = (): void => {
      if (this.overdue.delete(run) && !this.isClosed) task();
    };
    const cancel = this.clock.after(delayMs, () => {
      this.overdue.add(run);
      if (this.isHidden) this.clock.after(THROTTLE_MS - (this.now() % THROTTLE_MS), run);
      else run();
    });
    return () => {
      cancel();
      this.overdue.delete(run);
    };
  }

  onFrame(draw: () => void): Cancel {
    return this.clock.onFrame(() => this.isHidden || this.isClosed || draw());
  }

  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    if (!isHidden) for (const run of [...this.overdue]) run();
  }

  /** Nothing runs on it again. */
  close(): void {
    this.isClosed = true;
  }
}
