import type { Bounds } from './level.ts';
import type { Place } from './standing.ts';

/** The steps to a cell's four neighbours, each a quarter turn from the last. */
export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

const NOTHING: readonly never[] = [];

/** A grid laid over a level, whose cells hold a place for each floor. Columns run along x, and rows along z. */
export class Lattice<Item extends Place> {
  readonly cellMetres: number;
  readonly columns: number;
  readonly rows: number;
  private readonly min: Bounds['min'];
  private readonly sameFloorMetres: number;
  private readonly cells: (Item[] | undefined)[];

  constructor({ min, max }: Bounds, cellMetres: number, sameFloorMetres: number) {
    this.min = min;
    this.cellMetres = cellMetres;
    this.sameFloorMetres = sameFloorMetres;
    this.columns = Math.ceil((max[0] - min[0]) / cellMetres);
    this.rows = Math.ceil((max[2] - min[2]) / cellMetres);
    this.cells = Array(this.columns * this.rows).fill(undefined);
  }

  columnOf(x: number): number {
    return Math.floor((x - this.min[0]) / this.cellMetres);
  }

  rowOf(z: number): number {
    return Math.floor((z - this.min[2]) / this.cellMetres);
  }

  middleOf(column: number, row: number): [x: number, z: number] {
    return [this.min[0] + (column + 0.5) * this.cellMetres, this.min[2] + (row + 0.5) * this.cellMetres];
  }

  has(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows;
  }

  at(column: number, row: number): readonly Item[] {
    return (this.has(column, row) && this.cells[row * this.columns + column]) || NOTHING;
  }

  /** The cell's place on the floor at about this height. */
  find(column: number, row: number, y: number): Item | undefined {
    for (const item of this.at(column, row)) if (Math.abs(item.y - y) < this.sameFloorMetres) return item;
    return undefined;
  }

  add(column: number, row: number, item: Item): void {
    this.cells[row * this.columns + column] = [...this.at(column, row), item];
  }

  keepOnly(isKept: (item: Item) => boolean): void {
    this.cells.forEach((items, at) => {
      if (items && !items.every(isKept)) this.cells[at] = items.filter(isKept);
    });
  }
}
