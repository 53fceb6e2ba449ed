import { cellAt, centreOfCell, sizeForRadius } from '../grid/footprint.ts';
import type { NavGrid } from '../grid/nav-grid.ts';
import { lengthOf, type Point } from './mover.ts';

/** What is left on each side of a unit in a gap that just fits it. */
const PLAY_TILES = 0.04;
/** Sight lines are thinner than bodies, so that a unit that touches a wall can still see along it. */
const SIGHT_SHARE = 0.75;
const MIN_CLEARANCE_TILES = 0.1;
/** A circle touches at most this many walls at once. */
const MAX_CONTACTS = 3;

/** How far a unit's middle stays from walls. */
export const clearanceOf = (radius: number): number =>
  Math.max(MIN_CLEARANCE_TILES, Math.min(radius, sizeForRadius(radius) / 2 - PLAY_TILES));

/** A grid as round units meet it. */
export class Ground {
  readonly grid: NavGrid;

  constructor(grid: NavGrid) {
    this.grid = grid;
  }

  sees(x0: number, y0: number, x1: number, y1: number, radius: number): boolean {
    return this.grid.hasLine(x0, y0, x1, y1, clearanceOf(radius) * SIGHT_SHARE);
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

  /** Moves a unit's position by a step, sliding along walls. From inside one, it jumps to open ground. */
  slide(position: Point, stepX: number, stepY: number, radius: number): void {
    if (this.isInWall(position)) {
      this.escape(position, sizeForRadius(radius));
      return;
    }
    const clearance = clearanceOf(radius);
    // A stride shorter than the clearance cannot cross a wall, nor slip between two that meet at a corner.
    const strides = 1 + Math.floor((Math.abs(stepX) + Math.abs(stepY)) / clearance);
    for (let stride = 0; stride < strides; stride++) {
      const { x, y } = position;
      position.x += stepX / strides;
      position.y += stepY / strides;
      for (let contact = 0; contact < MAX_CONTACTS && this.leaveNearestWall(position, clearance); ) contact++;
      if (this.isInWall(position)) {
        position.x = x;
        position.y = y;
      }
    }
  }

  private isInWall({ x, y }: Point): boolean {
    return this.grid.isBlocked(Math.floor(x), Math.floor(y));
  }

  private escape(position: Point, size: number): void {
    const cell = this.cellOf(position.x, position.y, size);
    if (!cell) return;
    position.x = centreOfCell(cell.x, size);
    position.y = centreOfCell(cell.y, size);
  }

  /** Taking the nearest first keeps the joints of a flat wall from catching. Returns whether it touched one. */
  private leaveNearestWall(position: Point, clearance: number): boolean {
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
    if (awayX === 0 && awayY === 0) return false;
    position.x += awayX * (clearance / nearest - 1);
    position.y += awayY * (clearance / nearest - 1);
    return true;
  }
}
