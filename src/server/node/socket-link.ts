import type { Duplex } from 'node:stream';
import { WebSocket } from 'ws';
import type { Link, Log } from '../../net/link.ts';
import { decodeServerMessage, type RefusalReason, refuse } from '../../net/protocol.ts';
import { writeFrame } from './frames.ts';
import type { Metrics } from './metrics.ts';

/** A last defence: rooms slow down for, and drop, a client that stops reading long before this. */
const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;
const MAX_PINGS_PER_SECOND = 20;
const NORMAL_CLOSURE = 1000;
/** The first byte of a refusal, in every version of the protocol. */
const REFUSAL_KIND = 1;

export interface LinkOwner {
  metrics: Metrics;
  log: Log;
  logRefusal(reason: string, detail: string): void;
}

/** The server's end of a player's WebSocket. */
export class SocketLink implements Link {
  onMessage?: (bytes: Uint8Array) => void;
  onClose?: () => void;
  readonly #webSocket: WebSocket;
  readonly #socket: Duplex;
  readonly #owner: LinkOwner;
  #pings = 0;
  #pingsSinceMs = 0;

  constructor(webSocket: WebSocket, socket: Duplex, owner: LinkOwner) {
    this.#webSocket = webSocket;
    this.#socket = socket;
    this.#owner = owner;
    webSocket.on('message', (data: Buffer, isBinary) => this.#receive(data, isBinary));
    webSocket.on('ping', () => this.#countPing());
    webSocket.on('pong', () => this.#countPing());
    // The library has by now closed with the standard code: 1009 for too large, 1002 for a broken frame.
    webSocket.on('error', (error) => this.#noteDrop('malformed', error.message));
    webSocket.on('close', () => this.#guard(() => this.onClose?.()));
  }

  get #isOpen(): boolean {
    return this.#webSocket.readyState === WebSocket.OPEN;
  }

  send(bytes: Uint8Array): void {
    if (!this.#isOpen) return;
    this.#owner.metrics.traffic.sentBytes += writeFrame(this.#socket, bytes);
    if (bytes[0] === REFUSAL_KIND) this.#countRefusal(bytes);
    if (this.#socket.writableLength <= MAX_BACKLOG_BYTES) return;
    this.#noteDrop('slow', 'The client stopped reading.');
    this.#webSocket.terminate();
  }

  close(): void {
    this.#webSocket.close(NORMAL_CLOSURE);
  }

  /** The player reads `message`, and the server's owner reads `detail` in the log. */
  refuse(reason: RefusalReason, message: string, detail = message): void {
    if (!this.#isOpen) return;
    this.#owner.logRefusal(reason, detail);
    refuse(this, reason, message);
  }

  /** Counted as they pass, so that those of the matchmaker and the rooms are included. */
  #countRefusal(bytes: Uint8Array): void {
    const message = decodeServerMessage(bytes);
    if (message.kind === 'refusal') this.#owner.metrics.countRefusal(message.refusal.reason);
  }

  /** For an end that no refusal can announce. */
  #noteDrop(reason: RefusalReason, detail: string): void {
    this.#owner.metrics.countRefusal(reason);
    this.#owner.logRefusal(reason, detail);
  }

  #receive(data: Buffer, isBinary: boolean): void {
    if (!this.#isOpen) return;
    this.#owner.metrics.traffic.receivedBytes += data.length;
    // A plain array, as on every other platform: a Buffer's `slice` does not copy.
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.length);
    if (isBinary) this.#guard(() => this.onMessage?.(bytes));
    else this.refuse('malformed', 'This server takes binary messages, not text.');
  }

  /** Pings and pongs never reach a room, so its limit on messages does not see them. */
  #countPing(): void {
    const nowMs = performance.now();
    if (nowMs - this.#pingsSinceMs >= 1000) {
      this.#pingsSinceMs = nowMs;
      this.#pings = 0;
    }
    this.#pings += 1;
    if (this.#pings <= MAX_PINGS_PER_SECOND) return;
    this.refuse('flood', `More than ${MAX_PINGS_PER_SECOND} pings in a second.`);
  }

  /** An exception that reached the socket's event would end the process, and every room with it. */
  #guard(task: () => void): void {
    try {
      task();
    } catch (err) {
      this.#owner.log.error({ err }, 'dropped a connection whose handler threw');
      this.#webSocket.terminate();
    }
  }
}
