import { type Cells, hasRoom } from './cells.ts';
import { Floor } from './floor.ts';
import { cellsBefore } from './footprint.ts';
import { Jumps } from './jumps.ts';
import { Landmarks } from './landmarks.ts';
import { Nearest } from './nearest.ts';
import { Regions } from './regions.ts';
import { Search } from './search.ts';

/** All the tables for units of one size, kept in step with the cells. */
export class Layer {
  readonly nearest: Nearest;
  private readonly cells: Cells;
  private readonly size: number;
  private readonly floor: Floor;
  private readonly regions: Regions;
  private readonly jumps: Jumps;
  private readonly landmarks: Landmarks;
  private readonly search: Search;

  constructor(cells: Cells, size: number) {
    this.cells = cells;
    this.size = size;
    this.floor = new Floor(cells, size);
    this.regions = new Regions(this.floor);
    this.nearest = new Nearest(this.floor, this.regions.labels);
    this.jumps = new Jumps(this.floor);
    this.landmarks = new Landmarks(this.floor, this.nearest);
    this.search = new Search(this.floor, this.jumps, this.landmarks);
  }

  /** Zero where the unit has no room. */
  regionAt(x: number, y: number): number {
    const { floor } = this;
    return x < 0 || y < 0 || x >= floor.width || y >= floor.height
      ? 0
      : this.regions.labels[floor.cell(x, y)];
  }

  /** Both cells must be in one region. */
  findPath(x0: number, y0: number, x1: number, y1: number): number[] {
    const start = this.floor.cell(x0, y0);
    const path = this.search.run(start, this.floor.cell(x1, y1));
    this.landmarks.improve(start, this.regions.labels[start], this.search.expanded);
    return path;
  }

  /** Follows a change to one cell, at every place from which a unit would cover it. */
  update(changedX: number, changedY: number): void {
    const { cells, size } = this;
    const right = changedX + cellsBefore(size);
    const bottom = changedY + cellsBefore(size);
    for (let y = bottom - size + 1; y <= bottom; y++) {
      for (let x = right - size + 1; x <= right; x++) {
        if (hasRoom(cells, x, y, size) !== (this.regionAt(x, y) !== 0)) this.toggle(x, y);
      }
    }
  }

  private toggle(x: number, y: number): void {
    const cell = this.floor.cell(x, y);
    this.floor.toggle(cell);
    this.jumps.update(cell);
    this.nearest.forgetRow(y);
    if (this.floor.open[cell] === 0) {
      this.regions.close(cell);
    } else {
      this.regions.open(cell);
      this.landmarks.open(cell);
    }
  }
}
