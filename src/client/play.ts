import type { Game } from '../sim/game.ts';
import type { Seed } from '../sim/random.ts';
import type { Schema } from '../sim/schema.ts';
import { followAddress, roomInAddress } from './address-bar.ts';
import { type Clock, realClock } from './clock.ts';
import type { Net } from './connector.ts';
import { type JoinOptions, Room, type Status } from './room.ts';
import { socketLink, socketUrl } from './socket-link.ts';
import { SoloWorker } from './solo-worker.ts';
import { TicketStore } from './ticket-store.ts';

declare global {
  interface Window {
    tickwork: { status(): Status };
  }
}

export interface PlayOptions<S extends Schema> extends JoinOptions<S> {
  net: Net;
  /** A code, `new` for a private room, or empty for quick play. Without it, `#room=` in the address decides. */
  room?: string;
  /** The game's page on its server, when this page is served from elsewhere. */
  server?: string;
  /** With `false`, a player who cannot have a server room gets an error instead of solo play. */
  fallback?: boolean;
  /** For solo play. The default is a random one. */
  seed?: Seed;
  clock?: Clock;
  /** Starts the solo worker, for a bundler without Tickwork's Vite plugin. */
  worker?(): Worker;
}

/** Joins a room, and resolves once there is something to draw. */
export async function play<S extends Schema>(
  game: Game<S>,
  options: PlayOptions<NoInfer<S>>,
): Promise<Room<S>> {
  const { net, server, fallback = true, clock = realClock } = options;
  if (net !== 'server' && net !== 'solo') throw new Error(`net must be 'server' or 'solo', not '${net}'.`);
  const solo = net === 'solo' || fallback ? soloWorkerFor(game, options) : undefined;
  const room = new Room(game, {
    ...options,
    clock,
    dialServer: () => socketLink(new WebSocket(socketUrl(new URL(server ?? '', location.href)))),
    dialSolo:
      solo &&
      (() =>
        solo.dial({ name: options.name, options: options.options, seed: options.seed ?? Math.random() })),
    pageUrl: (suggested) => (!server && suggested) || location.href,
  });
  const tickets = new TicketStore(game.name);
  const closing = new AbortController();
  room.onChange(() => {
    if (room.phase !== 'connecting')
      tickets.save(room.phase === 'closed' ? undefined : room.ticket, room.isPrivate);
    if (room.phase !== 'closed') return;
    closing.abort();
    solo?.stop();
  });
  if (net === 'server' && options.room === undefined) followAddress(room, closing.signal);
  window.tickwork = { ...window.tickwork, status: () => room.status() };

  const wanted = options.room ?? roomInAddress();
  room.start(net, wanted, tickets.load(wanted));
  await room.ready();
  solo?.load();
  return room;
}

function soloWorkerFor<S extends Schema>(game: Game<S>, { worker }: PlayOptions<S>): SoloWorker {
  const create = worker ?? (game.build?.createWorker as (() => Worker) | undefined);
  if (create) return new SoloWorker(create);
  throw new Error(
    'Solo play needs a worker. Run the game with "tickwork dev" or "tickwork build", or give play() a worker.',
  );
}
