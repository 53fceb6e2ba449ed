import type { Cancel } from '../net/clock.ts';
import type { Clock } from './clock.ts';

interface Timer {
  readonly dueMs: number;
  task: (() => void) | undefined;
}

/** A clock that moves only when told to. Timers fire in order of time, and then of creation. */
export class ManualClock implements Clock {
  private nowMs = 0;
  private readonly frameMs: number;
  /** The latest first, so that the next is taken from the end. */
  private readonly timers: Timer[] = [];

  constructor(framesPerSecond = 60) {
    this.frameMs = 1000 / framesPerSecond;
  }

  now(): number {
    return this.nowMs;
  }

  after(delayMs: number, task: () => void): Cancel {
    const timer: Timer = { dueMs: this.nowMs + Math.max(0, delayMs), task };
    this.timers.splice(this.timers.findLastIndex(({ dueMs }) => dueMs > timer.dueMs) + 1, 0, timer);
    return () => {
      timer.task = undefined;
    };
  }

  onFrame(draw: () => void): Cancel {
    const frame = (): void => {
      cancel = this.after(this.frameMs, frame);
      draw();
    };
    let cancel = this.after(this.frameMs, frame);
    return () => cancel();
  }

  advance(durationMs: number): void {
    const endMs = this.nowMs + durationMs;
    for (let next = this.timers.at(-1); next && next.dueMs <= endMs; next = this.timers.at(-1)) {
      this.timers.pop();
      this.nowMs = next.dueMs;
      next.task?.();
    }
    this.nowMs = endMs;
  }
}
