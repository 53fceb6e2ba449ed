import { forEachBit } from '../../sim/bitset.ts';
import type { Column } from '../../sim/column.ts';
import { type Entity, NONE } from '../../sim/fields.ts';
import type { SavedWorld } from '../../sim/game.ts';
import type { State } from '../../sim/state.ts';

function find<Item extends { name: string }>(items: readonly Item[], name: string, what: string): Item {
  const item = items.find((it) => it.name === name);
  if (item) return item;
  throw new Error(
    `the save has no ${what} "${name}". It has: ${items.map((it) => it.name).join(', ') || 'none'}`,
  );
}

function plainValue<Value>(column: Column, row: number): Value {
  const value = column.get(row);
  return (column.field.kind === 'list' ? [...(value as Iterable<unknown>)] : value) as Value;
}

/** What a migration reads the old data through. */
export function savedWorld({ options, tables, singletons, grids }: State): SavedWorld {
  return {
    options,
    query(component) {
      const entities: Entity[] = [];
      const table = tables.find(({ name }) => name === component);
      if (table) forEachBit(table.members, (entity) => entities.push(entity));
      return entities;
    },
    get(component, field, entity) {
      const table = find(tables, component, 'component');
      if (entity === NONE || !table.has(entity)) throw new Error(`entity ${entity} had no "${component}"`);
      return plainValue(find(table.columns, field, 'field'), table.rowOf(entity));
    },
    singleton: (name, field) =>
      plainValue(find(find(singletons, name, 'singleton').columns, field, 'field'), 0),
    grid(name) {
      const { width, height, column } = find(grids, name, 'grid');
      return { width, height, cells: Array.from(column.cells.array, (_, cell) => plainValue(column, cell)) };
    },
  };
}
