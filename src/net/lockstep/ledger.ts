import type { Command, TickInput } from '../../sim/step.ts';
import { BitReader, BitWriter } from '../wire/bits.ts';
import type { TickCodec } from '../wire/tick-codec.ts';

/** One closed tick. Players at rest have no move in it. */
export interface TickRecord extends Required<TickInput> {
  /** In the order of the commands: the member behind each `join`, and the visit behind each game command. */
  readonly senders: readonly number[];
}

/**
 * What the log says of each seat, as of `tick`. Every follower keeps one, because it is what a sequencer
 * needs to know beyond the log, and any of them may be the next.
 */
export interface Ledger {
  tick: number;
  /** Who sits there, or zero. */
  readonly members: number[];
  /** The latest of that member's visits to have given commands, and how many of them the log has. */
  readonly visits: number[];
  readonly commands: number[];
  readonly away: boolean[];
}

export function createLedger(seats: number): Ledger {
  const zeros = (): number[] => Array(seats).fill(0);
  return { tick: 0, members: zeros(), visits: zeros(), commands: zeros(), away: Array(seats).fill(false) };
}

export function copyLedger({ tick, members, visits, commands, away }: Ledger): Ledger {
  return { tick, members: [...members], visits: [...visits], commands: [...commands], away: [...away] };
}

/** Does nothing for a tick that the ledger already has. */
export function enterInLedger(ledger: Ledger, tick: number, { commands, senders }: TickRecord): void {
  if (tick <= ledger.tick) return;
  ledger.tick = tick;
  let next = 0;
  for (const command of commands) {
    if (command.type === 'stopFilling') continue;
    const { type, player } = command;
    const sender = hasSender(command) ? senders[next++] : 0;
    if (type === 'command') {
      ledger.commands[player] = ledger.visits[player] === sender ? ledger.commands[player] + 1 : 1;
      ledger.visits[player] = sender;
      continue;
    }
    ledger.away[player] = type === 'drop';
    if (type !== 'join' && type !== 'leave') continue;
    ledger.members[player] = sender;
    ledger.visits[player] = ledger.commands[player] = 0;
  }
}

const hasSender = ({ type }: Command): boolean => type === 'join' || type === 'command';

const writer = new BitWriter();

export function encodeRecord(codec: TickCodec, record: TickRecord): Uint8Array {
  codec.write(writer.rewind(), record);
  for (const sender of record.senders) writer.varint(sender);
  return writer.bytes();
}

export function decodeRecord(codec: TickCodec, bytes: Uint8Array): TickRecord {
  const reader = new BitReader(bytes);
  const { commands, moves } = codec.read(reader);
  return {
    commands,
    moves,
    senders: commands.filter(hasSender).map(() => reader.varint()),
  };
}
