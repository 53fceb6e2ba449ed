import { forEachBit } from './bitset.ts';
import type { Column } from './column.ts';
import type { Entity } from './fields.ts';
import { RANDOM_WORDS } from './random.ts';
import type { Schema } from './schema.ts';
import type { State } from './state.ts';
import type { World } from './world.ts';
import type { ViewOf } from './world-types.ts';

/** One place where two worlds disagree. */
export interface Difference {
  /** A component, singleton or grid; or the engine's own `(world)`, `(seat)` or `(entity)`. */
  component: string;
  /** A field's name, a cell as `x,y`, or `(present)` when only one side has the component. */
  field: string;
  entity?: Entity;
  left: unknown;
  right: unknown;
}

type Report = (place: Omit<Difference, 'left' | 'right'>, read: (state: State) => unknown) => void;

/** Compares two worlds of one game and options, field by field. It is empty only when their bytes are equal. */
export function diff<S extends Schema>(leftWorld: ViewOf<S>, rightWorld: ViewOf<S>): Difference[] {
  const [a, b] = [leftWorld, rightWorld].map((world) => (world as unknown as World).state);
  if (!a.hasLayoutOf(b.bytes)) {
    throw new Error('These worlds are of different games, schemas or options, so they cannot be compared.');
  }
  const differences: Difference[] = [];
  const report: Report = (place, read) => {
    const [left, right] = [read(a), read(b)];
    if (!same(left, right)) differences.push({ ...place, left, right });
  };
  compareMatch(a, report);
  compareEntities(a, b, report);
  compareShared(a, b, report);
  if (differences.length === 0) {
    // What is left is bytes that no field shows, such as a write to an entity that lacks the component.
    const at = a.bytes.findIndex((byte, index) => byte !== b.bytes[index]);
    if (at >= 0) report({ component: '(world)', field: `unused byte ${at}` }, (state) => state.bytes[at]);
  }
  return differences;
}

function same(left: unknown, right: unknown): boolean {
  if (!Array.isArray(left) || !Array.isArray(right)) return Object.is(left, right);
  return left.length === right.length && left.every((item, index) => Object.is(item, right[index]));
}

function plainValue(column: Column, row: number): unknown {
  // A world from another machine may be damaged anywhere, its rows and lengths included.
  if (row >= column.rows || (column.lengths?.[row] ?? 0) > column.field.capacity)
    return `(damaged row ${row})`;
  const value = column.get(row);
  return column.field.kind === 'list' ? [...(value as Iterable<unknown>)] : value;
}

function compareMatch({ generators, seats }: State, report: Report): void {
  report({ component: '(world)', field: 'tick' }, (state) => state.tick);
  report({ component: '(world)', field: 'filling' }, (state) => state.isFilling);
  report({ component: '(world)', field: 'stage' }, (state) => state.stage);
  for (let at = 0; at < generators.length; at += RANDOM_WORDS) {
    const field = `random ${at / RANDOM_WORDS}`;
    report({ component: '(world)', field }, (state) => [...state.generators.subarray(at, at + RANDOM_WORDS)]);
  }
  for (let player = 0; player < seats.count; player++) {
    report({ component: '(seat)', field: `kind ${player}` }, (state) => state.seats.kindOf(player));
    report({ component: '(seat)', field: `team ${player}` }, (state) => state.seats.teams[player]);
    report({ component: '(seat)', field: `avatar ${player}` }, (state) => state.seats.avatarOf(player));
  }
}

function compareEntities(a: State, b: State, report: Report): void {
  const either = a.entities.alive.map((word, at) => word | b.entities.alive[at]);
  forEachBit(either, (entity) => {
    const own = (field: string) => ({ component: '(entity)', field, entity });
    report(own('exists'), ({ entities }) => entities.exists(entity));
    if (!a.entities.exists(entity) || !b.entities.exists(entity)) return;
    report(own('owner'), ({ entities }) => entities.ownerOf(entity));
    report(own('born'), ({ entities }) => entities.bornTicks[entity]);
    report(own('generation'), ({ entities }) => entities.generations[entity]);
    for (const [index, { name, columns }] of a.tables.entries()) {
      report({ component: name, field: '(present)', entity }, ({ tables }) => tables[index].has(entity));
      if (!a.tables[index].has(entity) || !b.tables[index].has(entity)) continue;
      for (const [at, column] of columns.entries()) {
        report({ component: name, field: column.name, entity }, ({ tables }) =>
          plainValue(tables[index].columns[at], tables[index].rowOf(entity)),
        );
      }
    }
  });
}

function compareShared(a: State, b: State, report: Report): void {
  for (const [index, { name, columns }] of a.singletons.entries()) {
    for (const [at, column] of columns.entries()) {
      report({ component: name, field: column.name }, (state) =>
        plainValue(state.singletons[index].columns[at], 0),
      );
    }
  }
  for (const [index, { name, width, height, column }] of a.grids.entries()) {
    for (let cell = 0; cell < width * height; cell++) {
      if (Object.is(column.read(cell), b.grids[index].column.read(cell))) continue;
      const field = `${cell % width},${Math.floor(cell / width)}`;
      report({ component: name, field }, (state) => state.grids[index].column.get(cell));
    }
  }
}
