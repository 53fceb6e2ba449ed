import type { Clock } from '../client/clock.ts';
import type { Peer } from '../net/lockstep/peer.ts';
import type { Room as HostedRoom } from '../net/room/room.ts';
import { TabClock } from './tab-clock.ts';
import type { Wire } from './wire.ts';

/** One simulated browser tab, and what can befall it. */
export class Tab {
  readonly pageClock: TabClock;
  /** A worker's timers are never throttled. */
  readonly workerClock: TabClock;
  /** Its latest wire to the server, or to its own solo room. */
  wire!: Wire;
  /** @internal */
  peer: Peer | undefined;
  /** @internal */
  soloRoom: HostedRoom | undefined;
  /** While false, its direct links to other tabs do not connect. */
  allowsWebRtc = true;
  isOffline = false;
  private readonly directWires = new Set<Wire>();

  constructor(clock: Clock) {
    this.pageClock = new TabClock(clock);
    this.workerClock = new TabClock(clock);
  }

  /** @internal */
  addDirect(wire: Wire): void {
    this.directWires.add(wire);
  }

  hide(isHidden = true): void {
    this.pageClock.setHidden(isHidden);
  }

  /** Parts it from everyone, with nobody told, or ends that. What was held up arrives late. */
  partition(isOffline = true): void {
    this.isOffline = isOffline;
    for (const wire of [this.wire, ...this.directWires]) {
      if (isOffline) wire.stall();
      else wire.resume();
    }
  }

  /** Breaks its direct links. */
  cutDirect(): void {
    for (const wire of this.directWires) wire.cut();
    this.directWires.clear();
  }

  /** Ends it at once, as closing the tab does. Its seat is held as for any drop. */
  close(): void {
    this.pageClock.close();
    this.workerClock.close();
    this.isOffline = true;
    this.wire.client.onClose = undefined;
    this.wire.cut();
    this.cutDirect();
  }
}
