import { cellAt, centreOfCell, sizeForRadius } from '../grid/footprint.ts';
import type { NavGrid } from '../grid/nav-grid.ts';
import { lengthOf, type Point } from './mover.ts';

/** What is left on each side of a unit in a gap that just fits it. */
const PLAY_TILES = 0.04;
/** Sight lines are thinner than bodies, so that a unit that touches a wall can still see along it. */
const SIGHT_PLAY_TILES = 0.06;
/** A unit is at least this much too wide, on each side, for a gap that is meant for the size below. */
const MIN_EXCESS_TILES = 0.11;
/** A unit that still overlaps a wall by this much after being pushed out of others does not fit there. */
const WEDGED_TILES = 0.14;
/** It cannot have walked in this deep, so it was built on or placed there. */
const BURIED_TILES = 0.2;
const MAX_CONTACTS = 4;
const LOOK_AHEAD_TILES = 12;

/** How far a unit's middle stays from walls. */
export function clearanceOf(radius: number): number {
  const half = sizeForRadius(radius) / 2;
  return Math.max(half - 0.5 + MIN_EXCESS_TILES, Math.min(radius, half - PLAY_TILES));
}

/** A grid as round units meet it. */
export class Ground {
  readonly grid: NavGrid;

  constructor(grid: NavGrid) {
    this.grid = grid;
  }

  sees(x0: number, y0: number, x1: number, y1: number, radius: number): boolean {
    return this.grid.hasLine(x0, y0, x1, y1, clearanceOf(radius) - SIGHT_PLAY_TILES);
  }

  /** For a line that a unit is on already: only the next stretch, and it may brush a corner and slide by. */
  stillSees(x0: number, y0: number, x1: number, y1: number, radius: number): boolean {
    const share = Math.min(1, LOOK_AHEAD_TILES / lengthOf(x1 - x0, y1 - y0));
    const core = (sizeForRadius(radius) - 1) / 2 + MIN_EXCESS_TILES - SIGHT_PLAY_TILES;
    return this.grid.hasLine(x0, y0, x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, core);
  }

  /** The cell from which a unit at this position starts a path, if the map has room for it anywhere. */
  cellOf(x: number, y: number, size: number): Point | undefined {
    const cell = { x: cellAt(x, size), y: cellAt(y, size) };
    if (this.grid.fits(cell.x, cell.y, size)) return cell;
    return this.cellAtIndex(this.grid.nearestOpen(cell.x, cell.y, size));
  }

  cellAtIndex(index: number): Point | undefined {
    const { width } = this.grid;
    return index < 0 ? undefined : { x: index % width, y: Math.floor(index / width) };
  }

  /** Moves a point to the nearest place on the map that is `margin` from its edges. */
  keepOnMap(point: Point, margin: number): void {
    point.x = Math.max(margin, Math.min(point.x, this.grid.width - margin));
    point.y = Math.max(margin, Math.min(point.y, this.grid.height - margin));
  }

  /** A quick test that passes most steps: a small unit ends a short one at x, y, among four open cells. */
  isPlainStep(x: number, y: number, stepX: number, stepY: number, radius: number): boolean {
    const { width, height, blocked } = this.grid.cells;
    if (radius > 0.5 || stepX * stepX + stepY * stepY > radius * radius) return false;
    if (!(x >= 1 && y >= 1 && x < width - 1 && y < height - 1)) return false;
    const left = (x - 0.5) | 0;
    const top = ((y - 0.5) | 0) * width;
    return (
      (blocked[top + left] |
        blocked[top + left + 1] |
        blocked[top + width + left] |
        blocked[top + width + left + 1]) ===
      0
    );
  }

  /** Moves a unit's position by a step, sliding along walls. From inside one, it jumps to open ground. */
  slide(position: Point, stepX: number, stepY: number, radius: number): void {
    const clearance = clearanceOf(radius);
    // A stride shorter than the clearance cannot cross a wall, nor slip between two that meet at a corner.
    const strides = 1 + Math.floor((Math.abs(stepX) + Math.abs(stepY)) / clearance);
    for (let stride = 0; stride < strides; stride++) {
      const { x, y } = position;
      if (this.tryPlace(position, x + stepX / strides, y + stepY / strides, clearance, WEDGED_TILES))
        continue;
      if (this.tryPlace(position, x, y, clearance, BURIED_TILES)) return;
      position.x = x;
      position.y = y;
      this.escape(position, sizeForRadius(radius));
      return;
    }
  }

  /** Puts `position` at x, y and pushes it out of the walls. Returns whether it then fits. */
  private tryPlace(position: Point, x: number, y: number, clearance: number, tolerance: number): boolean {
    position.x = x;
    position.y = y;
    let depth = this.leaveNearestWall(position, clearance);
    for (let contact = 1; contact < MAX_CONTACTS && depth > 0; contact++) {
      depth = this.leaveNearestWall(position, clearance);
    }
    return depth < Math.min(tolerance, clearance);
  }

  /** Moves a position to the middle of the nearest cell that has room. */
  escape(position: Point, size: number): void {
    const cell = this.cellOf(position.x, position.y, size);
    if (!cell) return;
    position.x = centreOfCell(cell.x, size);
    position.y = centreOfCell(cell.y, size);
  }

  /** Taking the nearest first keeps the joints of a flat wall from catching. Returns how deep it was. */
  private leaveNearestWall(position: Point, clearance: number): number {
    const { x, y } = position;
    const right = Math.floor(x + clearance);
    const bottom = Math.floor(y + clearance);
    let nearest = clearance - 1e-4;
    let awayX = 0;
    let awayY = 0;
    for (let row = Math.floor(y - clearance); row <= bottom; row++) {
      for (let column = Math.floor(x - clearance); column <= right; column++) {
        if (!this.grid.isBlocked(column, row)) continue;
        const dx = x - Math.max(column, Math.min(x, column + 1));
        const dy = y - Math.max(row, Math.min(y, row + 1));
        const distance = lengthOf(dx, dy);
        if (distance >= nearest) continue;
        nearest = distance;
        awayX = dx;
        awayY = dy;
      }
    }
    if (awayX === 0 && awayY === 0) return nearest === 0 ? clearance : 0;
    position.x += awayX * (clearance / nearest - 1);
    position.y += awayY * (clearance / nearest - 1);
    return clearance - nearest;
  }
}
