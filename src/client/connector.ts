import type { Cancel, Timers } from '../net/clock.ts';
import type { Link } from '../net/link.ts';
import {
  decodeServerMessage,
  encodeHello,
  type Hello,
  NEW_ROOM,
  type RefusalReason,
  sendSignal,
  type Welcome,
} from '../net/protocol.ts';
import { SEAT_HOLD_MS } from '../net/room/limits.ts';
import { WireError } from '../net/wire/bits.ts';

/** The server sends something every 2 seconds, so a link that is silent for this long is dead. */
const SILENCE_MS = 6500;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 2000;

export type Net = 'server' | 'solo';

/** Why a player is not where they asked to be. */
export interface Notice {
  readonly reason: RefusalReason | 'offline';
  /** A sentence to show them. */
  readonly message: string;
}

/** What lets a player return to a seat. */
export interface Ticket {
  readonly room: string;
  readonly seat: string;
}

export interface ConnectorHost {
  readonly timers: Timers;
  readonly hello: Omit<Hello, 'room' | 'seat'>;
  readonly dialServer: (() => Link) | undefined;
  /** Without it, there is no solo play to fall back on. */
  readonly dialSolo: (() => Link) | undefined;
  /** `isNewLink` is false when the room starts another match. */
  onWelcome(link: Link, welcome: Welcome, isNewLink: boolean): void;
  onFrame(link: Link, bytes: Uint8Array): void;
  onChange(): void;
}

const OFFLINE: Notice = { reason: 'offline', message: 'The server could not be reached.' };
const LOST: Notice = { reason: 'offline', message: 'The connection to the server was lost.' };

/** Gets a seat and keeps it: it joins, returns after a drop, and falls back to solo play, noting why. */
export class Connector {
  state: 'connecting' | 'connected' | 'reconnecting' | 'closed' = 'connecting';
  net: Net = 'server';
  notice: Notice | undefined;
  /** The link, once it has been welcomed. */
  link: Link | undefined;
  private readonly host: ConnectorHost;
  private dialled: Link | undefined;
  private wanted = '';
  private ticket: Ticket | undefined;
  private cancelTimer: Cancel | undefined;
  private heardAtMs = 0;
  private droppedAtMs = 0;
  private retryMs = FIRST_RETRY_MS;

  constructor(host: ConnectorHost) {
    this.host = host;
  }

  /** `room` is a code, `new`, or empty for quick play. A ticket is tried first. */
  start(net: Net, room: string, ticket?: Ticket): void {
    this.hangUp(true);
    this.wanted = room;
    this.ticket = ticket;
    this.notice = undefined;
    this.dial(net, 'connecting');
  }

  close(): void {
    this.hangUp(true);
    this.state = 'closed';
    this.host.onChange();
  }

  private dial(net: Net, state: 'connecting' | 'reconnecting'): void {
    const { host, ticket } = this;
    const link = (net === 'server' ? host.dialServer : host.dialSolo)?.();
    this.net = net;
    this.state = link ? state : 'closed';
    this.dialled = link;
    if (link) {
      link.onMessage = (bytes) => this.receive(link, bytes);
      link.onClose = () => this.lost();
    }
    if (link && net === 'server') {
      link.send(encodeHello({ ...host.hello, room: ticket?.room ?? this.wanted, seat: ticket?.seat ?? '' }));
      this.heardAtMs = host.timers.now();
      this.watch();
    }
    host.onChange();
  }

  private watch(): void {
    const { timers } = this.host;
    const leftMs = this.heardAtMs + SILENCE_MS - timers.now();
    if (leftMs <= 0) this.lost();
    else this.cancelTimer = timers.after(leftMs, () => this.watch());
  }

  private receive(link: Link, bytes: Uint8Array): void {
    this.heardAtMs = this.host.timers.now();
    try {
      const message = decodeServerMessage(bytes);
      if (message.kind === 'refusal') this.refused(message.refusal);
      else if (message.kind === 'welcome') this.welcomed(link, message.welcome);
      else if (this.link) this.host.onFrame(link, bytes);
      else throw new WireError('a frame came before the welcome');
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      this.giveUp({
        reason: 'malformed',
        message: `The server's message could not be read: ${error.message}.`,
      });
    }
  }

  private welcomed(link: Link, welcome: Welcome): void {
    const isNewLink = this.link !== link;
    this.link = link;
    this.ticket = welcome;
    this.state = 'connected';
    this.host.onWelcome(link, welcome, isNewLink);
  }

  private refused(notice: Notice): void {
    const { reason } = notice;
    const isStaleTicket = this.ticket && !this.link && this.net === 'server';
    const hasOtherPlan = this.state === 'connecting' && (this.wanted === '' || this.wanted === NEW_ROOM);
    if (
      isStaleTicket &&
      (reason === 'seat' || (hasOtherPlan && (reason === 'gone' || reason === 'guesses')))
    ) {
      this.hangUp(false);
      if (!hasOtherPlan) this.wanted = (this.ticket as Ticket).room;
      this.ticket = undefined;
      this.dial('server', 'connecting');
    } else if (reason === 'slow' || (reason === 'busy' && this.state === 'reconnecting')) {
      this.lost();
    } else {
      this.giveUp(notice);
    }
  }

  private lost(): void {
    const { timers } = this.host;
    if (this.state === 'connected') {
      this.droppedAtMs = timers.now();
      this.retryMs = FIRST_RETRY_MS;
    }
    if (this.net === 'solo') {
      this.giveUp({ reason: 'crashed', message: 'Solo play could not run in this browser.' });
    } else if (this.state === 'connecting') {
      this.giveUp(OFFLINE);
    } else if (timers.now() - this.droppedAtMs >= SEAT_HOLD_MS) {
      this.giveUp(LOST);
    } else {
      this.hangUp(false);
      this.state = 'reconnecting';
      this.cancelTimer = timers.after(this.retryMs, () => this.dial('server', 'reconnecting'));
      this.retryMs = Math.min(2 * this.retryMs, MAX_RETRY_MS);
      this.host.onChange();
    }
  }

  private giveUp(notice: Notice): void {
    this.hangUp(false);
    this.notice = notice;
    if (this.net === 'server' && this.host.dialSolo) this.dial('solo', 'connecting');
    else this.close();
  }

  private hangUp(givesUpSeat: boolean): void {
    const { dialled } = this;
    this.cancelTimer?.();
    if (givesUpSeat && this.link) sendSignal(this.link, 'leave');
    this.link = this.dialled = undefined;
    if (!dialled) return;
    dialled.onMessage = dialled.onClose = undefined;
    dialled.close();
  }
}
