// What a file may claim. Everything here is checked before any memory is taken on the file's word.
import * as z from 'zod/mini';
import { MAX_ENTITIES } from '../../sim/entities.ts';
import type { Fields } from '../../sim/fields.ts';
import type { AnyGame } from '../../sim/game.ts';
import { Memory } from '../../sim/memory.ts';
import { componentsOf } from '../../sim/schema.ts';
import type { Description } from './description.ts';
import { FileError, MAX_WORLD_BYTES, MIB } from './read-file.ts';

const MAX_NAMES = 1024;
const MAX_NAME_LENGTH = 256;

export const whole = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));
export const word = whole(0, 2 ** 32 - 1);

const name = z.string().check(z.maxLength(MAX_NAME_LENGTH));
const named = <Value>(value: z.ZodMiniType<Value>) =>
  z.record(name, value).check(z.refine((record) => Object.keys(record).length <= MAX_NAMES));

/** The functions of `t` check the numbers in these, when the fields are declared again. */
const cell = z.union([
  z.object({
    type: z.enum(['f32', 'f64']),
    range: z.optional(z.object({ min: z.number(), max: z.number(), step: z.number() })),
  }),
  z.object({ type: z.enum(['u8', 'u16', 'u32', 'i8', 'i16', 'bool', 'entity']) }),
  z.object({ type: z.literal('int'), min: z.number(), max: z.number() }),
  z.object({ type: z.literal('angle'), steps: z.number() }),
  z.object({ type: z.literal('enum'), names: z.array(z.string()).check(z.maxLength(MAX_NAMES)) }),
]);

const fields = named(
  z.union([
    cell,
    z.object({ type: z.literal('list'), item: cell, capacity: z.number() }),
    z.object({ type: z.literal('text'), capacity: z.number() }),
  ]),
);

export const descriptionShape: z.ZodMiniType<Description> = z.object({
  game: z.string().check(z.regex(/^[a-z][a-z0-9-]{0,39}$/)),
  tickRate: whole(1, 240),
  seats: whole(1, 4096),
  capacity: whole(1, MAX_ENTITIES),
  options: named(z.unknown()),
  components: named(z.object({ fields, capacity: z.optional(whole(1, 32_767)) })),
  singletons: named(fields),
  grids: named(z.object({ cell, width: whole(1, 4096), height: whole(1, 4096) })),
  events: named(fields),
});

/** For a game whose sizes came from a file, and stand in its schema. */
export function checkWorldSize({ schema, capacity = 0 }: AnyGame): void {
  const memory = new Memory();
  const measure = (declared: Fields, rows: number): void => {
    for (const field of Object.values(declared)) memory.take(field.storage, rows * (field.capacity || 1));
  };
  for (const [, component] of componentsOf(schema)) {
    measure(component.fields, component.capacity ?? capacity);
    // Its bitsets, and a side table's index.
    memory.take('u8', component.capacity ? 2 * capacity : capacity / 2);
  }
  for (const declared of Object.values(schema.singletons)) measure(declared, 1);
  for (const grid of Object.values(schema.grids)) measure({ cells: grid.cell }, grid.width * grid.height);
  if (memory.usedBytes <= MAX_WORLD_BYTES) return;
  throw new FileError(
    `This file claims a world of ${Math.ceil(memory.usedBytes / MIB)} MiB, and the limit is ${MAX_WORLD_BYTES / MIB} MiB.`,
  );
}
