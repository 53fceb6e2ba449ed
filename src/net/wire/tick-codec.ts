import type { AnyGame } from '../../sim/game.ts';
import type { Command, TickInput } from '../../sim/step.ts';
import type { Move } from '../../sim/world.ts';
import { type BitReader, type BitWriter, bitsFor, WireError } from './bits.ts';
import { StructCodec, VariantCodec } from './struct-codec.ts';

const TYPES = ['command', 'join', 'bot', 'drop', 'return', 'leave', 'stopFilling'] as const;

/** One tick's commands and moves: an entry of a match's log, on the wire and in a recording. */
export class TickCodec {
  readonly input: StructCodec;
  private readonly seats: number;
  private readonly teams: number;
  private readonly commands: VariantCodec;
  private readonly serverCommands: VariantCodec;

  /** `entities` is the world's capacity. */
  constructor({ schema, players }: AnyGame, entities: number) {
    this.seats = players.max;
    this.teams = players.teams ?? 1;
    this.input = new StructCodec('input', schema.input, { entities, strict: true });
    this.commands = new VariantCodec('command', schema.commands, { entities, strict: true });
    this.serverCommands = new VariantCodec('server command', schema.serverCommands, { entities });
  }

  write(writer: BitWriter, { commands = [], moves = [] }: TickInput): void {
    for (const command of commands) {
      writer.flag(true);
      this.writeCommand(writer, command);
    }
    writer.flag(false);
    for (const { player, input } of moves) {
      writer.flag(true);
      writer.write(player, bitsFor(this.seats));
      this.input.write(writer, input);
    }
    writer.flag(false);
  }

  read(reader: BitReader): Required<TickInput> {
    const commands: Command[] = [];
    const moves: Move[] = [];
    while (reader.flag()) commands.push(this.readCommand(reader));
    while (reader.flag())
      moves.push({ player: reader.below(this.seats, 'a seat'), input: this.input.read(reader) });
    return { commands, moves };
  }

  writeCommand(writer: BitWriter, command: Command): void {
    writer.write(TYPES.indexOf(command.type), bitsFor(TYPES.length));
    if (command.type === 'stopFilling') return;
    writer.write(command.player + 1, bitsFor(this.seats + 1));
    if (command.type === 'command') {
      if (writer.flag(command.seenTick !== undefined)) writer.varint(command.seenTick as number);
      (command.player < 0 ? this.serverCommands : this.commands).write(writer, command.name, command.args);
    } else {
      writer.write((command.team ?? -1) + 1, bitsFor(this.teams + 1));
    }
  }

  readCommand(reader: BitReader): Command {
    const type = TYPES[reader.below(TYPES.length, 'the type of a command')];
    if (type === 'stopFilling') return { type };
    const player = reader.below(this.seats + 1, 'a seat') - 1;
    if (type === 'command') {
      const seenTick = reader.flag() ? reader.varint() : undefined;
      const { name, values } = (player < 0 ? this.serverCommands : this.commands).read(reader);
      return { type, player, name, args: values, seenTick };
    }
    if (player < 0) throw new WireError('a seat is out of range');
    const team = reader.below(this.teams + 1, 'a team') - 1;
    return team < 0 ? { type, player } : { type, player, team };
  }
}
