import { type Entity, NONE, type Player, t } from '../../sim/fields.ts';
import { SEAT_KINDS } from '../../sim/seats.ts';
import type { State } from '../../sim/state.ts';
import type { Struct } from '../../sim/values.ts';
import { StructCodec, VariantCodec } from '../wire/struct-codec.ts';

const FRAMES_PER_SECOND = 6;
/** A seek decodes at most this many frames: a keyframe and the changes since. */
export const FRAMES_PER_CHUNK = 24;
/** What one frame's events may take. Later ones are left out of the stream, though the log still has them. */
export const MAX_EVENT_BITS = 2 ** 20;
export const MAX_RECORDED_NAME = 255;

export const frameTicksAt = (tickRate: number): number =>
  Math.max(1, Math.round(tickRate / FRAMES_PER_SECOND));

/** Who heard an event. `gone` is about an entity that died before the frame. */
export const HEARERS = ['everyone', 'player', 'entity', 'gone'] as const;

export interface RecordedEvent {
  readonly name: string;
  readonly data: Struct;
  readonly hearers: (typeof HEARERS)[number];
  readonly subject: Player | Entity;
}

/** The parts of a frame that the state-sharing codec lacks, since it speaks to one player. */
export function frameCodecs({ game, entities, seats }: State) {
  const settings = { entities: entities.capacity };
  const strict = { ...settings, strict: true };
  const seat = {
    player: t.int(0, seats.count - 1),
    kind: t.enum(...SEAT_KINDS),
    team: t.u8(),
    avatar: t.entity(),
    name: t.text(MAX_RECORDED_NAME),
  };
  const audience = {
    hearers: t.enum(...HEARERS),
    subject: t.int(NONE, Math.max(entities.capacity, seats.count)),
  };
  return {
    seat: new StructCodec('seat', seat, strict),
    audience: new StructCodec('audience', audience, settings),
    event: new VariantCodec('event', game.schema.events, settings),
  };
}
