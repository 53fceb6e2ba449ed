import type { Log } from '../net/link.ts';
import { Peer } from '../net/lockstep/peer.ts';
import { hostSolo } from '../net/room/solo.ts';
import type { AnyGame } from '../sim/game.ts';
import { realClock } from './clock.ts';
import type { WorkerJob } from './game-worker.ts';
import { peerPort, portLink } from './port-link.ts';

const log: Log = {
  info() {},
  warn: (fields, message) => console.warn(message, fields),
  error: (fields, message) => console.error(message, 'err' in fields ? fields.err : fields),
};

/** The whole of a game's worker's entry. */
export function runWorker(game: AnyGame): void {
  addEventListener('message', ({ data: job, ports: [port] }: MessageEvent<WorkerJob>) => {
    if ('solo' in job) hostSolo(game, portLink(port), realClock, log, job.solo);
    else new Peer(game, job.peer, peerPort(port), realClock, log);
  });
}
