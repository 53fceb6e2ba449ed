import { type Bitset, createBitset, forEachBit, hasBit, setBit } from '../../sim/bitset.ts';
import type { Column } from '../../sim/column.ts';
import { demand } from '../../sim/fields.ts';
import { SEAT_KINDS } from '../../sim/seats.ts';
import type { State } from '../../sim/state.ts';
import type { Table } from '../../sim/table.ts';

/** Throws unless a state from a file keeps the promises that the engine relies on and never checks again. */
export function checkState({ stage, entities, seats, tables, singletons, grids }: State): void {
  demand(stage, 'its stage is unknown');
  demand(
    seats.kinds.every((kind) => kind < SEAT_KINDS.length),
    'a seat is of no known kind',
  );
  forEachBit(entities.alive, (entity) => {
    demand(entity < entities.capacity && entities.ownerOf(entity) < seats.count, 'an entity is out of range');
  });
  for (const table of tables) checkTable(table, entities.alive);
  for (const { columns } of [...tables, ...singletons]) columns.forEach(checkColumn);
  for (const { column } of grids) checkColumn(column);
}

function checkTable({ name, members, side }: Table, alive: Bitset): void {
  demand(
    members.every((bits, word) => (bits & ~alive[word]) === 0),
    `an entity that has "${name}" does not exist`,
  );
  if (!side) return;
  const problem = `the rows of "${name}" do not match its entities`;
  const used = createBitset(side.capacity);
  forEachBit(members, (entity) => {
    const row = side.ofEntity[entity];
    demand(row < side.capacity && !hasBit(used, row), problem);
    setBit(used, row);
  });
  demand(
    used.every((bits, word) => bits === side.used[word]),
    problem,
  );
}

function checkColumn({ path, field, cells, lengths }: Column): void {
  demand(!lengths?.some((length) => length > field.capacity), `${path} is longer than its bound`);
  demand(!cells.array.some(Number.isNaN), `${path} holds NaN`);
}
