import { NONE, type Player } from '../../sim/fields.ts';
import type { AnyGame } from '../../sim/game.ts';
import type { TickInput } from '../../sim/step.ts';
import { type Struct, sameValues } from '../../sim/values.ts';
import type { GameEvent } from '../../sim/world.ts';
import type { Timers } from '../clock.ts';
import { compress, decompress } from '../compression.ts';
import { BitWriter, joinBytes } from '../wire/bits.ts';
import { TickCodec } from '../wire/tick-codec.ts';
import { CommandOutbox } from './command-outbox.ts';
import { History } from './history.ts';
import { copyLedger, createLedger, decodeRecord, enterInLedger, type Ledger } from './ledger.ts';
import { OwnInputs } from './own-inputs.ts';
import { Pacer } from './pacer.ts';
import { type Body, cutIntoPieces, MAX_HASHES, MAX_SEATS, type Packet, type SendPacket } from './packets.ts';
import type { Bookmark } from './peer-messages.ts';
import type { Plan } from './plan.ts';
import { Rollback } from './rollback.ts';
import { splitRecords, TickLog } from './tick-log.ts';

/** A follower keeps this much of the log, to pass on if it becomes the sequencer. */
const LOG_SECONDS = 10;
/** Of a longer run of ticks than this, only the last is shown. */
const MAX_SHOWN_BURST = 8;
const REATTACH_MS = 1000;

export interface FollowerSettings {
  readonly game: AnyGame;
  readonly plan: Plan;
  readonly player: Player;
  readonly visit: number;
  readonly bookmark: Bookmark | undefined;
  readonly window: number;
  readonly timers: Timers;
  readonly send: SendPacket;
  /** There is a new state in `rollback.shown`. */
  onShown(): void;
  onConfirmed(input: TickInput, events: readonly GameEvent[]): void;
  onRestored(): void;
}

/** One member's copy of the match: it follows the sequencer's log, and offers it the player's inputs. */
export class Follower {
  readonly rollback: Rollback;
  readonly codec: TickCodec;
  readonly pacer: Pacer;
  log = new TickLog();
  ledger: Ledger;
  /** The confirmed world's. */
  hash: number;
  private readonly settings: FollowerSettings;
  private readonly history: History;
  private readonly inputs: OwnInputs;
  private readonly outbox: CommandOutbox;
  private hashes: number[] = [];
  private pieces: Packet<'snapshot'>[] = [];
  private restoreId = 0;
  private attachedAtMs = -Infinity;
  /** The last tick that the view was given. It is unset until the follower has caught up for the first time. */
  private publishedTick: number | undefined;
  private hasPublishedEnd = false;

  constructor(settings: FollowerSettings) {
    const { game, plan, player, window, send } = settings;
    this.settings = settings;
    this.rollback = new Rollback(game, plan, player, player === NONE ? 0 : window);
    const { state } = this.rollback.confirmed.untyped;
    this.hash = state.hash();
    this.codec = new TickCodec(game, state.entities.capacity);
    this.pacer = new Pacer(game.tickRate);
    this.ledger = createLedger(Math.min(game.players.max, MAX_SEATS));
    this.history = new History(state);
    this.inputs = new OwnInputs(game, this.codec, send);
    this.outbox = new CommandOutbox(send, settings.visit);
    const { bookmark } = settings;
    if (bookmark) this.startFrom(bookmark.bytes, bookmark.ledger.tick, bookmark.digest, bookmark.ledger);
  }

  /** The first tick that an input given now can be in. */
  get inputTick(): number {
    return Math.max(Math.floor(this.pacer.leadTick(this.settings.timers.now())), this.rollback.shownTick) + 1;
  }

  sample(input: Struct): void {
    this.inputs.sample(input, this.inputTick, this.settings.timers.now());
  }

  command(name: string, args: Struct, seenTick: number): void {
    const { player, timers } = this.settings;
    const writer = new BitWriter();
    this.codec.writeCommand(writer, { type: 'command', player, name, args, seenTick });
    this.outbox.add(writer.bytes(), timers.now());
  }

  /** The heartbeat. With `isAttaching`, it asks for the log from where ours ends, on a new route or epoch. */
  report(isAttaching = false): void {
    const { send, timers, game, player, visit } = this.settings;
    const { log, restoreId } = this;
    const nowMs = timers.now();
    if (isAttaching) this.attachedAtMs = nowMs;
    const position = { tick: log.tick, digest: log.digestAt(log.tick) as number, hashedTick: log.tick };
    send('report', {
      ...position,
      isAttaching,
      visit,
      sentAtMs: nowMs & 0xffff,
      restoreId,
      hashes: this.hashes.slice(-MAX_HASHES),
    });
    this.hashes = [];
    if (game.move && player !== NONE) this.inputs.repeat(this.inputTick, nowMs);
  }

