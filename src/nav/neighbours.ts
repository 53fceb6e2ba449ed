import { type Entity, NONE } from '../sim/fields.ts';

const MAX_GROUP = 30;

/**
 * Finds the entities near a point, where they stood at the last `rebuild`. They are sorted into square
 * cells, and each cell knows which groups it holds, so a search for enemies passes over friends unseen.
 * Whatever is outside the area is kept in the nearest cell, and is found all the same.
 */
export class Neighbours {
  /** What the last `within` found. `rebuild` may replace the array. */
  found = new Int32Array(0);

  private readonly cellSize: number;
  private readonly columns: number;
  private readonly rows: number;
  /** A cell's slots run from its start to the next cell's. */
  private readonly cellStarts: Int32Array;
  private readonly cellGroups: Int32Array;
  private slotEntities = new Int32Array(0);
  private slotGroups = new Int32Array(0);
  private slotX = new Float32Array(0);
  private slotY = new Float32Array(0);
  private listedCells = new Int32Array(0);

  constructor(width: number, height: number, cellSize: number) {
    if (![width, height, cellSize].every((length) => length > 0 && Number.isFinite(length))) {
      throw new RangeError(
        `Neighbours needs a width, height and cell size above zero, not ${width}, ${height} and ${cellSize}.`,
      );
    }
    this.cellSize = cellSize;
    this.columns = Math.ceil(width / cellSize);
    this.rows = Math.ceil(height / cellSize);
    this.cellStarts = new Int32Array(this.columns * this.rows + 1);
    this.cellGroups = new Int32Array(this.columns * this.rows);
  }

  /** `groups[entity]` is from 0 to 30, such as a team. Without it, all are in group 0. */
  rebuild(entities: readonly Entity[], x: Float32Array, y: Float32Array, groups?: Uint8Array): void {
    if (entities.length > this.found.length) this.grow(entities.length * 2);
    const { cellStarts, cellGroups, listedCells, slotEntities, slotGroups, slotX, slotY } = this;
    cellStarts.fill(0);
    cellGroups.fill(0);
    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index];
      const cell = this.rowAt(y[entity]) * this.columns + this.columnAt(x[entity]);
      listedCells[index] = cell;
      cellStarts[cell]++;
    }
    for (let cell = 1; cell < cellStarts.length; cell++) cellStarts[cell] += cellStarts[cell - 1];
    // Each start is now its cell's end. Filling backwards brings it home, and keeps the list's order.
    for (let index = entities.length - 1; index >= 0; index--) {
      const entity = entities[index];
      const group = groups === undefined ? 0 : groups[entity];
      if (group > MAX_GROUP) {
        throw new RangeError(`Entity ${entity} is in group ${group}. Number groups from 0 to ${MAX_GROUP}.`);
      }
      const cell = listedCells[index];
      const slot = --cellStarts[cell];
      cellGroups[cell] |= 1 << group;
      slotGroups[slot] = 1 << group;
      slotEntities[slot] = entity;
      slotX[slot] = x[entity];
      slotY[slot] = y[entity];
    }
  }

  /** Counts those at most `radius` away whose group's bit is in the mask, and lists them in `found`. */
  within(x: number, y: number, radius: number, groupMask = -1): number {
    const { cellStarts, cellGroups, slotEntities, slotGroups, slotX, slotY, found, columns } = this;
    const left = this.columnAt(x - radius);
    const right = this.columnAt(x + radius);
    const bottom = this.rowAt(y + radius);
    const radiusSquared = radius * Math.abs(radius);
    let count = 0;
    for (let row = this.rowAt(y - radius); row <= bottom; row++) {
      for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
        if ((cellGroups[cell] & groupMask) === 0) continue;
        for (let slot = cellStarts[cell], end = cellStarts[cell + 1]; slot < end; slot++) {
          if ((slotGroups[slot] & groupMask) === 0) continue;
          const dx = slotX[slot] - x;
          const dy = slotY[slot] - y;
          if (dx * dx + dy * dy <= radiusSquared) found[count++] = slotEntities[slot];
        }
      }
    }
    return count;
  }

  /**
   * The nearest of those that `within` would find and `accept` passes, or `NONE`. The lowest id wins a tie.
   * `accept` is asked only about an entity that would be the best so far.
   */
  nearest(
    x: number,
    y: number,
    radius: number,
    groupMask = -1,
    accept?: (entity: Entity) => boolean,
  ): Entity {
    const { cellStarts, cellGroups, slotEntities, slotGroups, slotX, slotY, cellSize, columns } = this;
    const left = this.columnAt(x - radius);
    const right = this.columnAt(x + radius);
    const top = this.rowAt(y - radius);
    const bottom = this.rowAt(y + radius);
    const homeColumn = this.columnAt(x);
    const homeRow = this.rowAt(y);
    const lastTurn = 2 * Math.max(homeRow - top, bottom - homeRow);
    let best = NONE;
    let bestSquared = radius * Math.abs(radius);
    // Rows take turns outwards (0, -1, 1, -2, ...), so that an early find rules out the far cells.
    for (let turn = 0; turn <= lastTurn; turn++) {
      const row = homeRow + (turn & 1 ? -(turn + 1) >> 1 : turn >> 1);
      if (row < top || row > bottom) continue;
      const gapY = gapTo(row, homeRow, y, cellSize);
      for (let column = left; column <= right; column++) {
        const cell = row * columns + column;
        if ((cellGroups[cell] & groupMask) === 0) continue;
        const gapX = gapTo(column, homeColumn, x, cellSize);
        if (gapX * gapX + gapY * gapY > bestSquared) continue;
        for (let slot = cellStarts[cell], end = cellStarts[cell + 1]; slot < end; slot++) {
          const dx = slotX[slot] - x;
          const dy = slotY[slot] - y;
          const squared = dx * dx + dy * dy;
          if (!(squared <= bestSquared) || (slotGroups[slot] & groupMask) === 0) continue;
          const entity = slotEntities[slot];
          if (squared === bestSquared && best !== NONE && entity > best) continue;
          if (accept !== undefined && !accept(entity)) continue;
          best = entity;
          bestSquared = squared;
        }
      }
    }
    return best;
  }

  private columnAt(x: number): number {
    return lineAt(x / this.cellSize, this.columns);
  }

  private rowAt(y: number): number {
    return lineAt(y / this.cellSize, this.rows);
  }

  private grow(capacity: number): void {
    this.found = new Int32Array(capacity);
    this.slotEntities = new Int32Array(capacity);
    this.slotGroups = new Int32Array(capacity);
    this.slotX = new Float32Array(capacity);
    this.slotY = new Float32Array(capacity);
    this.listedCells = new Int32Array(capacity);
  }
}

/** The row or column, out of `count`, nearest to a position in cells. */
function lineAt(position: number, count: number): number {
  if (position >= count) return count - 1;
  return position > 0 ? position | 0 : 0;
}

/** How far a position, which is in the row or column `home`, lies from another row or column. */
function gapTo(line: number, home: number, position: number, cellSize: number): number {
  if (line > home) return line * cellSize - position;
  return line < home ? position - (line + 1) * cellSize : 0;
}
