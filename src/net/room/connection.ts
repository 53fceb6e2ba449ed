import type { AnyGame } from '../../sim/game.ts';
import type { Timers } from '../clock.ts';
import type { Link } from '../link.ts';
import { type ClientMessage, type RefusalReason, refuse, sendWelcome, type Welcome } from '../protocol.ts';
import type { FrameNotes, Viewer } from '../replication/replicator.ts';
import { TokenBucket } from '../token-bucket.ts';
import { WireError } from '../wire/bits.ts';
import { Flow } from './flow.ts';
import { createInputQueue, type InputQueue } from './input-queue.ts';
import type { Match } from './match.ts';

/** Messages a second that a client may send, beyond one for each tick. Every 256 bytes count as one more. */
const SPARE_MESSAGES_PER_SECOND = 60;
const BYTES_PER_MESSAGE = 256;
/** A connection that was stalled for this long delivers all that it held at once, and must be let. */
const BURST_SECONDS = 12;
/** Events and roster changes that may wait for a client that is not reading. */
const MAX_RELIABLE_BYTES = 1024 * 1024;

export interface ConnectionSettings {
  readonly game: AnyGame;
  readonly timers: Timers;
  /** For the player's own worker: no limit applies. */
  readonly isTrusted: boolean;
  onCommand(command: ClientMessage & { kind: 'command' }): void;
  /** Called once. `left` is true when the player gave up the seat. */
  onEnd(left: boolean): void;
  onRefusal(reason: RefusalReason, message: string): void;
}

/** A seated player's link: it checks what comes in, and paces what goes out. */
export class Connection {
  private readonly link: Link;
  private readonly settings: ConnectionSettings;
  private readonly flow = new Flow();
  private readonly rate: TokenBucket;
  private readonly notes: FrameNotes = { probe: undefined, inputNumber: undefined, isAwaited: false };
  /** Set by `enter`, which the room calls straight away. */
  inputs!: InputQueue;
  private match!: Match;
  private viewer!: Viewer;
  private isOpen = true;

  constructor(link: Link, settings: ConnectionSettings) {
    const perSecond = settings.game.tickRate + SPARE_MESSAGES_PER_SECOND;
    this.link = link;
    this.settings = settings;
    this.rate = new TokenBucket(perSecond, perSecond * BURST_SECONDS);
    link.onMessage = (bytes) => this.receive(bytes);
    link.onClose = () => this.end(false);
  }

  enter(match: Match, welcome: Welcome): void {
    this.match = match;
    this.viewer = match.addViewer(welcome.player);
    this.inputs = createInputQueue(this.settings.game, welcome.player);
    sendWelcome(this.link, welcome);
  }

  /**
   * Sends this client's frame, unless it has fallen behind. Then its state is left to be sent afresh when it
   * answers, so that what it missed costs nothing, and only events and the roster pile up.
   */
  send(nowMs: number): void {
    const { flow, notes, inputs, viewer } = this;
    if (flow.isStalled(nowMs)) {
      const isHopeless = flow.isSilent(nowMs) || viewer.reliable.length > MAX_RELIABLE_BYTES * 8;
      if (isHopeless && !this.settings.isTrusted) this.refuse('slow', 'The connection stopped answering.');
      return;
    }
    notes.probe = flow.wantsProbe(nowMs) ? flow.roundTripMs : undefined;
    notes.inputNumber = inputs.number;
    notes.isAwaited = inputs.isActive;
    inputs.isActive = false;
    const frame = this.match.replicator.frameFor(viewer, notes);
    if (!frame) return;
    if (notes.probe === undefined) flow.sent(frame.length);
    else flow.probed(nowMs);
    this.link.send(frame);
  }

  refuse(reason: RefusalReason, message: string): void {
    if (!this.isOpen) return;
    this.link.onClose = undefined;
    refuse(this.link, reason, message);
    this.settings.onRefusal(reason, message);
    this.end(false);
  }

  private end(left: boolean): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.link.onMessage = this.link.onClose = undefined;
    this.link.close();
    this.match.replicator.removeViewer(this.viewer);
    this.settings.onEnd(left);
  }

  private receive(bytes: Uint8Array): void {
    const nowMs = this.settings.timers.now();
    if (
      !this.settings.isTrusted &&
      !this.rate.take(nowMs, 1 + Math.floor(bytes.length / BYTES_PER_MESSAGE))
    ) {
      this.refuse('flood', 'This client sent more messages than the server allows.');
      return;
    }
    try {
      this.handle(this.match.messages.decode(bytes), nowMs);
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      this.refuse('malformed', `The server could not read a message: ${error.message}.`);
    }
  }

  private handle(message: ClientMessage, nowMs: number): void {
    if (message.kind === 'inputs') {
      for (const [index, input] of message.inputs.entries())
        this.inputs.receive(message.firstNumber + index, input);
    } else if (message.kind === 'command') {
      this.settings.onCommand(message);
    } else if (message.kind === 'answer') {
      this.flow.answered(nowMs);
    } else {
      this.end(true);
    }
  }
}
