import type { SendPacket } from './packets.ts';

const RESEND_MS = 1000;
/** Longer than a seat is held: a tick that was closed by a sequencer cut off from the rest may be undone. */
const KEEP_MS = 60_000;

/** A follower's commands, offered until the sequencer has them, and again to a successor that has not. */
export class CommandOutbox {
  private readonly send: SendPacket;
  private readonly visit: number;
  private readonly commands: { readonly bytes: Uint8Array; sentAtMs: number }[] = [];
  /** The id before the first that is kept. */
  private baseId = 0;

  constructor(send: SendPacket, visit: number) {
    this.send = send;
    this.visit = visit;
  }

  add(bytes: Uint8Array, nowMs: number): void {
    const count = this.commands.push({ bytes, sentAtMs: nowMs });
    this.send('command', { visit: this.visit, id: this.baseId + count }, bytes);
  }

  /** Takes the sequencer's word for how many of this visit's commands it has. */
  settle(accepted: number, nowMs: number): void {
    const { commands, visit } = this;
    this.baseId = Math.min(this.baseId, accepted);
    for (; this.baseId < accepted && nowMs - commands[0]?.sentAtMs > KEEP_MS; this.baseId++) commands.shift();
    const waiting = commands.slice(accepted - this.baseId);
    if (waiting.length === 0 || nowMs - waiting[0].sentAtMs < RESEND_MS) return;
    for (const [index, command] of waiting.entries()) {
      command.sentAtMs = nowMs;
      this.send('command', { visit, id: accepted + index + 1 }, command.bytes);
    }
  }
}
