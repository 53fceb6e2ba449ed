import type { FromWorker, ToWorker, WorkerHandle } from '../../../client/game-worker.ts';

/**
 * Stands between the page and its worker, whose clock it keeps paused. Messages cross only during `advance`,
 * in one order, so what the rules see does not depend on which thread was quicker.
 */
export class SteppedWorker implements WorkerHandle {
  onmessage: WorkerHandle['onmessage'] = null;
  onerror: WorkerHandle['onerror'] = null;
  private readonly worker: Worker;
  private readonly outbox: ToWorker[] = [];
  private readonly inbox: MessageEvent<FromWorker>[] = [];
  /** How fast the page wants the worker's time to run. */
  private rate = 1;
  private isStopped = false;
  private onCaughtUp: (() => void) | undefined;

  constructor(worker: Worker) {
    this.worker = worker;
    worker.onmessage = (event: MessageEvent<FromWorker>) => {
      if (event.data === 'caught up') this.onCaughtUp?.();
      else this.inbox.push(event);
    };
    worker.onerror = (event) => {
      console.error(`The game's worker failed: ${event.message ?? 'its script did not load'}`);
      this.onerror?.(event);
    };
  }

  get hasMail(): boolean {
    return this.outbox.length > 0 && !this.isStopped;
  }

  postMessage(message: ToWorker, transfer: Transferable[] = []): void {
    if (typeof message === 'object' && 'rate' in message) {
      this.rate = message.rate;
      this.outbox.push({ ...message, rate: 0 });
    } else this.outbox.push(structuredClone(message, { transfer }));
  }

  terminate(): void {
    this.isStopped = true;
    // The harness keeps this object, and through these it would keep the whole match.
    this.onmessage = this.onerror = null;
    this.worker.terminate();
    this.onCaughtUp?.();
  }

  /** Moves the worker's time on, and carries messages both ways until neither side has more to say. */
  async advance(durationMs: number): Promise<void> {
    this.outbox.push({ rate: 0, advancedMs: durationMs * this.rate });
    while (this.hasMail) {
      for (const message of [...this.outbox.splice(0), 'catch up']) this.worker.postMessage(message);
      await new Promise<void>((resolve) => {
        this.onCaughtUp = resolve;
      });
      for (const event of this.inbox.splice(0)) this.onmessage?.(event);
    }
  }
}
