import { SEEN_CYCLE_TICKS, SEEN_STEP_TICKS } from './seen-tick.ts';

/** An entity's id: its index in every column. */
export type Entity = number;
/** A seat in a match, from 0. */
export type Player = number;
/** No entity, or no player. */
export const NONE = -1;

export type Storage = 'f32' | 'f64' | 'i8' | 'i16' | 'i32' | 'u8' | 'u16' | 'u32';
/** Who receives a value in a server room, from the widest audience to the narrowest. */
export const AUDIENCES = ['everyone', 'near', 'owner', 'server'] as const;
export type Audience = (typeof AUDIENCES)[number];

/**
 * One declared value. Every kind has the same shape, which keeps the loops that walk fields fast.
 * `Value` is its type in inputs, events and records; `Column` is its type across all entities.
 */
export interface Field<Value = unknown, Column = unknown> {
  readonly kind: 'float' | 'int' | 'angle' | 'bool' | 'enum' | 'entity' | 'list' | 'text';
  readonly storage: Storage;
  readonly min: number;
  readonly max: number;
  /** The precision on the wire. Zero sends every bit. */
  readonly step: number;
  readonly names: readonly string[];
  /** For lists and text: what they hold, and at most how many. */
  readonly item: Field | undefined;
  readonly capacity: number;
  readonly audience: Audience;
  /** What the engine does with a field of the input, if anything. */
  readonly role?: 'sticky' | 'seenTick' | 'ownLag';
  /** For an enum: each name's number. */
  readonly index?: Readonly<Record<string, number>>;
  /** Never set: it carries the types. */
  readonly types?: { value: Value; column: Column };
}

export type Fields = Readonly<Record<string, Field>>;

/** A column whose values are not plain numbers. */
export interface Accessor<Read, Write = Read> {
  get(entity: Entity): Read;
  set(entity: Entity, value: Write): void;
}

/** A bounded list inside the world. Changes to it are changes to the world. */
export interface List<Item> extends Iterable<Item> {
  readonly length: number;
  readonly capacity: number;
  get(index: number): Item;
  set(index: number, item: Item): void;
  /** Returns false, and changes nothing, when the list is full. */
  push(item: Item): boolean;
  /** Closes the gap, keeping the order. */
  removeAt(index: number): Item;
  clear(): void;
}

export interface EnumField<Name extends string> extends Field<Name, Uint8Array> {
  readonly names: readonly Name[];
  /** Each name's number, as columns hold it. */
  readonly index: Readonly<Record<Name, number>>;
}

export interface GridField<Column = unknown> {
  readonly cell: Field<unknown, Column>;
  readonly width: number;
  readonly height: number;
}

export interface OptionField<Value = unknown> extends Field<Value> {
  readonly initial: Value;
  /** Set for a list that has one choice for each seat. */
  readonly perSeat?: { readonly initial: unknown; readonly botsOnly: boolean };
}

/** A float's usual range and its precision on the wire. A value outside the range still arrives. */
export interface Range {
  min: number;
  max: number;
  step: number;
}

/** The share of a step by which a number may miss it, as 3 × 0.1 misses 0.3. */
export const ROUNDING_SLACK = 1e-6;
const MAX_LIST = 65_535;
const MAX_ENUM = 256;
const INT32 = 2 ** 31;

function field<Value, Column>(
  kind: Field['kind'],
  storage: Storage,
  details: Partial<Field> = {},
): Field<Value, Column> {
  const { min = 0, max = 0, step = 1, names = [], item, capacity = 0, audience = 'everyone' } = details;
  const { role, index } = details;
  return { kind, storage, min, max, step, names, item, capacity, audience, index, role };
}

/** A field with some changes. A spread would give it a shape of its own. */
export const vary = <F extends Field>(base: F, changes: Partial<Field>): F =>
  field(changes.kind ?? base.kind, base.storage, { ...base, ...changes }) as F;

