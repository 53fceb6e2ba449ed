import type { Player } from '../../sim/fields.ts';
import type { TickInput } from '../../sim/step.ts';
import { BitReader, BitWriter } from '../wire/bits.ts';
import type { TickCodec } from '../wire/tick-codec.ts';

/** One closed tick. Players at rest have no move in it. */
export interface TickRecord extends Required<TickInput> {
  /** The member behind each `join` among the commands, in order. */
  readonly joiners: readonly number[];
}

/**
 * What the log says of each seat, as of `tick`. Every follower keeps one, because it is what a sequencer
 * needs to know beyond the log, and any of them may be the next.
 */
export interface Ledger {
  tick: number;
  /** Who sits there, or zero. */
  readonly members: number[];
  /** How many of that member's commands the log has. */
  readonly commands: number[];
  readonly away: boolean[];
}

export function createLedger(seats: number): Ledger {
  return {
    tick: 0,
    members: Array(seats).fill(0),
    commands: Array(seats).fill(0),
    away: Array(seats).fill(false),
  };
}

export function copyLedger({ tick, members, commands, away }: Ledger): Ledger {
  return { tick, members: [...members], commands: [...commands], away: [...away] };
}

/** Does nothing for a tick that the ledger already has. */
export function enterInLedger(ledger: Ledger, tick: number, { commands, joiners }: TickRecord): void {
  if (tick <= ledger.tick) return;
  ledger.tick = tick;
  let joined = 0;
  const reseat = (player: Player, member: number): void => {
    ledger.members[player] = member;
    ledger.commands[player] = 0;
    ledger.away[player] = false;
  };
  for (const command of commands) {
    if (command.type === 'command') ledger.commands[command.player]++;
    else if (command.type === 'join') reseat(command.player, joiners[joined++]);
    else if (command.type === 'leave') reseat(command.player, 0);
    else if (command.type === 'drop' || command.type === 'return')
      ledger.away[command.player] = command.type === 'drop';
  }
}

const writer = new BitWriter();

export function encodeRecord(codec: TickCodec, record: TickRecord): Uint8Array {
  codec.write(writer.rewind(), record);
  for (const member of record.joiners) writer.varint(member);
  return writer.bytes();
}

export function decodeRecord(codec: TickCodec, bytes: Uint8Array): TickRecord {
  const reader = new BitReader(bytes);
  const { commands, moves } = codec.read(reader);
  return {
    commands,
    moves,
    joiners: commands.filter(({ type }) => type === 'join').map(() => reader.varint()),
  };
}
