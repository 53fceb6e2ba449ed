import type { Player } from '../../sim/fields.ts';
import type { Command } from '../../sim/step.ts';
import { type Struct, sameValues } from '../../sim/values.ts';
import { TokenBucket } from '../token-bucket.ts';
import type { Pace, SendPacket } from './packets.ts';
import type { Participant } from './plan.ts';

/** A follower reports four times a second. After this long it counts as away, and nobody waits for it. */
const AWAY_MS = 3000;
/** An input is repeated until another comes, or until it has not been confirmed for this long. */
const INPUT_EXPIRY_MS = 1000;
/** Late inputs run one to a tick, so that a short press is not lost, but only the last few of them. */
const MAX_LATE_INPUTS = 2;
const MAX_WAITING_INPUTS = 512;
/** Commands beyond this rate are not accepted, and their sender offers them again a second later. */
const COMMAND_BYTES_PER_SECOND = 16_384;
const COMMAND_OVERHEAD_BYTES = 64;
/** Nothing drains the queue during a pause. */
const MAX_WAITING_COMMAND_BYTES = 32_768;
/** Each report is answered, and each attachment with ticks, so more than an honest follower sends are ignored. */
const REPORTS_PER_SECOND = 8;
const ATTACHMENTS_PER_SECOND = 1;

/** What a sequencer keeps for one follower. */
export class Attendee implements Participant {
  readonly id: number;
  readonly player: Player;
  readonly team: number | undefined;
  readonly send: SendPacket;
  heardAtMs: number;
  /** Whether it has said where its log ends, and has not gone quiet since. */
  isAttached = false;
  /** The last tick sent to it. It is unset while the follower waits for a snapshot. */
  sentTick: number | undefined;
  /** The end of its log, if that agrees with ours but is too far behind to be worth sending the rest. */
  staleTick: number | undefined;
  /** The tick at which its state went wrong, until it is sent a good one. */
  oddTick: number | undefined;
  /** Counts the snapshots sent to it, so that hashes from before the last can be told from those after. */
  restoreId = 0;
  restoredAtMs = -Infinity;
  /** Hashes that wait to be judged, by tick, and the latest tick that it has hashed. */
  readonly hashes = new Map<number, number>();
  hashedTick = 0;
  /** The latest of its visits to have been heard from. */
  visit = 0;
  /** Accepted, and waiting for the next tick. */
  readonly commands: { command: Command; visit: number; id: number; bytes: number }[] = [];
  readonly reports = new TokenBucket(REPORTS_PER_SECOND, 8 * REPORTS_PER_SECOND);
  readonly attachments = new TokenBucket(ATTACHMENTS_PER_SECOND, 4 * ATTACHMENTS_PER_SECOND);
  private readonly commandBudget = new TokenBucket(COMMAND_BYTES_PER_SECOND, 4 * COMMAND_BYTES_PER_SECOND);
  wish: Pace | undefined;
  private readonly inputs: { tick: number; input: Struct }[] = [];
  private held: Struct | undefined;
  private inputAtMs = -Infinity;

  constructor({ id, player, team }: Participant, send: SendPacket, nowMs: number) {
    this.id = id;
    this.player = player;
    this.team = team;
    this.send = send;
    this.heardAtMs = nowMs;
  }

  /** Whether its state is, as far as is known, the right one. */
  get isInSync(): boolean {
    return this.sentTick !== undefined && this.oddTick === undefined;
  }

  detach(): void {
    this.isAttached = false;
    this.sentTick = undefined;
  }

  isAway(nowMs: number): boolean {
    return nowMs - this.heardAtMs > AWAY_MS;
  }

  mayCommand(bytes: number, nowMs: number): boolean {
    const waiting = this.commands.reduce((sum, command) => sum + command.bytes + COMMAND_OVERHEAD_BYTES, 0);
    return (
      waiting < MAX_WAITING_COMMAND_BYTES && this.commandBudget.take(nowMs, bytes + COMMAND_OVERHEAD_BYTES)
    );
  }

  receiveInput(tick: number, input: Struct, nowMs: number): void {
    const { inputs } = this;
    const latest = inputs.at(-1)?.input ?? this.held;
    this.inputAtMs = nowMs;
    if (latest && sameValues(latest, input)) return;
    while (inputs.length > 0 && inputs[inputs.length - 1].tick >= tick) inputs.pop();
    if (inputs.push({ tick, input }) > MAX_WAITING_INPUTS) inputs.shift();
  }

  /** Call it once for each tick, in order. */
  inputFor(tick: number, nowMs: number): Struct | undefined {
    const { inputs } = this;
    while (inputs.length > MAX_LATE_INPUTS && inputs[MAX_LATE_INPUTS].tick <= tick) inputs.shift();
    if (inputs.length > 0 && inputs[0].tick <= tick) this.held = inputs.shift()?.input;
    return nowMs - this.inputAtMs > INPUT_EXPIRY_MS ? undefined : this.held;
  }
}
