import { type Bitset, createBitset, forEachBit } from '../../sim/bitset.ts';
import { NONE, type Player } from '../../sim/fields.ts';
import { sendTicks } from '../../sim/game.ts';
import { State } from '../../sim/state.ts';
import { mapEntities, type Struct, sameValues } from '../../sim/values.ts';
import type { GameEvent } from '../../sim/world.ts';
import { LayerEncoder } from '../replication/layer-encoder.ts';
import { planLayers } from '../replication/layers.ts';
import { SharedEncoder } from '../replication/shared-encoder.ts';
import { BitWriter, bitsFor } from '../wire/bits.ts';
import { bareGame, describeWorld } from './description.ts';
import { frameCodecs, MAX_EVENT_BITS, MAX_RECORDED_NAME, type RecordedEvent } from './frame-codec.ts';
import { Teleports } from './teleports.ts';

/** A keyframe needs no earlier frame. A cut is a keyframe that does not follow from the last, either. */
export type FrameKind = 'delta' | 'keyframe' | 'cut';

interface PendingEvent extends RecordedEvent {
  /** The subject as a reference, like the entities in `data`: it may die before the frame. */
  readonly reference: number;
}

/** Turns a match into the frames of a stream, as if for one client that sees everything. */
export class FrameEncoder {
  /** The latest frame, once `encode` has run to its end. */
  readonly frame = new BitWriter();
  private readonly truth: State;
  private readonly nameOf: (player: Player) => string;
  /** A copy of the truth, which holds still while a frame is encoded over several ticks. */
  private readonly still: State;
  private readonly layers: readonly { encoder: LayerEncoder; known: Bitset }[];
  private readonly shared: SharedEncoder;
  private readonly codecs: ReturnType<typeof frameCodecs>;
  private readonly teleports: Teleports;
  private readonly seats = new Map<Player, Struct>();
  private events: PendingEvent[] = [];

  constructor(truth: State, nameOf: (player: Player) => string) {
    const game = bareGame(describeWorld(truth));
    const belief = State.create(game, {}, 'belief');
    this.truth = truth;
    this.nameOf = nameOf;
    this.still = State.create(game, {});
    this.layers = planLayers(belief, 'recording').map((layer) => ({
      encoder: new LayerEncoder(layer, this.still),
      known: createBitset(truth.entities.capacity),
    }));
    this.shared = new SharedEncoder(belief, this.still, 'recording');
    this.codecs = frameCodecs(belief);
    this.teleports = new Teleports(truth);
  }

  /** The tick of the latest frame. */
  get tick(): number {
    return this.still.tick;
  }

  stepped(events: readonly GameEvent[]): void {
    if (this.truth.tick % sendTicks(this.truth.game) === 0) this.teleports.look();
    for (const event of events) this.events.push(this.hold(event));
  }

  /** Encodes the world as it is at the first `next()`. It pauses after each slice of the entities. */
  *encode(kind: FrameKind, slices: number): Generator<void> {
    const { frame, still } = this;
    const isKey = kind !== 'delta';
    const lastTick = still.tick;
    still.bytes.set(this.truth.bytes);
    frame.rewind().varint(still.tick);
    if (frame.flag(kind === 'cut')) {
      this.events = [];
      this.teleports.look();
    }
    this.writeSeats(isKey);
    this.writeEvents();
    this.writeIdentities(isKey ? -1 : lastTick);
    const { alive } = still.entities;
    for (const { encoder } of this.layers) encoder.clear();
    for (let slice = 0; slice < slices; slice++) {
      // Slices interleave, because the living crowd at the low ids.
      for (let word = slice; word < alive.length; word += slices) {
        for (const { encoder } of this.layers) encoder.updateWord(word, alive, lastTick, 0);
      }
      yield;
    }
    this.writeState(isKey, lastTick);
  }

  private hold({ name, data, recipients }: GameEvent): PendingEvent {
    const { game, entities } = this.truth;
    const held = { name, data: mapEntities(game.schema.events[name], data, (it) => entities.referTo(it)) };
    if (recipients === 'everyone') return { ...held, hearers: 'everyone', subject: NONE, reference: 0 };
    if ('to' in recipients) return { ...held, hearers: 'player', subject: recipients.to, reference: 0 };
    return {
      ...held,
      hearers: 'entity',
      subject: recipients.about,
      reference: entities.referTo(recipients.about),
    };
  }

  private writeSeats(isKey: boolean): void {
    const { frame } = this;
    const { seats } = this.still;
    if (isKey) this.seats.clear();
    for (const player of new Set([...this.seats.keys(), ...seats.taken()])) {
      const kind = seats.kindOf(player);
      const name = kind === 'empty' ? '' : this.nameOf(player).slice(0, MAX_RECORDED_NAME);
      const seat = { player, kind, team: seats.teams[player], avatar: seats.avatarOf(player), name };
      if (sameValues(seat, this.seats.get(player) ?? {})) continue;
      this.seats.set(player, seat);
      frame.flag(true);
      this.codecs.seat.write(frame, seat);
    }
    frame.flag(false);
  }

  private writeEvents(): void {
    const { frame, codecs } = this;
    const { game, entities } = this.still;
    const limit = frame.length + MAX_EVENT_BITS;
    const resolve = (reference: number): number => entities.resolve(reference);
    for (const { name, data, hearers, subject, reference } of this.events.splice(0)) {
      const start = frame.length;
      const isGone = hearers === 'entity' && resolve(reference) === NONE;
      frame.flag(true);
      codecs.audience.write(frame, { hearers: isGone ? 'gone' : hearers, subject });
      codecs.event.write(frame, name, mapEntities(game.schema.events[name], data, resolve));
      if (frame.length > limit) frame.rewind(start);
    }
    frame.flag(false);
  }

  /** When each newcomer was born, which tells it from others of its id across a seek, and who teleported. */
  private writeIdentities(sinceTick: number): void {
    const { frame } = this;
    const { alive, bornTicks, capacity } = this.still.entities;
    const announce = (entity: number): void => {
      frame.flag(true);
      frame.write(entity, bitsFor(capacity));
    };
    forEachBit(alive, (entity) => {
      if (bornTicks[entity] <= sinceTick) return;
      announce(entity);
      frame.varint(bornTicks[entity]);
    });
    frame.flag(false);
    forEachBit(this.teleports.jumped, announce);
    frame.flag(false);
    this.teleports.jumped.fill(0);
  }

  private writeState(isKey: boolean, lastTick: number): void {
    const { frame } = this;
    const start = frame.length;
    this.shared.writeChanges(frame);
    if (isKey) this.shared.writeWhole(frame.rewind(start));
    for (const { encoder, known } of this.layers) {
      if (isKey) known.fill(0);
      encoder.writeTo(frame, known, encoder.members, lastTick, isKey);
    }
  }
}
