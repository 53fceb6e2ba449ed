import { sizeForRadius } from '../grid/footprint.ts';
import { endCell } from './course.ts';
import type { Ground } from './ground.ts';
import { type Bodies, lengthOf, type Movers, type Point } from './mover.ts';

/** Small units go the way of big ones unless that leaves them this much further from the goal. */
const SAME_END_TILES = 3;

/**
 * Splits walkers into those that can go together, the biggest first in each. It is one party unless some
 * are cut off from the rest, or some are too big to get where the others can. It makes no search.
 */
export function splitIntoParties(
  walkers: readonly number[],
  goal: Point,
  ground: Ground,
  body: Bodies,
  mover: Movers,
): number[][] {
  const parties: { units: number[]; start: Point; end: Point; welcomes: boolean[] }[] = [];
  for (const unit of walkers.toSorted((a, b) => mover.radius[b] - mover.radius[a])) {
    const radius = mover.radius[unit];
    const size = sizeForRadius(radius);
    const start = ground.cellOf(body.x[unit], body.y[unit], size);
    if (!start) continue;
    const ownEnd = (): Point => endCell(ground, start, { goal, radius, within: 0 }) ?? start;
    const party = parties.find(({ start: { x, y }, end, welcomes }) => {
      if (!ground.grid.isReachable(start.x, start.y, x, y, size)) return false;
      welcomes[size] ??= isNear(ownEnd(), end);
      return welcomes[size];
    });
    if (party) party.units.push(unit);
    else parties.push({ units: [unit], start, end: ownEnd(), welcomes: [] });
  }
  return parties.map(({ units }) => units);
}

const isNear = (a: Point, b: Point): boolean => lengthOf(a.x - b.x, a.y - b.y) <= SAME_END_TILES;
