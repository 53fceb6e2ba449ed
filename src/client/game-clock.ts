import type { Cancel } from '../net/clock.ts';
import { demand } from '../sim/fields.ts';
import type { Clock } from './clock.ts';
import { Listeners } from './listeners.ts';

interface Timer {
  readonly dueMs: number;
  run(): void;
  disarm?: Cancel;
}

/** Time that can stop, run at another speed or be moved by hand. It starts at zero, and never jumps by itself. */
export class GameClock implements Clock {
  readonly #source: Clock;
  readonly #timers = new Set<Timer>();
  readonly #changes = new Listeners<[advancedMs?: number]>();
  #isPaused: boolean;
  #scale = 1;
  /** This clock's time and its source's, when the rate last changed. */
  #baseMs = 0;
  #sourceBaseMs: number;

  constructor(source: Clock, { isPaused = false } = {}) {
    this.#isPaused = isPaused;
    this.#source = source;
    this.#sourceBaseMs = source.now();
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  /** Its speed while it runs: 0.5 is slow motion. */
  get scale(): number {
    return this.#scale;
  }

  set scale(scale: number) {
    demand(scale > 0 && scale < Infinity, 'The scale must be above 0. To stop the clock, pause it.');
    this.#change(this.#isPaused, scale);
  }

  /** Its speed now: the scale, or 0 while it is paused. */
  get rate(): number {
    return this.#isPaused ? 0 : this.#scale;
  }

  /** @internal For a clock that copies another. */
  set rate(rate: number) {
    if (rate !== this.rate) this.#change(rate === 0, rate || this.#scale);
  }

  pause(): void {
    this.#change(true, this.#scale);
  }

  resume(): void {
    this.#change(false, this.#scale);
  }

  now(): number {
    return this.#baseMs + (this.#source.now() - this.#sourceBaseMs) * this.rate;
  }

  after(delayMs: number, task: () => void): Cancel {
    const cancel = (): void => {
      this.#timers.delete(timer);
      timer.disarm?.();
    };
    const timer: Timer = {
      dueMs: this.now() + delayMs,
      run() {
        cancel();
        task();
      },
    };
    this.#timers.add(timer);
    this.#arm(timer);
    return cancel;
  }

  /** Frames go on during a pause, all at the same time, so that a resized window is still drawn. */
  onFrame(draw: () => void): Cancel {
    return this.#source.onFrame(draw);
  }

  /** Moves a paused clock by hand. Timers fire in order of time, and then of creation. */
  advance(durationMs: number): void {
    demand(
      this.#isPaused && durationMs >= 0 && durationMs < Infinity,
      'Pause the clock, then advance it by 0 ms or more.',
    );
    const endMs = this.#baseMs + durationMs;
    for (let next = this.#nextDue(endMs); next; next = this.#nextDue(endMs)) {
      this.#baseMs = Math.max(this.#baseMs, next.dueMs);
      next.run();
    }
    this.#baseMs = Math.max(this.#baseMs, endMs);
    this.#changes.call(durationMs);
  }

  /** Hears of each pause, resumption and new scale, and of how far `advance` has moved it. */
  onChange(hear: (advancedMs?: number) => void): Cancel {
    return this.#changes.add(hear);
  }

  #nextDue(endMs: number): Timer | undefined {
    let next: Timer | undefined;
    for (const timer of this.#timers) {
      if (timer.dueMs <= endMs && timer.dueMs < (next?.dueMs ?? Infinity)) next = timer;
    }
    return next;
  }

  #change(isPaused: boolean, scale: number): void {
    const sourceMs = this.#source.now();
    this.#baseMs += (sourceMs - this.#sourceBaseMs) * this.rate;
    this.#sourceBaseMs = sourceMs;
    this.#isPaused = isPaused;
    this.#scale = scale;
    for (const timer of this.#timers) this.#arm(timer);
    this.#changes.call();
  }

  #arm(timer: Timer): void {
    timer.disarm?.();
    if (!this.#isPaused)
      timer.disarm = this.#source.after((timer.dueMs - this.now()) / this.#scale, timer.run);
  }
}
