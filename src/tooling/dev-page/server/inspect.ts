import { forEachBit } from '../../../sim/bitset.ts';
import type { Column } from '../../../sim/column.ts';
import { type Entity, type Field, type List, NONE } from '../../../sim/fields.ts';
import type { State } from '../../../sim/state.ts';
import { ENTRIES_PER_PAGE, type Entry, type Listing } from '../messages.ts';

const MAX_LIST_ITEMS = 16;

/** One page of the entities that match every word of `filter`. The first page begins with the singletons. */
export function inspect(state: State, filter: string, wantedPage: number): Listing {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const tests = words.map((word) => testFor(state, word));
  const matches: Entity[] = [];
  let entities = 0;
  forEachBit(state.entities.alive, (entity) => {
    entities++;
    if (tests.every((test) => test(entity))) matches.push(entity);
  });
  const page = Math.max(0, Math.min(wantedPage, Math.ceil(matches.length / ENTRIES_PER_PAGE) - 1));
  const entries = matches
    .slice(page * ENTRIES_PER_PAGE, (page + 1) * ENTRIES_PER_PAGE)
    .map((entity) => describeEntity(state, entity));
  const world = describeWorld(state, words);
  if (page === 0 && world.components.length > 0) entries.unshift(world);
  return { entries, page, matches: matches.length, entities };
}

/** A word is an id (`#12`), a field's value (`mood=angry`), or part of a component's or a field's name. */
function testFor({ tables }: State, word: string): (entity: Entity) => boolean {
  if (/^#?\d+$/.test(word)) return (entity) => entity === Number(word.replace('#', ''));
  const [name, value] = word.split('=');
  if (!value) {
    const named = tables.filter((table) => mentions(table, name));
    return (entity) => named.some((table) => table.has(entity));
  }
  const fields = tables.flatMap((table) =>
    table.columns
      .filter((column) => [column.name, column.path].some((it) => it.toLowerCase() === name))
      .map((column) => ({ table, column })),
  );
  return (entity) =>
    fields.some(
      ({ table, column }) => table.has(entity) && textAt(column, table.rowOf(entity)).toLowerCase() === value,
    );
}

const mentions = ({ name, columns }: { name: string; columns: readonly Column[] }, word: string): boolean =>
  [name, ...columns.map(({ path }) => path)].some((it) => it.toLowerCase().includes(word));

function describeEntity({ tables, entities, seats }: State, entity: Entity): Entry {
  const owner = entities.ownerOf(entity);
  return {
    title: `#${entity}`,
    note: owner === NONE ? '' : `seat ${owner}, ${seats.kindOf(owner)}`,
    components: tables
      .filter((table) => table.has(entity))
      .map((table) => ({ name: table.name, fields: fieldsAt(table.columns, table.rowOf(entity)) })),
  };
}

function describeWorld({ singletons, grids, stage }: State, words: string[]): Entry {
  const isWanted = (name: string, columns: readonly Column[]): boolean =>
    words.every((word) => mentions({ name, columns }, word));
  const components: Entry['components'] = [];
  for (const { name, columns } of singletons)
    if (isWanted(name, columns)) components.push({ name, fields: fieldsAt(columns, 0) });
  for (const { name, width, height } of grids)
    if (isWanted(name, [])) components.push({ name, fields: [['grid', `${width} × ${height}`]] });
  return { title: 'World', note: stage, components };
}

const fieldsAt = (columns: readonly Column[], row: number): [string, string][] =>
  columns.map((column) => [column.name, textAt(column, row)]);

const textAt = (column: Column, row: number): string => textOf(column.field, column.get(row));

function textOf({ kind, item }: Field, value: unknown): string {
  if (kind === 'entity') return value === NONE ? 'none' : `#${value}`;
  if (kind === 'float' || kind === 'angle') return `${Number((value as number).toPrecision(5))}`;
  if (kind !== 'list') return `${value}`;
  const items = [...(value as List<unknown>)];
  const shown = items.slice(0, MAX_LIST_ITEMS).map((it) => textOf(item as Field, it));
  if (items.length > shown.length) shown.push(`${items.length - shown.length} more`);
  return `[${shown.join(', ')}]`;
}
