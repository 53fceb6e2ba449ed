import type { Cancel, Timers } from '../../net/clock.ts';
import type { TimeOrder } from './messages.ts';

interface Task {
  readonly dueMs: number;
  run(): void;
  disarm?: Cancel;
}

/**
 * Time that can stand still. A room, its players and their workers each run on one, and stop together, so no
 * timeout sees the pause and nobody is dropped.
 */
export class PausableTimers implements Timers {
  readonly #real: Timers;
  readonly #tasks = new Set<Task>();
  #pausedAtMs: number | undefined;
  #lostMs = 0;

  constructor(real: Timers) {
    this.#real = real;
  }

  get isPaused(): boolean {
    return this.#pausedAtMs !== undefined;
  }

  now(): number {
    return this.#pausedAtMs ?? this.#real.now() - this.#lostMs;
  }

  after(delayMs: number, run: () => void): Cancel {
    // A task that repeats with no delay would keep `advance` from ever ending.
    const task: Task = { dueMs: this.now() + Math.max(delayMs, this.isPaused ? 1 : 0), run };
    this.#tasks.add(task);
    if (!this.isPaused) this.#arm(task);
    return () => {
      task.disarm?.();
      this.#tasks.delete(task);
    };
  }

  obey(order: TimeOrder): void {
    if (order === 'pause') this.#pause();
    else if (order === 'resume') this.#resume();
    else this.#advance(order);
  }

  #pause(): void {
    this.#pausedAtMs = this.now();
    for (const task of this.#tasks) task.disarm?.();
  }

  #resume(): void {
    if (!this.isPaused) return;
    this.#lostMs = this.#real.now() - this.now();
    this.#pausedAtMs = undefined;
    for (const task of this.#tasks) this.#arm(task);
  }

  #advance(durationMs: number): void {
    if (!this.isPaused) return;
    const endMs = this.now() + durationMs;
    for (let task = this.#earliest(); task && task.dueMs <= endMs; task = this.#earliest()) {
      this.#pausedAtMs = Math.max(this.now(), task.dueMs);
      this.#run(task);
    }
    this.#pausedAtMs = endMs;
  }

  #earliest(): Task | undefined {
    let earliest: Task | undefined;
    for (const task of this.#tasks) if (!earliest || task.dueMs < earliest.dueMs) earliest = task;
    return earliest;
  }

  /** Real timers can fire a little early, and a delayed message that is not yet due would be left waiting. */
  #arm(task: Task): void {
    task.disarm = this.#real.after(Math.max(0, Math.ceil(task.dueMs - this.now())), () =>
      this.now() < task.dueMs ? this.#arm(task) : this.#run(task),
    );
  }

  #run(task: Task): void {
    this.#tasks.delete(task);
    task.run();
  }
}