/** Throws a declaration error unless `holds`. */
export function demand(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

export const isWhole = (value: number, min: number, max: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

function float<Column>(storage: Storage, range?: Range): Field<number, Column> {
  if (!range) return field('float', storage, { min: -Infinity, max: Infinity, step: 0 });
  const { step } = range;
  // The steps are counted from zero, so that zero is exact, and the ends move in to the nearest of them.
  const [lowest, highest] = [
    Math.ceil(range.min / step - ROUNDING_SLACK),
    Math.floor(range.max / step + ROUNDING_SLACK),
  ];
  const steps = highest - lowest;
  demand(
    step > 0 && steps > 0 && steps < INT32,
    `t.${storage}(${JSON.stringify(range)}) needs min below max, and a positive step that divides the range into fewer than 2^31 parts.`,
  );
  return field('float', storage, { min: lowest * step + 0, max: highest * step, step });
}

const int = <Column>(storage: Storage, min: number, max: number): Field<number, Column> =>
  field('int', storage, { min, max });

function sequence<Value, Column>(kind: 'list' | 'text', item: Field, capacity: number): Field<Value, Column> {
  demand(isWhole(capacity, 1, MAX_LIST), `t.${kind} holds 1 to ${MAX_LIST} items, not ${capacity}.`);
  demand(!item.item, 'A list cannot hold lists or text. Give each item an entity of its own.');
  return field(kind, item.storage, { item, capacity, audience: item.audience });
}

function hide<F extends Field>(hidden: F, audience: Audience): F {
  demand(
    hidden?.storage,
    'Only a field can be hidden this way. For a grid, hide its cell: t.grid(t.serverOnly(t.u8()), 8, 8).',
  );
  return vary(hidden, { audience });
}

/** The field types. */
export const t = {
  f32: (range?: Range): Field<number, Float32Array> => float('f32', range),
  f64: (range?: Range): Field<number, Float64Array> => float('f64', range),
  /** A whole number. The range sizes it on the wire and bounds what clients may send. */
  int(min: number, max: number): Field<number, Int32Array> {
    demand(
      isWhole(min, -INT32, max) && isWhole(max, min, INT32 - 1),
      `t.int(${min}, ${max}) needs whole 32-bit bounds, the smaller first.`,
    );
    return int('i32', min, max);
  },
  u8: (): Field<number, Uint8Array> => int('u8', 0, 255),
  u16: (): Field<number, Uint16Array> => int('u16', 0, 65_535),
  u32: (): Field<number, Uint32Array> => int('u32', 0, 2 * INT32 - 1),
  i8: (): Field<number, Int8Array> => int('i8', -128, 127),
  i16: (): Field<number, Int16Array> => int('i16', -32_768, 32_767),
  i32: (): Field<number, Int32Array> => int('i32', -INT32, INT32 - 1),
  /** Radians, sent as one of `steps` directions and interpolated the short way round. */
  angle(steps = 256): Field<number, Float32Array> {
    demand(isWhole(steps, 2, 1 << 20), `t.angle has 2 to ${1 << 20} steps, not ${steps}.`);
    return field('angle', 'f32', { min: -Math.PI, max: Math.PI, step: (2 * Math.PI) / steps });
  },
  bool: (): Field<boolean, Uint8Array> => field('bool', 'u8', { max: 1 }),
  enum<const Name extends string>(...names: Name[]): EnumField<Name> {
    demand(
      isWhole(names.length, 1, MAX_ENUM) && new Set(names).size === names.length,
      `t.enum takes 1 to ${MAX_ENUM} different names, not ${JSON.stringify(names)}.`,
    );
    const index = Object.fromEntries(names.map((name, at) => [name, at])) as Record<Name, number>;
    return field('enum', 'u8', { max: names.length - 1, names, index }) as EnumField<Name>;
  },
  /** A reference that reads `NONE` once its entity is destroyed, even if the id is used again. */
  entity: (): Field<Entity, Accessor<Entity>> => field('entity', 'f64', { min: NONE, max: INT32 - 1 }),
  list: <Item>(item: Field<Item>, capacity: number): Field<Item[], Accessor<List<Item>, readonly Item[]>> =>
    sequence('list', item, capacity),
  /** A string of at most `maxLength` UTF-16 units, as `String.length` counts. */
  text: (maxLength: number): Field<string, Accessor<string>> => sequence('text', t.u16(), maxLength),
  /** Sent to the entity's owner alone. Others read zero. */
  ownerOnly: <F extends Field>(hidden: F): F => hide(hidden, 'owner'),
  /** Never sent. Clients read zero. */
  serverOnly: <F extends Field>(hidden: F): F => hide(hidden, 'server'),
  /** An input that keeps its last value when the player falls silent, as an absolute aim should. */
  sticky: <F extends Field>(kept: F): F => vary(kept, { role: 'sticky' }),
  /** An input that the engine fills in: the tick that the player's view showed, for `world.rewind`. */
  seenTick: (): Field<number, Float64Array> =>
    field('float', 'f64', { max: SEEN_CYCLE_TICKS, step: SEEN_STEP_TICKS, role: 'seenTick' }),
  /** An input that the engine fills in: how many ticks behind this input's start the avatar was drawn. */
  ownLag: (): Field<number, Float64Array> =>
    field('float', 'f64', { max: 2, step: SEEN_STEP_TICKS, role: 'ownLag' }),
  grid<Column>(cell: Field<unknown, Column>, width: number, height: number): GridField<Column> {
    demand(!cell.item && cell.kind !== 'entity', 'A grid holds numbers, flags or enums.');
    return { cell, width, height };
  },
  /** A match setting with its default. */
  option: <Value>(setting: Field<Value>, initial: NoInfer<Value>): OptionField<Value> => ({
    ...setting,
    initial,
  }),
  /** A setting that each seat has its own of, read by player. With `botsOnly`, a lobby offers it only for bots. */
  seatOption: <Name extends string>(
    choice: EnumField<Name>,
    initial: NoInfer<Name>,
    { botsOnly = false } = {},
  ): OptionField<readonly Name[]> => ({
    // `defineGame` gives it the game's number of seats.
    ...sequence('list', choice, 1),
    initial: [],
    perSeat: { initial, botsOnly },
  }),
};
