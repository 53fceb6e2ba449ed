import { type Entity, type Field, type Fields, isWhole, ROUNDING_SLACK } from './fields.ts';
import { toSeenCycle } from './seen-tick.ts';

/** Values by field name, where the schema's types are out of sight. */
export type Struct = Readonly<Record<string, unknown>>;

/** How many steps a field's range has, both ends included. An angle's two ends are one step. */
export function codeCount(field: Field): number {
  return Math.round((field.max - field.min) / field.step) + (field.kind === 'angle' ? 0 : 1);
}

/** A number as the wire knows it: whole steps above the minimum, or itself for an exact float. */
export function toCode(field: Field, value: number): number {
  if (field.step === 0) return value;
  if (field.kind !== 'angle') return Math.round((value - field.min) / field.step);
  const count = codeCount(field);
  return ((Math.round(value / field.step) % count) + count) % count;
}

export function fromCode(field: Field, code: number): number {
  if (field.step === 0) return code;
  if (field.kind !== 'angle') return field.min + code * field.step;
  const count = codeCount(field);
  return (code * 2 > count ? code - count : code) * field.step;
}

/** A flag or an enum's name as the number that is stored for it. */
export function toNumber(field: Field, value: unknown): number {
  if (typeof value === 'number') return value;
  if (field.kind === 'bool') return value ? 1 : 0;
  const index = field.names.indexOf(value as string);
  if (index < 0) throw new RangeError(`${JSON.stringify(value)} is not ${describe(field)}`);
  return index;
}

export function fromNumber(field: Field, stored: number): unknown {
  if (field.kind === 'bool') return stored !== 0;
  return field.kind === 'enum' ? field.names[stored] : stored;
}

function describe(field: Field): string {
  if (field.kind === 'bool') return 'true or false';
  if (field.kind === 'enum') return `one of ${field.names.join(', ')}`;
  if (field.kind === 'entity') return 'an entity';
  if (field.kind === 'angle') return 'an angle in radians';
  if (field.kind === 'text') return `text of at most ${field.capacity} characters`;
  if (field.item) return `a list of at most ${field.capacity} items, each ${describe(field.item)}`;
  if (field.step === 0) return 'a number';
  return `a ${field.kind === 'int' ? 'whole ' : ''}number from ${field.min} to ${field.max}`;
}

/** Whether the wire can carry a number that is outside this field's range. */
export const canStray = ({ kind, storage, min, max }: Field): boolean =>
  kind === 'float' || (storage === 'i32' && max - min < 2 ** 32 - 1);

/** With `isLenient`, whatever the wire can carry fits, though it may be rounded on the way. */
function fits(field: Field, value: unknown, isLenient = false): boolean {
  const { kind, item, capacity } = field;
  // A column holds a flag or an enum as a number, which an event may pass on as it is.
  if (isLenient && (kind === 'bool' || kind === 'enum') && isWhole(value as number, 0, field.max))
    return true;
  if (kind === 'bool') return typeof value === 'boolean';
  if (kind === 'enum') return field.names.includes(value as string);
  if (kind === 'text') return typeof value === 'string' && value.length <= capacity;
  if (item)
    return Array.isArray(value) && value.length <= capacity && value.every((it) => fits(item, it, isLenient));
  if (typeof value !== 'number' || !Number.isFinite(value)) return false;
  if (isLenient && canStray(field)) return true;
  const slack = field.step * ROUNDING_SLACK;
  if (kind === 'float' || (isLenient && kind === 'int'))
    return value >= field.min - slack && value <= field.max + slack;
  return kind === 'angle' || isWhole(value, field.min, field.max);
}

/** Throws unless `values` has exactly these fields, each within its bounds. */
export function checkValues(fields: Fields, values: Struct, what: string): void {
  for (const name of Object.keys(values)) {
    if (Object.hasOwn(fields, name)) continue;
    throw new RangeError(
      `${what}: there is no "${name}". It has: ${Object.keys(fields).join(', ') || 'none'}.`,
    );
  }
  for (const [name, field] of Object.entries(fields)) {
    if (fits(field, values[name])) continue;
    throw new RangeError(
      `${what}: "${name}" must be ${describe(field)}, not ${JSON.stringify(values[name])}.`,
    );
  }
}

/** Throws for an event that a server room could not send, so that it fails alike in every mode. */
export function checkEvent(event: string, fields: Fields, values: Struct): void {
  for (const name in fields) {
    const field = fields[name];
    const value = values[name];
    // Most are whole numbers within their range, which fit any single field.
    if ((!field.item && isWhole(value as number, field.min, field.max)) || fits(field, value, true)) continue;
    throw new RangeError(`${event}.${name} must be ${describe(field)}, not ${value}`);
  }
}

/** The input that the rules will see for what a device or bot gave: clamped, rounded, gaps at rest. */
export function fitInput(fields: Fields, raw: Struct): Struct {
  const input: Record<string, unknown> = {};
  for (const name in fields) {
    const field = fields[name];
    const value = toNumber(field, raw[name] ?? 0) || 0;
    const code = toCode(field, field.role === 'seenTick' ? toSeenCycle(value) : value) || 0;
    input[name] = fromNumber(field, fromCode(field, Math.min(Math.max(code, 0), codeCount(field) - 1)));
  }
  return input;
}

/** The name of the input's field that has this role, if one has. */
export const inputNamed = (fields: Fields, role: Field['role']): string | undefined =>
  Object.keys(fields).find((name) => fields[name].role === role);

/** What a player who has fallen silent is taken to say: controls at rest, and sticky ones as in `last`. */
export const restAfter = (fields: Fields, last: Struct): Struct =>
  fitInput(
    fields,
    Object.fromEntries(Object.entries(last).filter(([name]) => fields[name].role === 'sticky')),
  );

/** A copy of `values` with each entity in it, alone or in a list, passed through `map`. */
export function mapEntities(fields: Fields, values: Struct, map: (entity: Entity) => Entity): Struct {
  const result = { ...values };
  for (const name in fields) {
    const field = fields[name];
    if (field.kind === 'entity') result[name] = map(values[name] as Entity);
    if (field.item?.kind === 'entity') result[name] = (values[name] as Entity[]).map(map);
  }
  return result;
}

/** Whether two inputs of one game say the same. */
export function sameValues(a: Struct, b: Struct): boolean {
  for (const name in a) if (a[name] !== b[name]) return false;
  return true;
}

/** A number as clients would be sent it. Rules that store only such numbers spare their owner an exact copy. */
export function asSent(field: Field, value: number): number {
  const rounded = fromCode(field, toCode(field, value));
  return field.storage === 'f32' ? Math.fround(rounded) : rounded;
}
