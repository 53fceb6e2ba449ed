import type { View, World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';

/** The index in each grid of the tile under a point, which must be on the map. */
export const tileAt = (side: number, x: number, y: number): number => (y | 0) * side + (x | 0);

export const isOnMap = (side: number, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < side && y < side;

export const levelAt = (view: View, side: number, x: number, y: number): number =>
  view.levels.cells[tileAt(side, x, y)];

/** Blocks or clears the square of `tiles` a side that is centred on x, y. */
export function setBlocked(world: World, x: number, y: number, tiles: number, isBlocked: boolean): void {
  const { side, blocked, grid } = surroundingsOf(world);
  for (let row = y - tiles / 2; row < y + tiles / 2; row++) {
    for (let column = x - tiles / 2; column < x + tiles / 2; column++) {
      blocked[row * side + column] = isBlocked ? 1 : 0;
      grid.setBlocked(column, row, isBlocked);
    }
  }
}
