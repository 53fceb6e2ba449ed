import type { Entity } from 'tickwork/sim';
import { isConnected } from '../map/footing.ts';
import type { Spot } from '../map/terrain.ts';
import { isOnMap, setBlocked, tileAt } from '../map/tiles.ts';
import type { View, World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { spotOf } from '../units/reach.ts';

export const LOADS_A_TREE = 6;
const SEARCH_TILES = 12;

export function hasTree(view: View, x: number, y: number): boolean {
  const { side } = view.map;
  return isOnMap(side, x, y) && view.trees.cells[tileAt(side, x, y)] > 0;
}

export function isNearTree(world: World, x: number, y: number, within: number): boolean {
  const { side } = surroundingsOf(world);
  const { cells } = world.trees;
  const [left, right] = [Math.max(0, x - within) | 0, Math.min(side - 1, x + within) | 0];
  for (let row = Math.max(0, y - within) | 0; row <= y + within && row < side; row++) {
    for (let column = left; column <= right; column++) if (cells[row * side + column] > 0) return true;
  }
  return false;
}

/** Whether there is a tree on a tile, and a worker could walk up to it. */
export function canFell(world: World, worker: Entity, column: number, row: number): boolean {
  const { grid, side } = surroundingsOf(world);
  if (world.trees.cells[row * side + column] === 0) return false;
  const reaches = (x: number, y: number): boolean =>
    !grid.isBlocked(x, y) && isConnected(world, world.mover.radius[worker], spotOf(world, worker), x, y);
  return (
    reaches(column - 1, row) ||
    reaches(column + 1, row) ||
    reaches(column, row - 1) ||
    reaches(column, row + 1)
  );
}

/** A tree near x, y that a worker can fell. A little luck spreads workers along the forest's edge. */
export function findTree(world: World, worker: Entity, x: number, y: number): Spot | undefined {
  const { side } = surroundingsOf(world);
  const [aimX, aimY] = [x + world.random.range(-1.5, 1.5), y + world.random.range(-1.5, 1.5)];
  let best: Spot | undefined;
  let bestSquared = Infinity;
  const [left, right] = [Math.max(0, x - SEARCH_TILES) | 0, Math.min(side, x + SEARCH_TILES)];
  for (let row = Math.max(0, y - SEARCH_TILES) | 0; row < Math.min(side, y + SEARCH_TILES); row++) {
    for (let column = left; column < right; column++) {
      const [dx, dy] = [column + 0.5 - aimX, row + 0.5 - aimY];
      if (dx * dx + dy * dy >= bestSquared || !canFell(world, worker, column, row)) continue;
      best = { x: column + 0.5, y: row + 0.5 };
      bestSquared = dx * dx + dy * dy;
    }
  }
  return best;
}

export function takeLoad(world: World, x: number, y: number): void {
  if (--world.trees.cells[tileAt(world.map.side, x, y)] > 0) return;
  setBlocked(world, x, y, 1, false);
  world.emit('felled', { x, y });
}