  receive(packet: Packet): void {
    if (packet.kind === 'ticks') this.takeTicks(packet);
    else if (packet.kind === 'status') this.takeStatus(packet.body);
    else if (packet.kind === 'supply') this.supply(packet.body.tick);
    else if (packet.kind === 'snapshot')
      this.pieces = [...(packet.body.index > 0 ? this.pieces : []), packet];
    else if (packet.kind === 'ledger') this.takeSnapshot(packet.body);
  }

  /** Predicts as far as the time and the window allow, and passes on the result if it is new. */
  show(): void {
    const { rollback, settings } = this;
    if (this.hasPublishedEnd) return;
    rollback.predict(Math.floor(this.pacer.leadTick(settings.timers.now())), (tick) => this.inputs.at(tick));
    this.hasPublishedEnd = rollback.confirmed.finished;
    if (rollback.shownTick === this.publishedTick && !this.hasPublishedEnd) return;
    this.publishedTick = rollback.shownTick;
    settings.onShown();
  }

  get isShowing(): boolean {
    return this.publishedTick !== undefined;
  }

  private takeTicks({ body: { firstTick }, payload }: Packet<'ticks'>): void {
    if (firstTick > this.log.tick + 1) {
      this.mendGap();
      return;
    }
    const records = splitRecords(payload).slice(this.log.tick + 1 - firstTick);
    if (records.length === 0) return;
    this.pacer.arrived(this.log.tick + records.length, this.settings.timers.now());
    for (const bytes of records) {
      this.confirm(bytes);
      if (records.length <= MAX_SHOWN_BURST) this.show();
    }
    this.show();
  }

  private confirm(bytes: Uint8Array): void {
    const { rollback, settings } = this;
    const record = decodeRecord(this.codec, bytes);
    const wasFinished = rollback.confirmed.finished;
    const { input, events } = rollback.confirm(record);
    const keptTicks = LOG_SECONDS * settings.game.tickRate;
    this.log.append(bytes);
    const { tick, baseTick } = this.log;
    if (tick - baseTick > 2 * keptTicks) this.log = this.log.since(tick - keptTicks);
    enterInLedger(this.ledger, tick, record);
    this.history.keep(tick, input);
    this.inputs.forgetBefore(tick);
    if (!wasFinished) {
      settings.onConfirmed(input, events);
      this.hash = rollback.confirmed.hash();
    }
    if (this.hashes.push(this.hash) >= MAX_HASHES) this.report();
  }

  private takeStatus({ isPaused, speed, ...status }: Body<'status'>): void {
    const { pacer } = this;
    const nowMs = this.settings.timers.now();
    if (status.hasEcho) pacer.measured((nowMs - status.echoMs) & 0xffff);
    if (!sameValues({ isPaused, speed }, pacer.pace)) pacer.restart({ isPaused, speed });
    this.outbox.settle(status.acceptedCommands, nowMs);
    if (status.sentTick > this.log.tick) this.mendGap();
    else if (status.isFed && this.log.tick > 0) this.show();
  }

  /** Something was lost with a route, or overtaken on another. */
  private mendGap(): void {
    if (this.settings.timers.now() - this.attachedAtMs >= REATTACH_MS) this.report(true);
  }

  private supply(tick: number): void {
    const { send } = this.settings;
    const kept = this.history.at(tick);
    const pieces = kept ? cutIntoPieces(compress(kept.bytes)) : [];
    this.report();
    if (pieces.length === 0) send('supplied', { tick, index: 0, pieces: 0 });
    for (const [index, piece] of pieces.entries())
      send('supplied', { tick, index, pieces: pieces.length }, piece);
  }

  private takeSnapshot({ isRepair, ...ledger }: Body<'ledger'>): void {
    const { rollback, history, settings } = this;
    const pieces = this.pieces.splice(0);
    if (pieces.length === 0 || pieces.length !== pieces[0].body.pieces) return;
    const { tick, digest, restoreId } = pieces[0].body;
    const snapshot = decompress(
      joinBytes(pieces.map(({ payload }) => payload)),
      rollback.confirmed.untyped.state.bytes.length,
    );
    if (isRepair) settings.send('finding', history.explain(tick, snapshot));
    this.startFrom(snapshot, tick, digest, ledger);
    this.restoreId = restoreId;
    settings.onRestored();
  }

  private startFrom(snapshot: Uint8Array, tick: number, digest: number, ledger: Ledger): void {
    this.rollback.restore(snapshot, tick, this.log.digestAt(tick) === digest);
    this.hash = this.rollback.confirmed.hash();
    this.history.forget();
    this.history.keep(tick);
    this.inputs.restart();
    this.log = new TickLog(tick, digest);
    this.ledger = copyLedger(ledger);
    this.hashes = [];
    this.hasPublishedEnd = false;
  }
}
