// Places and the ways between them.
import { type Entity, NONE } from 'tickwork/sim';
import type { Spot } from '../map/terrain.ts';
import type { Verb, World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import type { Picture } from './picture.ts';

export function distance(a: Spot, b: Spot): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** The corners of the shortest walk from one place to as near another as can be reached. */
function wayBetween(world: World, from: Spot, to: Spot): Spot[] {
  const { grid, side } = surroundingsOf(world);
  const start = grid.nearestOpen(from.x | 0, from.y | 0);
  const [x, y] = [start % side, Math.floor(start / side)];
  const end = grid.nearestReachable(x, y, to.x | 0, to.y | 0);
  const path = grid.findPath(x, y, end % side, Math.floor(end / side)) ?? [x, y];
  return Array.from({ length: path.length / 2 }, (_, at) => ({
    x: path[2 * at] + 0.5,
    y: path[2 * at + 1] + 0.5,
  }));
}

/** Where a walk towards a place has got to after so many tiles. */
export function alongTheWay(world: World, from: Spot, to: Spot, tiles: number): Spot {
  const [first, ...corners] = wayBetween(world, from, to);
  let here = first;
  let left = tiles;
  for (const corner of corners) {
    const leg = distance(here, corner);
    if (leg > left) {
      return {
        x: here.x + ((corner.x - here.x) * left) / leg,
        y: here.y + ((corner.y - here.y) * left) / leg,
      };
    }
    here = corner;
    left -= leg;
  }
  return here;
}

export function walkingDistance(world: World, from: Spot, to: Spot): number {
  return [...wayBetween(world, from, to), to].reduce(
    (sum, corner, at, all) => sum + distance(all[at - 1] ?? from, corner),
    0,
  );
}

export function command(
  { world, player }: Picture,
  units: Entity[],
  verb: Verb,
  { x, y }: Spot,
  target = NONE,
): void {
  if (units.length === 0) return;
  world.command(player, 'order', { units, verb, x, y, target, formation: 'flock', isQueued: false });
}
