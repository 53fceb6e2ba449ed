// Where a walker of some radius can stand.
import { cellAt, centreOfCell, sizeForRadius } from 'tickwork/nav';
import type { World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import type { Spot } from './terrain.ts';

/** Open ground that does not reach this far is a pocket. */
const POCKET_TILES = 8;

/** The cell that a walker at x, y starts its paths from. It may stand nearer to a wall than any cell does. */
const startCell = (world: World, size: number, x: number, y: number): number =>
  surroundingsOf(world).grid.nearestOpen(cellAt(x, size), cellAt(y, size), size);

function centreOf(world: World, size: number, cell: number): Spot {
  const { side } = surroundingsOf(world);
  return { x: centreOfCell(cell % side, size), y: centreOfCell(Math.floor(cell / side), size) };
}

export function openPlaceNear(world: World, radius: number, x: number, y: number): Spot {
  const size = sizeForRadius(radius);
  return centreOf(world, size, startCell(world, size, x, y));
}

export function isConnected(world: World, radius: number, from: Spot, x: number, y: number): boolean {
  const { grid, side } = surroundingsOf(world);
  const size = sizeForRadius(radius);
  const start = startCell(world, size, from.x, from.y);
  return grid.isReachable(start % side, Math.floor(start / side), cellAt(x, size), cellAt(y, size), size);
}

export function reachablePlaceNear(world: World, radius: number, from: Spot, x: number, y: number): Spot {
  const { grid, side } = surroundingsOf(world);
  const size = sizeForRadius(radius);
  const start = startCell(world, size, from.x, from.y);
  const [column, row] = [start % side, Math.floor(start / side)];
  return centreOf(world, size, grid.nearestReachable(column, row, cellAt(x, size), cellAt(y, size), size));
}

/** The nearest place with a way out, which a gap between buildings may not have. */
export function roomyPlaceNear(world: World, radius: number, x: number, y: number): Spot {
  const { grid } = surroundingsOf(world);
  const size = sizeForRadius(radius);
  let best: Spot | undefined;
  const squaredTo = (spot: Spot): number => (spot.x - x) * (spot.x - x) + (spot.y - y) * (spot.y - y);
  for (const exit of ringAround(x, y)) {
    if (!grid.fits(cellAt(exit.x, size), cellAt(exit.y, size), size)) continue;
    const place = reachablePlaceNear(world, radius, exit, x, y);
    if (!best || squaredTo(place) < squaredTo(best)) best = place;
  }
  return best ?? openPlaceNear(world, radius, x, y);
}

/** Every way out of a pocket at x, y crosses one of these. */
function* ringAround(x: number, y: number): Generator<Spot> {
  for (let along = -POCKET_TILES; along < POCKET_TILES; along++) {
    yield { x: x + along, y: y - POCKET_TILES };
    yield { x: x + POCKET_TILES, y: y + along };
    yield { x: x - along, y: y + POCKET_TILES };
    yield { x: x - POCKET_TILES, y: y - along };
  }
}
