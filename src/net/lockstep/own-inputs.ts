import type { AnyGame } from '../../sim/game.ts';
import { fitInput, type Struct, sameValues } from '../../sim/values.ts';
import { BitWriter } from '../wire/bits.ts';
import type { TickCodec } from '../wire/tick-codec.ts';
import type { SendPacket } from './packets.ts';

/** The page samples the controls on every tick. When it stops, as in a hidden tab, they count as released. */
const SAMPLE_EXPIRY_MS = 600;

/** The player's own inputs, each with the tick from which it is to hold. Only changes are sent. */
export class OwnInputs {
  private readonly codec: TickCodec;
  private readonly send: SendPacket;
  private readonly rest: Struct;
  private readonly writer = new BitWriter();
  /** Never empty: the first is the one that held at the last confirmed tick. */
  private changes: { tick: number; input: Struct }[];
  private sampledAtMs = 0;

  constructor(game: AnyGame, codec: TickCodec, send: SendPacket) {
    this.codec = codec;
    this.send = send;
    this.rest = fitInput(game.schema.input, {});
    this.changes = [{ tick: 0, input: this.rest }];
  }

  /** `tick` is the first that the input can still reach in time. */
  sample(input: Struct, tick: number, nowMs: number): void {
    const last = this.changes[this.changes.length - 1];
    this.sampledAtMs = nowMs;
    if (sameValues(input, last.input)) return;
    // Two samples can fall in one tick. The second goes a tick later, so that a short press still counts.
    if (last.tick > tick) last.input = input;
    else this.changes.push({ tick: Math.max(tick, last.tick + 1), input });
    this.repeat(tick, nowMs);
  }

  /** Sends the latest again, which keeps it from expiring and makes up for one that was lost. */
  repeat(tick: number, nowMs: number): void {
    if (nowMs - this.sampledAtMs > SAMPLE_EXPIRY_MS) this.sample(this.rest, tick, nowMs);
    const last = this.changes[this.changes.length - 1];
    this.codec.input.write(this.writer.rewind(), last.input);
    this.send('input', { tick: last.tick }, this.writer.bytes());
  }

  at(tick: number): Struct {
    return (this.changes.findLast((change) => change.tick <= tick) ?? this.changes[0]).input;
  }

  forgetBefore(tick: number): void {
    while (this.changes.length > 1 && this.changes[1].tick <= tick) this.changes.shift();
  }

  /** For when the ticks that the inputs were meant for no longer mean anything. */
  restart(): void {
    this.changes = [{ tick: 0, input: this.changes[this.changes.length - 1].input }];
  }
}
