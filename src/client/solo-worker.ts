import type { Link } from '../net/link.ts';
import type { SoloSettings } from '../net/room/solo.ts';
import { portLink } from './port-link.ts';

/** The page's handle on the worker that runs solo rooms. */
export class SoloWorker {
  private readonly create: () => Worker;
  private worker: Worker | undefined;
  private link: Link | undefined;

  constructor(create: () => Worker) {
    this.create = create;
  }

  /** Loads the worker now, so that it is there if the server goes away. */
  load(): Worker {
    if (this.worker) return this.worker;
    this.worker = this.create();
    this.worker.onerror = () => {
      this.stop();
      this.link?.onClose?.();
    };
    return this.worker;
  }

  dial(settings: SoloSettings): Link {
    const { port1, port2 } = new MessageChannel();
    this.load().postMessage(settings, [port2]);
    this.link = portLink(port1);
    return this.link;
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
