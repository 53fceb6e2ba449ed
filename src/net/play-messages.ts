import type { AnyGame } from '../sim/game.ts';
import type { Struct } from '../sim/values.ts';
import type { Link } from './link.ts';
import { begin } from './protocol.ts';
import { type BitReader, bitsFor, WireError } from './wire/bits.ts';
import { StructCodec, VariantCodec } from './wire/struct-codec.ts';

const MAX_INPUTS_PER_MESSAGE = 64;
/** Leaves room, in a message that any route can carry, for the rest of a tick. */
export const MAX_COMMAND_BYTES = 12_000;

/** A client's inputs and commands in a server room. */
export class PlayMessages {
  private readonly input: StructCodec;
  private readonly commands: VariantCodec;

  constructor({ schema }: AnyGame, entities: number) {
    this.input = new StructCodec('input', schema.input, { entities, strict: true });
    this.commands = new VariantCodec('command', schema.commands, { entities, strict: true });
  }

  sendInputs(link: Link, firstNumber: number, inputs: readonly Struct[]): void {
    const writer = begin('inputs');
    writer.varint(firstNumber);
    writer.write(inputs.length - 1, bitsFor(MAX_INPUTS_PER_MESSAGE));
    for (const input of inputs) this.input.write(writer, input);
    link.send(writer.bytes());
  }

  readInputs(reader: BitReader): { firstNumber: number; inputs: Struct[] } {
    const firstNumber = reader.varint();
    if (firstNumber >= 2 ** 32) throw new WireError("an input's number is out of range");
    const length = reader.below(MAX_INPUTS_PER_MESSAGE, 'the count of inputs') + 1;
    const inputs: Struct[] = [];
    while (inputs.length < length) inputs.push(this.input.read(reader));
    reader.end();
    return { firstNumber, inputs };
  }

  encodeCommand(seenTick: number, name: string, args: Struct): Uint8Array {
    const writer = begin('command');
    writer.varint(seenTick);
    this.commands.write(writer, name, args);
    const bytes = writer.followedBy();
    // A tick's record adds the player and a few flags.
    if (bytes.length + 2 <= MAX_COMMAND_BYTES) return bytes;
    throw new RangeError(
      `The command "${name}" is ${bytes.length} bytes. The limit is ${MAX_COMMAND_BYTES}.`,
    );
  }

  readCommand(reader: BitReader): { seenTick: number; name: string; args: Struct } {
    const seenTick = reader.varint();
    const { name, values } = this.commands.read(reader);
    reader.end();
    return { seenTick, name, args: values };
  }
}
