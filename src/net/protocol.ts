/**
 * Every message but the state frame (see replication/frame.ts). The first byte gives the kind: a frame's is
 * even, and the others' odd. A refusal, and a hello as far as its version, never change their form.
 */
import { t } from '../sim/fields.ts';
import type { AnyGame } from '../sim/game.ts';
import { hashText } from '../sim/hash.ts';
import type { Values } from '../sim/schema.ts';
import type { Struct } from '../sim/values.ts';
import type { Link } from './link.ts';
import { BitReader, BitWriter, bitsFor, WireError } from './wire/bits.ts';
import { StructCodec, VariantCodec } from './wire/struct-codec.ts';

export const MAX_CLIENT_MESSAGE_BYTES = 16_384;
export const MAX_NAME_LENGTH = 32;
export const MAX_INPUTS_PER_MESSAGE = 64;
const VERSION = 1;

const KIND = { refusal: 1, hello: 3, welcome: 5, inputs: 7, command: 9, answer: 11, leave: 13 } as const;
const HANDSHAKE = { entities: 0, strict: true };

export type RefusalReason =
  /** The room does not exist, or no longer does. */
  | 'gone'
  | 'full'
  /** The game's `admit` hook said no. */
  | 'denied'
  /** The client runs other rules than the server. */
  | 'version'
  /** The token is for no seat in this room. */
  | 'seat'
  /** Another connection took the seat with its token. */
  | 'replaced'
  /** Too many wrong codes from this address. */
  | 'guesses'
  /** One of the server's limits is reached. */
  | 'busy'
  | 'malformed'
  | 'flood'
  /** The client stopped reading or answering. */
  | 'slow'
  /** The room's rules threw. */
  | 'crashed'
  | 'shutdown';

export interface Refusal {
  readonly reason: RefusalReason;
  /** A sentence to show the player. */
  readonly message: string;
}

const REFUSAL = { reason: t.text(31), message: t.text(511) };
const HELLO = {
  rules: t.u32(),
  /** A code, `new` for a private room, or nothing for quick play. */
  room: t.text(100),
  /** The token of a seat to return to. */
  seat: t.text(64),
  name: t.text(MAX_NAME_LENGTH),
  /** The game's own token, for its `admit` hook. */
  token: t.text(4096),
  /** JSON, for a room that this client opens. */
  options: t.text(1024),
};
const WELCOME = {
  room: t.text(100),
  isPrivate: t.bool(),
  player: t.u16(),
  seat: t.text(64),
  options: t.text(65_535),
  pageUrl: t.text(2048),
  /** How many commands the room has had from this seat. */
  commands: t.u32(),
};
const refusalCodec = new StructCodec('refusal', REFUSAL, HANDSHAKE);
const helloCodec = new StructCodec('hello', HELLO, HANDSHAKE);
const welcomeCodec = new StructCodec('welcome', WELCOME, HANDSHAKE);

export type Hello = Values<typeof HELLO>;
/** Starts a match for a client: when it joins, when it returns, and when the room starts another. */
export type Welcome = Values<typeof WELCOME>;
export const NEW_ROOM = 'new';

/** Equal on two sides only if they have the same schema, rates and, when built, source. */
export function rulesHash({ name, schema, tickRate, sendRate, players, capacity, build }: AnyGame): number {
  return hashText(JSON.stringify([name, schema, tickRate, sendRate, players, capacity, build?.revision]));
}

const scratch = new BitWriter();

function begin(kind: keyof typeof KIND): BitWriter {
  scratch.rewind().write(KIND[kind], 8);
  return scratch;
}

/** Tells the other side why, and closes. */
export function refuse(link: Link, reason: RefusalReason, message: string): void {
  refusalCodec.write(begin('refusal'), { reason, message: message.slice(0, REFUSAL.message.capacity) });
  link.send(scratch.bytes());
  link.close();
}

