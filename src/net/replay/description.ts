import type { Column } from '../../sim/column.ts';
import { type Field, type Range, t } from '../../sim/fields.ts';
import type { AnyGame } from '../../sim/game.ts';
import { component, defineSchema } from '../../sim/schema.ts';
import type { State } from '../../sim/state.ts';
import { codeCount, type Struct } from '../../sim/values.ts';

export type CellDescription =
  | { type: 'f32' | 'f64'; range?: Range }
  | { type: 'u8' | 'u16' | 'u32' | 'i8' | 'i16' | 'bool' | 'entity' }
  | { type: 'int'; min: number; max: number }
  | { type: 'angle'; steps: number }
  | { type: 'enum'; names: readonly string[] };

export type FieldDescription =
  | CellDescription
  | { type: 'list'; item: CellDescription; capacity: number }
  | { type: 'text'; capacity: number };

type Named<Value> = Readonly<Record<string, Value>>;

/** All that it takes to read one match's data, as JSON: its schema, at the sizes that its options gave. */
export interface Description {
  game: string;
  tickRate: number;
  seats: number;
  capacity: number;
  options: Struct;
  components: Named<{ fields: Named<FieldDescription>; capacity?: number }>;
  singletons: Named<Named<FieldDescription>>;
  grids: Named<{ cell: CellDescription; width: number; height: number }>;
  events: Named<Named<FieldDescription>>;
}

export const mapValues = <From, To>(named: Named<From>, map: (value: From, name: string) => To): Named<To> =>
  Object.fromEntries(Object.entries(named).map(([name, value]) => [name, map(value, name)]));

const byName = <Item extends { name: string }, To>(
  items: readonly Item[],
  map: (item: Item) => To,
): Named<To> => Object.fromEntries(items.map((item) => [item.name, map(item)]));

export function describeWorld({
  game,
  options,
  entities,
  seats,
  tables,
  singletons,
  grids,
}: State): Description {
  const fieldsOf = (columns: readonly Column[]) => byName(columns, ({ field }) => describeField(field));
  return {
    game: game.name,
    tickRate: game.tickRate,
    seats: seats.count,
    capacity: entities.capacity,
    options,
    components: byName(tables, ({ columns, side }) => ({
      fields: fieldsOf(columns),
      capacity: side?.capacity,
    })),
    singletons: byName(singletons, ({ columns }) => fieldsOf(columns)),
    grids: byName(grids, ({ column, width, height }) => ({ cell: describeCell(column.cell), width, height })),
    events: mapValues(game.schema.events, (fields) => mapValues(fields, describeField)),
  };
}

function describeField(field: Field): FieldDescription {
  const { kind, item, capacity } = field;
  if (kind === 'text') return { type: kind, capacity };
  return item ? { type: 'list', item: describeCell(item), capacity } : describeCell(field);
}

function describeCell(cell: Field): CellDescription {
  const { kind, storage, min, max, step, names } = cell;
  if (kind === 'bool' || kind === 'entity') return { type: kind };
  if (kind === 'enum') return { type: kind, names };
  if (kind === 'angle') return { type: kind, steps: codeCount(cell) };
  if (storage === 'f32' || storage === 'f64')
    return { type: storage, range: step ? { min, max, step } : undefined };
  return storage === 'i32' ? { type: 'int', min, max } : { type: storage };
}

/** A game of that data and no code. Nothing in it is hidden or extrapolated, so later rules cannot alter it. */
export function bareGame(description: Description): AnyGame {
  const { game: name, tickRate, seats, capacity, components, singletons, grids, events } = description;
  const declareAll = (fields: Named<FieldDescription>) => mapValues(fields, declare);
  const schema = defineSchema({
    components: mapValues(components, (it) => component(declareAll(it.fields), { capacity: it.capacity })),
    singletons: mapValues(singletons, declareAll),
    grids: mapValues(grids, ({ cell, width, height }) => t.grid(declare(cell), width, height)),
    events: mapValues(events, declareAll),
  });
  return { name, tickRate, players: { min: 1, max: seats }, capacity, schema };
}

function declare(field: FieldDescription): Field {
  switch (field.type) {
    case 'f32':
    case 'f64':
      return t[field.type](field.range);
    case 'int':
      return t.int(field.min, field.max);
    case 'angle':
      return t.angle(field.steps);
    case 'enum':
      // Every value takes at least a bit, so that the work of reading a file is bounded by its length.
      return { ...t.enum(...field.names), max: Math.max(1, field.names.length - 1) };
    case 'list':
      return t.list(declare(field.item), field.capacity);
    case 'text':
      return t.text(field.capacity);
    default:
      return t[field.type]();
  }
}
