import type { Entity, Player } from '../../sim/fields.ts';
import type { AnyGame } from '../../sim/game.ts';
import { State } from '../../sim/state.ts';
import { readLayer, releaseLeavers } from '../replication/layer-decoder.ts';
import { type Layer, planLayers } from '../replication/layers.ts';
import type { Seat } from '../replication/reliable.ts';
import { SharedCodec } from '../replication/shared-codec.ts';
import { type BitReader, WireError } from '../wire/bits.ts';
import { frameCodecs, MAX_EVENT_BITS, type RecordedEvent } from './frame-codec.ts';

/** What a frame brings besides state. */
export interface FrameNews {
  /** Whether the match jumped to this frame. */
  readonly isCut: boolean;
  readonly events: readonly RecordedEvent[];
  readonly teleported: readonly Entity[];
}

/** Reads the frames of one chunk, from its keyframe on, into a state of the recording's own schema. */
export class FrameDecoder {
  readonly state: State;
  /** The taken seats, in ascending order. It is a new array whenever one has changed. */
  roster: readonly Seat[] = [];
  private readonly layers: readonly Layer[];
  private readonly shared: SharedCodec;
  private readonly codecs: ReturnType<typeof frameCodecs>;
  private readonly seats = new Map<Player, Seat & { avatar: Entity }>();
  /** The layer's decoder dates each entity by the frame that brought it. These are the true ticks. */
  private readonly bornTicks: Uint32Array;

  constructor(game: AnyGame) {
    this.state = State.create(game, {}, 'belief');
    this.layers = planLayers(this.state, 'recording');
    this.shared = new SharedCodec(this.state, 'recording');
    this.codecs = frameCodecs(this.state);
    this.bornTicks = new Uint32Array(this.state.entities.capacity);
  }

  /** Reads what follows a frame's tick. */
  read(reader: BitReader, tick: number, isKey: boolean): FrameNews {
    const { state, layers } = this;
    const { capacity } = state.entities;
    if (isKey) this.clear();
    const isCut = reader.flag();
    this.readSeats(reader);
    const events = this.readEvents(reader);
    while (reader.flag()) this.bornTicks[reader.below(capacity, 'an entity')] = reader.varint();
    const teleported = new Set<Entity>();
    while (reader.flag()) teleported.add(reader.below(capacity, 'an entity'));
    this.shared.read(reader, isKey);
    for (const layer of layers) readLayer(reader, layer, tick);
    for (const layer of layers) releaseLeavers(layer);
    state.tick = tick;
    state.entities.bornTicks.set(this.bornTicks);
    for (const { player, avatar } of this.seats.values()) state.seats.setAvatar(player, avatar);
    return { isCut, events, teleported: [...teleported] };
  }

  private clear(): void {
    this.state.bytes.fill(0);
    for (const { parts } of this.layers) for (const { present } of parts) present.fill(0);
    this.seats.clear();
    this.roster = [];
  }

  private readSeats(reader: BitReader): void {
    const { seats } = this.state;
    if (!reader.flag()) return;
    do {
      const seat = this.codecs.seat.read(reader);
      this.seats.set(seat.player, seat);
      seats.setKind(seat.player, seat.kind);
      seats.teams[seat.player] = seat.team;
    } while (reader.flag());
    this.roster = [...this.seats.values()]
      .filter(({ kind }) => kind !== 'empty')
      .map(({ player, kind, team, name }) => ({ player, kind, team, name }))
      .sort((a, b) => a.player - b.player);
  }

  private readEvents(reader: BitReader): RecordedEvent[] {
    const events: RecordedEvent[] = [];
    // An event, a field and a list's item each take a bit or more, so this count never passes the bits read.
    let count = 0;
    while (reader.flag()) {
      const audience = this.codecs.audience.read(reader);
      const { name, values } = this.codecs.event.read(reader);
      events.push({ ...audience, name, data: values });
      count += 4 + Object.values(values).flat().length;
      if (count > MAX_EVENT_BITS) throw new WireError('a frame has too many events');
    }
    return events;
  }
}
