import type { Column } from '../sim/column.ts';
import { type Entity, type Field, NONE, type Player } from '../sim/fields.ts';
import { wrapAngle } from '../sim/math.ts';
import type { Table } from '../sim/table.ts';
import type { World } from '../sim/world.ts';

/** `either`: near the edge of the player's interest, where the grid's cells decide. */
type Sight = 'yes' | 'no' | 'either';
/** A cell is no wider than this share of the declared radius, or of the whole range. */
const CELL_OF_RADIUS = 1 / 16;
const CELL_OF_RANGE = 1 / 256;
const FLOAT32_ERROR = 2 ** -22;

/**
 * Lists how a client's world differs from what that player may see of the server's, at the same tick. It
 * works from the declaration alone, slowly, and shares no code with replication, so it can check it.
 */
export function mirrorFaults(truth: World, mirror: World, player: Player): string[] {
  const faults: string[] = [];
  const compare = (
    path: string,
    a: Column,
    aRow: number,
    b: Column,
    bRow: number,
    isShown: boolean,
    slack = 0,
  ): void => {
    const expected = isShown ? cellsOf(a, aRow) : a.lengths ? [] : [a.field.kind === 'entity' ? NONE : 0];
    const actual = cellsOf(b, bRow);
    const inSight = expected.map((value) =>
      a.cell.kind === 'entity' && !mirror.exists(value) ? NONE : value,
    );
    if (
      inSight.length === actual.length &&
      inSight.every((value, at) => isClose(a.cell, value, actual[at], slack))
    )
      return;
    faults.push(`${path} is [${actual}] and should be [${inSight}]`);
  };

  for (let entity = 0; entity < truth.state.entities.capacity; entity++) {
    const isOwn = truth.owner(entity) === player;
    const sight = isOwn ? 'yes' : sightOf(truth, player, entity);
    for (const [index, table] of truth.state.tables.entries()) {
      const copy = mirror.state.tables[index];
      const expected = table.has(entity) ? presenceOf(table, sight, isOwn) : 'no';
      if (expected === (copy.has(entity) ? 'no' : 'yes')) {
        faults.push(`${table.name}[${entity}] is ${copy.has(entity) ? 'present' : 'missing'}`);
      } else if (copy.has(entity)) {
        if (mirror.owner(entity) !== truth.owner(entity)) faults.push(`entity ${entity} has the wrong owner`);
        for (const [at, column] of table.columns.entries()) {
          const isShown =
            column.field.audience === 'everyone' || (column.field.audience === 'owner' && isOwn);
          const [row, copyRow] = [table.rowOf(entity), copy.rowOf(entity)];
          compare(
            `${column.path}[${entity}]`,
            column,
            row,
            copy.columns[at],
            copyRow,
            isShown,
            table.component.tolerance,
          );
        }
      }
    }
    if (mirror.exists(entity) && !mirror.state.tables.some((table) => table.has(entity)))
      faults.push(`entity ${entity} lingers`);
  }

  const shared = ({ state }: World): Column[] => [
    ...state.singletons.flatMap(({ columns }) => columns),
    ...state.grids.map(({ column }) => column),
  ];
  const copies = shared(mirror);
  for (const [index, column] of shared(truth).entries()) {
    const rows = column.lengths?.length ?? column.cells.array.length;
    for (let row = 0; row < rows; row++) {
      compare(`${column.path}[${row}]`, column, row, copies[index], row, column.field.audience !== 'server');
    }
  }
  return faults;
}

function cellsOf(column: Column, row: number): number[] {
  const width = column.field.capacity || 1;
  return Array.from({ length: column.lengths?.[row] ?? 1 }, (_, at) => column.read(row * width + at));
}

function isClose({ kind, step, min, max }: Field, expected: number, actual: number, slack: number): boolean {
  if (kind === 'bool') return !expected === !actual;
  if (kind === 'angle')
    return Math.abs(wrapAngle(actual - expected)) <= step + Math.abs(expected) * FLOAT32_ERROR;
  if (kind !== 'float' || actual === expected) return actual === expected;
  // An extrapolated value may lie anywhere in the step that the truth is in.
  const rounding = step === 0 ? 0 : step + Math.max(Math.abs(expected), -min, max) * FLOAT32_ERROR;
  return Math.abs(actual - expected) <= Math.max(slack, rounding);
}

function presenceOf({ component: { visible = 'near' } }: Table, sight: Sight, isOwn: boolean): Sight {
  if (visible === 'near') return sight;
  return visible === 'everyone' || (visible === 'owner' && isOwn) ? 'yes' : 'no';
}

function sightOf(world: World, player: Player, entity: Entity): Sight {
  const { interest, sees } = world.state.game;
  if (!world.exists(entity) || sees?.(world, player, entity) === false) return 'no';
  if (!interest || !world.has(entity, interest.component)) return 'yes';
  const table = world.table(interest.component);
  const avatar = world.avatar(player);
  const focus = interest.focus?.(world, player, avatar);
  const sights = (interest.axes ?? ['x', 'y']).map((name, axis): Sight => {
    const column = table.columnNamed(name);
    const { min, max } = column.field;
    const own = world.has(avatar, table.name) ? column.read(table.rowOf(avatar)) : undefined;
    const centre = [focus?.x, focus?.y][axis] ?? own;
    if (centre === undefined) return 'no';
    const [radius, declared] = [focus?.radius ?? interest.radius, interest.radius].map((it) =>
      typeof it === 'number' ? it : it[axis],
    );
    const position = column.read(table.rowOf(entity));
    if (Math.abs(position - centre) <= radius) return 'yes';
    const within = (value: number): number => Math.min(max, Math.max(min, value));
    const cell = Math.max(declared * CELL_OF_RADIUS, (max - min) * CELL_OF_RANGE);
    return Math.abs(within(position) - within(centre)) > radius + cell ? 'no' : 'either';
  });
  return sights.includes('no') ? 'no' : sights.includes('either') ? 'either' : 'yes';
}
