import type { Timers } from '../net/clock.ts';
import type { Log } from '../net/link.ts';
import { Peer } from '../net/lockstep/peer.ts';
import type { FromPeer, PeerSettings, Port, ToPeer } from '../net/lockstep/peer-messages.ts';
import type { AnyGame } from '../sim/game.ts';

/** A peer in this process, in place of a worker's. As between threads, a message arrives later and in order. */
export function startLocalPeer(
  game: AnyGame,
  settings: PeerSettings,
  timers: Timers,
  log: Log,
): { port: Port<ToPeer, FromPeer>; peer: Peer } {
  const port: Port<ToPeer, FromPeer> = {
    post: (message) => timers.after(0, () => far.onMessage?.(message)),
    close() {},
  };
  const far: Port<FromPeer, ToPeer> = {
    post: (message) => timers.after(0, () => port.onMessage?.(message)),
    close() {},
  };
  return { port, peer: new Peer(game, settings, far, timers, log) };
}
