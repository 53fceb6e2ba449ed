import type { Link } from '../net/link.ts';
import type { FromPeer, PeerSettings, Port, ToPeer } from '../net/lockstep/peer-messages.ts';
import type { SoloSettings } from '../net/room/solo.ts';
import { peerPort, portLink } from './port-link.ts';

/** Each job comes with a port of its own. */
export type WorkerJob = { solo: SoloSettings } | { peer: PeerSettings };

/** The page's handle on the worker that runs the rules: solo rooms, and peers of shared-input matches. */
export class GameWorker {
  private readonly create: () => Worker;
  private worker: Worker | undefined;
  private solo: Link | undefined;
  private peer: Port<ToPeer, FromPeer> | undefined;

  constructor(create: () => Worker) {
    this.create = create;
  }

  /** Loads the worker now, so that it is there if the server goes away. */
  load(): Worker {
    if (this.worker) return this.worker;
    this.worker = this.create();
    this.worker.onerror = () => {
      const { solo, peer } = this;
      this.stop();
      solo?.onClose?.();
      peer?.onMessage?.({ type: 'crashed' });
    };
    return this.worker;
  }

  dialSolo(solo: SoloSettings): Link {
    this.solo = portLink(this.start({ solo }));
    return this.solo;
  }

  startPeer(peer: PeerSettings): Port<ToPeer, FromPeer> {
    this.peer = peerPort(this.start({ peer }));
    return this.peer;
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = this.solo = this.peer = undefined;
  }

  private start(job: WorkerJob): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.load().postMessage(job, [port2]);
    return port1;
  }
}
