import type { Log } from '../net/link.ts';
import { Peer } from '../net/lockstep/peer.ts';
import { hostSolo } from '../net/room/solo.ts';
import type { AnyGame } from '../sim/game.ts';
import { realClock } from './clock.ts';
import { GameClock } from './game-clock.ts';
import type { ToWorker } from './game-worker.ts';
import { Lines, portLink } from './port-link.ts';

const log: Log = {
  info() {},
  warn: (fields, message) => console.warn(message, fields),
  error: (fields, message) => console.error(message, 'err' in fields ? fields.err : fields),
};

/** The whole of a game's worker's entry. */
export function runWorker(game: AnyGame): void {
  const lines = new Lines((parcel, transfer) => postMessage(parcel, { transfer }));
  // It stands at exactly zero until the page says how fast it runs.
  const clock = new GameClock(realClock, { isPaused: true });
  addEventListener('message', ({ data: message }: MessageEvent<ToWorker>) => {
    if (message === 'catch up') postMessage('caught up');
    else if ('data' in message) lines.receive(message);
    else if ('solo' in message) hostSolo(game, portLink(lines.open(message.line)), clock, log, message.solo);
    else if ('peer' in message) new Peer(game, message.peer, lines.open(message.line), clock, log);
    else {
      clock.rate = message.rate;
      if (message.advancedMs !== undefined) clock.advance(message.advancedMs);
    }
  });
}
