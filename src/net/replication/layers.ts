import { type Bitset, clearBit, createBitset, hasBit, setBit } from '../../sim/bitset.ts';
import type { Column } from '../../sim/column.ts';
import { AUDIENCES, type Audience, type Entity } from '../../sim/fields.ts';
import type { State } from '../../sim/state.ts';
import type { Table } from '../../sim/table.ts';
import { WireError } from '../wire/bits.ts';
import type { Medium } from './frame.ts';
import { type Precision, RowCodec } from './row-codec.ts';

/**
 * Fields that have the same audience form a layer, and a client knows its own set of entities in each.
 * That is what lets one encoding of a change serve every client: a record never mixes audiences.
 * `exact` repeats, for a player's own avatar, the fields that the other layers round or guess.
 */
export type LayerName = Exclude<Audience, 'server'> | 'exact';

/** An extrapolated row is sent afresh at least this often, so that a newcomer has few ticks to redo. */
export const MAX_AGE_TICKS = 127;

/** One component's fields in one layer. */
export class Part {
  readonly tableIndex: number;
  readonly table: Table;
  readonly columnIndices: readonly number[];
  readonly row: RowCodec;
  readonly extrapolates: boolean;
  /** The entities that have this part, in the belief. */
  readonly present: Bitset;
  /** Whether this is the part that adds and removes the component. The others only fill in fields. */
  private readonly isPrimary: boolean;

  constructor(
    belief: State,
    tableIndex: number,
    layer: LayerName,
    columns: readonly Column[],
    medium: Medium,
  ) {
    const { capacity } = belief.entities;
    this.tableIndex = tableIndex;
    this.table = belief.tables[tableIndex];
    this.columnIndices = columns.map((column) => this.table.columns.indexOf(column));
    this.row = new RowCodec(columns, capacity, medium, precisionOf(this.table, layer));
    this.extrapolates = layer !== 'exact' && this.table.component.extrapolate !== undefined;
    this.present = createBitset(capacity);
    this.isPrimary = layer === 'exact' || layer === audienceOf(this.table);
  }

  has(entity: Entity): boolean {
    return hasBit(this.present, entity);
  }

  attach(entity: Entity): void {
    const { table } = this;
    if (!table.has(entity)) {
      if (!this.isPrimary || table.isFull) throw new WireError(`there is no room for "${table.name}"`);
      table.insert(entity);
    }
    setBit(this.present, entity);
  }

  detach(entity: Entity): void {
    if (!this.has(entity)) return;
    clearBit(this.present, entity);
    if (this.isPrimary) this.table.drop(entity >>> 5, 1 << entity);
    else if (this.table.has(entity))
      for (const { belief } of this.row.columns) belief.clear(this.table.rowOf(entity));
  }
}

export interface Layer {
  readonly name: LayerName;
  readonly belief: State;
  readonly parts: readonly Part[];
  readonly medium: Medium;
}

export function audienceOf(table: Table, column?: Column): Audience {
  const audiences = [table.component.visible ?? 'near', column?.field.audience ?? 'everyone'];
  return AUDIENCES[Math.max(...audiences.map((audience) => AUDIENCES.indexOf(audience)))];
}

function precisionOf({ component }: Table, layer: LayerName): Precision {
  if (layer !== 'exact') return component.steady ? 'steady' : 'rounded';
  return component.extrapolate || component.tolerance ? 'exact' : 'unless rounded';
}

function isInexact(table: Table, column: Column): boolean {
  const { kind, step } = column.cell;
  const { extrapolate, tolerance } = table.component;
  return extrapolate !== undefined || kind === 'angle' || (kind === 'float' && (step > 0 || !!tolerance));
}

function partsOf(belief: State, layer: LayerName, medium: Medium): Part[] {
  return belief.tables.flatMap((table, index) => {
    const columns = table.columns.filter((column) => {
      const audience = audienceOf(table, column);
      return layer === 'exact' ? audience !== 'server' && isInexact(table, column) : audience === layer;
    });
    return columns.length > 0 || audienceOf(table) === layer
      ? [new Part(belief, index, layer, columns, medium)]
      : [];
  });
}

/** The layers that a game uses, in the order that frames carry them. */
export function planLayers(belief: State, medium: Medium = 'wire'): Layer[] {
  const beliefs: [LayerName, State][] = [
    ['everyone', belief],
    ['near', belief],
    ['owner', belief],
  ];
  if (belief.game.move) beliefs.push(['exact', belief.blank()]);
  return beliefs
    .map(([name, state]) => ({ name, belief: state, parts: partsOf(state, name, medium), medium }))
    .filter(({ parts }) => parts.length > 0);
}
