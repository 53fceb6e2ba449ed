import { cellAt, centreOfCell, sizeForRadius } from '../grid/footprint.ts';
import type { Place } from './formation.ts';
import { clearanceOf, type Ground } from './ground.ts';
import type { Movers, Point } from './mover.ts';

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Moves each place that is in a wall, or behind one, to the free ground nearest to `centre` on foot. */
export function fitToGround(places: readonly Place[], centre: Point, ground: Ground, mover: Movers): void {
  const { grid } = ground;
  const misfits = new Set(
    places.filter(
      ({ x, y, unit }) =>
        !grid.hasLine(x, y, x, y, clearanceOf(mover.radius[unit])) || !grid.hasLine(centre.x, centre.y, x, y),
    ),
  );
  if (misfits.size === 0) return;

  const taken = new Set<number>();
  const cellsUnder = ({ x, y }: Point, size: number): number[] => {
    const corner = Math.round(y - size / 2) * grid.width + Math.round(x - size / 2);
    return Array.from(
      { length: size * size },
      (_, at) => corner + Math.floor(at / size) * grid.width + (at % size),
    );
  };
  const sizeOf = ({ unit }: Place): number => sizeForRadius(mover.radius[unit]);
  const take = (place: Place): void => {
    for (const cell of cellsUnder(place, sizeOf(place))) taken.add(cell);
  };
  for (const place of places) if (!misfits.has(place)) take(place);

  const floods: Iterator<Point>[] = [];
  for (const place of misfits) {
    const size = sizeOf(place);
    floods[size] ??= flood(ground, centre, size);
    let spot = floods[size].next();
    while (!spot.done && cellsUnder(spot.value, size).some((cell) => taken.has(cell)))
      spot = floods[size].next();
    Object.assign(place, spot.done ? centre : spot.value);
    take(place);
  }
}

/** The positions where a unit of this size can stand, by the number of steps from `centre`. */
function* flood({ grid }: Ground, centre: Point, size: number): Generator<Point> {
  const queue = [{ x: cellAt(centre.x, size), y: cellAt(centre.y, size) }];
  const seen = new Set<number>();
  for (const { x, y } of queue) {
    if (seen.has(y * grid.width + x) || !grid.fits(x, y, size)) continue;
    seen.add(y * grid.width + x);
    yield { x: centreOfCell(x, size), y: centreOfCell(y, size) };
    for (const [dx, dy] of SIDES) queue.push({ x: x + dx, y: y + dy });
  }
}
