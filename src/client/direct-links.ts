import type { Cancel, Timers } from '../net/clock.ts';
import type { Link } from '../net/link.ts';
import type { IceServer } from '../net/room/talk.ts';

/** A follower calls the sequencer again after these waits, and then leaves it to the relay for good. */
const RETRIES_MS = [5000, 10_000, 30_000, 60_000, 120_000];
/** The callee tells a new call from the rest of an old one by this, which comes first. */
const RING = 'ring';

/** An attempt at a link straight to another browser. */
export interface Call extends Link {
  /** Takes in what the other side's `signal` was given. */
  hear(text: string): void;
  onOpen?: () => void;
}

export type DialPeer = (settings: {
  readonly isCaller: boolean;
  readonly iceServers: readonly IceServer[];
  /** Carries text to the other side, by way of the server. */
  signal(text: string): void;
}) => Call;

export interface DirectLinksHost {
  readonly timers: Timers;
  readonly iceServers: readonly IceServer[];
  readonly dial: DialPeer;
  signal(member: number, text: string): void;
  onPacket(member: number, bytes: Uint8Array): void;
  onChange(): void;
}

/** The direct links of one epoch: a follower's one to the sequencer, or the sequencer's to all who call. */
export class DirectLinks {
  private readonly host: DirectLinksHost;
  private readonly callee: number | undefined;
  private readonly calls = new Map<number, Call>();
  private readonly open = new Set<number>();
  private retries = 0;
  private cancelRetry: Cancel | undefined;

  /** With a `callee` it calls that member, and without one it answers. */
  constructor(host: DirectLinksHost, callee: number | undefined) {
    this.host = host;
    this.callee = callee;
    if (callee !== undefined) this.ring(callee);
  }

  isOpen(member: number): boolean {
    return this.open.has(member);
  }

  send(member: number, bytes: Uint8Array): void {
    if (this.open.has(member)) this.calls.get(member)?.send(bytes);
  }

  hear(member: number, text: string): void {
    if (text !== RING) this.calls.get(member)?.hear(text);
    else if (this.callee === undefined) this.place(member, false);
  }

  /** Hangs up on anyone who is no longer in the room. */
  keepOnly(members: readonly number[]): void {
    for (const member of this.calls.keys()) if (!members.includes(member)) this.hangUp(member);
  }

  close(): void {
    this.cancelRetry?.();
    this.keepOnly([]);
  }

  private ring(member: number): void {
    this.host.signal(member, RING);
    this.place(member, true);
    this.retryLater(member);
  }

  private retryLater(member: number): void {
    const waitMs = RETRIES_MS[this.retries++];
    this.cancelRetry?.();
    if (waitMs) this.cancelRetry = this.host.timers.after(waitMs, () => this.ring(member));
  }

  private place(member: number, isCaller: boolean): void {
    const { host } = this;
    this.hangUp(member);
    const call = host.dial({
      isCaller,
      iceServers: host.iceServers,
      signal: (text) => host.signal(member, text),
    });
    this.calls.set(member, call);
    call.onMessage = (bytes) => host.onPacket(member, bytes);
    call.onOpen = () => {
      this.cancelRetry?.();
      this.retries = 0;
      this.open.add(member);
      host.onChange();
    };
    call.onClose = () => {
      if (isCaller && this.open.has(member)) this.retryLater(member);
      this.hangUp(member);
      host.onChange();
    };
  }

  private hangUp(member: number): void {
    const call = this.calls.get(member);
    this.calls.delete(member);
    this.open.delete(member);
    if (!call) return;
    call.onMessage = call.onOpen = call.onClose = undefined;
    call.close();
  }
}
