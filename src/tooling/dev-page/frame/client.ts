/** Stands in for `tickwork/client` under `tickwork dev`. Outside the dev page's frames it changes nothing. */
import { GameWorker } from '../../../client/game-worker.ts';
import { pageClock } from '../../../client/page-clock.ts';
import { play as playAsAsked } from '../../../client/play.ts';
import type { Room } from '../../../client/room.ts';
import { socketLink, socketUrl } from '../../../client/socket-link.ts';
import type { Occupant, Seat, SeatFrame } from './seat.ts';
import { Still } from './still.ts';
import { obey, takeOverTime } from './time.ts';

export * from '../../../client/index.ts';

const seat = (globalThis.frameElement as SeatFrame | null)?.seat;

export const play: typeof playAsAsked = seat ? playIn(seat) : playAsAsked;

function playIn(seat: Seat): typeof playAsAsked {
  const { name, net, server } = seat;
  const time = takeOverTime();
  let worker: Worker | undefined;
  let still: Still | undefined;
  const occupant: Occupant = {
    obey(timeOrder) {
      worker?.postMessage({ timeOrder });
      obey(time, timeOrder);
      if (timeOrder === 'resume') still?.release();
    },
    show: (bytes) => still?.show(bytes),
  };
  if (net === 'solo') hostSoloAt(seat);
  seat.take(occupant);

  return async (game, asked) => {
    const room = await playAsAsked(game, {
      ...asked,
      name,
      net,
      server,
      room: await seat.codeFor(asked.lobby === true, asked.options ?? {}),
      worker() {
        worker = (asked.worker?.() ?? game.build?.createWorker?.()) as Worker;
        worker.postMessage({ timeOrder: time.isPaused ? 'pause' : 'resume' });
        return worker;
      },
    });
    occupant.room = room as unknown as Room;
    still = new Still(occupant.room);
    return room;
  };
}

/** Moves solo rooms from the worker to the dev server, where the timeline and the inspector are. */
function hostSoloAt({ server, setPaused }: Seat): void {
  // A solo match stops when the game pauses its clock.
  pageClock.onChange(() => setPaused(pageClock.isPaused));
  GameWorker.prototype.dialSolo = (solo) => {
    const link = socketLink(new WebSocket(socketUrl(server)));
    link.send(new TextEncoder().encode(JSON.stringify({ ...solo, start: solo.start && [...solo.start] })));
    return link;
  };
}
