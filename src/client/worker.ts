import type { Log } from '../net/link.ts';
import { hostSolo, type SoloSettings } from '../net/room/solo.ts';
import type { AnyGame } from '../sim/game.ts';
import { realClock } from './clock.ts';
import { portLink } from './port-link.ts';

const log: Log = {
  info() {},
  warn: (fields, message) => console.warn(message, fields),
  error: (fields, message) => console.error(message, 'err' in fields ? fields.err : fields),
};

/** The whole of a solo worker's entry. Each message from the page opens a room on the port that it brings. */
export function runWorker(game: AnyGame): void {
  addEventListener('message', ({ data, ports }: MessageEvent<SoloSettings>) => {
    hostSolo(game, portLink(ports[0]), realClock, log, data);
  });
}
