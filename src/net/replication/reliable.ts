import { type Player, t } from '../../sim/fields.ts';
import { SEAT_KINDS, type SeatKind } from '../../sim/seats.ts';
import type { State } from '../../sim/state.ts';
import type { Struct } from '../../sim/values.ts';
import { MAX_NAME_LENGTH } from '../room/terms.ts';
import type { BitReader, BitWriter } from '../wire/bits.ts';
import { StructCodec, VariantCodec } from '../wire/struct-codec.ts';

/** One seat of a room's roster. */
export interface Seat {
  readonly player: Player;
  readonly kind: SeatKind;
  readonly team: number;
  readonly name: string;
}

export interface SentEvent {
  readonly name: string;
  readonly data: Struct;
  /** For an event from the receiver's own `move`: the input that caused it, which it may have predicted. */
  readonly inputNumber?: number;
}

/** The items of a frame that a client must get even if it falls behind: events, and the roster. */
export class ReliableCodec {
  private readonly events: VariantCodec;
  private readonly seats;

  constructor({ game, entities, seats }: State) {
    const seat = {
      player: t.int(0, seats.count - 1),
      kind: t.enum(...SEAT_KINDS),
      team: t.u8(),
      name: t.text(MAX_NAME_LENGTH),
    };
    this.events = new VariantCodec('event', game.schema.events, { entities: entities.capacity });
    this.seats = new StructCodec('seat', seat, { entities: 0, strict: true });
  }

  writeSeat(writer: BitWriter, seat: Seat): void {
    writer.flag(true);
    writer.flag(false);
    this.seats.write(writer, seat);
  }

  writeEvent(writer: BitWriter, { name, data, inputNumber }: SentEvent): void {
    writer.flag(true);
    writer.flag(true);
    if (writer.flag(inputNumber !== undefined)) writer.varint(inputNumber as number);
    this.events.write(writer, name, data);
  }

  /** Reads up to the flag that ends the list. */
  read(reader: BitReader, seats: Seat[], events: SentEvent[]): void {
    while (reader.flag()) {
      if (reader.flag()) {
        const inputNumber = reader.flag() ? reader.varint() : undefined;
        const { name, values } = this.events.read(reader);
        events.push({ name, data: values, inputNumber });
      } else {
        seats.push(this.seats.read(reader));
      }
    }
  }
}
