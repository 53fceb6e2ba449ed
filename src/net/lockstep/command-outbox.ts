import type { SendPacket } from './packets.ts';

const RESEND_MS = 1000;
/** Longer than a seat is held: a tick that was closed by a sequencer cut off from the rest may be undone. */
const KEEP_MS = 60_000;

/** A follower's commands, offered until the sequencer has them, and again to a successor that has not. */
export class CommandOutbox {
  private readonly send: SendPacket;
  private readonly commands: { readonly bytes: Uint8Array; sentAtMs: number }[] = [];
  /** The id before the first that is kept. After a reload only the sequencer knows it. */
  private baseId: number | undefined;

  constructor(send: SendPacket) {
    this.send = send;
  }

  add(bytes: Uint8Array, nowMs: number): void {
    const { baseId } = this;
    const count = this.commands.push({ bytes, sentAtMs: baseId === undefined ? -Infinity : nowMs });
    if (baseId !== undefined) this.send('command', { id: baseId + count }, bytes);
  }

  /** Takes the sequencer's word for how many commands it has from this seat. */
  settle(accepted: number, nowMs: number): void {
    const { commands } = this;
    let baseId = Math.min(this.baseId ?? accepted, accepted);
    // More than we ever sent can only have come from this seat's page before a reload.
    baseId = Math.max(baseId, accepted - commands.length);
    for (; baseId < accepted && nowMs - commands[0].sentAtMs > KEEP_MS; baseId++) commands.shift();
    this.baseId = baseId;
    const waiting = commands.slice(accepted - baseId);
    if (waiting.length === 0 || nowMs - waiting[0].sentAtMs < RESEND_MS) return;
    for (const [index, command] of waiting.entries()) {
      command.sentAtMs = nowMs;
      this.send('command', { id: accepted + index + 1 }, command.bytes);
    }
  }
}