export function encodeHello(hello: Hello): Uint8Array {
  begin('hello').write(VERSION, 8);
  helloCodec.write(scratch, hello);
  return scratch.bytes().slice();
}

/** Gives nothing when the client speaks another version of the protocol. */
export function decodeHello(bytes: Uint8Array): Hello | undefined {
  const reader = new BitReader(bytes);
  if (reader.read(8) !== KIND.hello) throw new WireError('the first message must be a hello');
  if (reader.read(8) !== VERSION) return undefined;
  const hello = helloCodec.read(reader);
  reader.end();
  return hello;
}

export function sendWelcome(link: Link, welcome: Welcome): void {
  welcomeCodec.write(begin('welcome'), welcome);
  link.send(scratch.bytes());
}

/** Answers a probe, or gives up the seat. */
export const sendSignal = (link: Link, kind: 'answer' | 'leave'): void => link.send(begin(kind).bytes());

export type ServerMessage =
  { kind: 'frame' } | { kind: 'welcome'; welcome: Welcome } | { kind: 'refusal'; refusal: Refusal };

export function decodeServerMessage(bytes: Uint8Array): ServerMessage {
  const reader = new BitReader(bytes);
  const kind = reader.read(8);
  if (kind % 2 === 0) return { kind: 'frame' };
  if (kind === KIND.welcome) return { kind: 'welcome', welcome: welcomeCodec.read(reader) };
  if (kind === KIND.refusal) return { kind: 'refusal', refusal: refusalCodec.read(reader) as Refusal };
  throw new WireError(`there is no message of kind ${kind}`);
}

export type ClientMessage =
  | { kind: 'answer' | 'leave' }
  | { kind: 'inputs'; firstNumber: number; inputs: Struct[] }
  | { kind: 'command'; seenTick: number; name: string; args: Struct };

/** What a client sends once it is in a match. */
export class ClientMessages {
  private readonly input: StructCodec;
  private readonly commands: VariantCodec;

  constructor({ schema }: AnyGame, entities: number) {
    this.input = new StructCodec('input', schema.input, { entities, strict: true });
    this.commands = new VariantCodec('command', schema.commands, { entities, strict: true });
  }

  sendInputs(link: Link, firstNumber: number, inputs: readonly Struct[]): void {
    begin('inputs').varint(firstNumber);
    scratch.write(inputs.length - 1, bitsFor(MAX_INPUTS_PER_MESSAGE));
    for (const input of inputs) this.input.write(scratch, input);
    link.send(scratch.bytes());
  }

  encodeCommand(seenTick: number, name: string, args: Struct): Uint8Array {
    begin('command').varint(seenTick);
    this.commands.write(scratch, name, args);
    const bytes = scratch.bytes();
    if (bytes.length > MAX_CLIENT_MESSAGE_BYTES) {
      throw new RangeError(
        `The command "${name}" is ${bytes.length} bytes. The limit is ${MAX_CLIENT_MESSAGE_BYTES}.`,
      );
    }
    return bytes.slice();
  }

  decode(bytes: Uint8Array): ClientMessage {
    const reader = new BitReader(bytes);
    const message = this.read(reader);
    reader.end();
    return message;
  }

  private read(reader: BitReader): ClientMessage {
    const kind = reader.read(8);
    if (kind === KIND.answer) return { kind: 'answer' };
    if (kind === KIND.leave) return { kind: 'leave' };
    if (kind === KIND.inputs) {
      const firstNumber = reader.varint();
      if (firstNumber >= 2 ** 32) throw new WireError("an input's number is out of range");
      const length = reader.below(MAX_INPUTS_PER_MESSAGE, 'the count of inputs') + 1;
      return { kind: 'inputs', firstNumber, inputs: Array.from({ length }, () => this.input.read(reader)) };
    }
    if (kind !== KIND.command) throw new WireError(`there is no message of kind ${kind}`);
    const seenTick = reader.varint();
    const { name, values } = this.commands.read(reader);
    return { kind: 'command', seenTick, name, args: values };
  }
}
