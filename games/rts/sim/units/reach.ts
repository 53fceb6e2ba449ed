// Distances between things that have a size. A unit is a circle, and a building, mine or tree a square.
import { type Entity, math } from 'tickwork/sim';
import type { Spot } from '../map/terrain.ts';
import type { View, World } from '../schema.ts';
import { kindOf } from './kinds.ts';

export const spotOf = ({ body }: View, entity: Entity): Spot => ({ x: body.x[entity], y: body.y[entity] });

export function distanceTo({ body }: View, entity: Entity, x: number, y: number): number {
  const dx = x - body.x[entity];
  const dy = y - body.y[entity];
  return Math.sqrt(dx * dx + dy * dy);
}

/** From a point that is offset so far from a square's centre. */
export function distanceToSquare(offsetX: number, offsetY: number, tiles: number): number {
  const dx = Math.max(Math.abs(offsetX) - tiles / 2, 0);
  const dy = Math.max(Math.abs(offsetY) - tiles / 2, 0);
  return Math.sqrt(dx * dx + dy * dy);
}

export function gapToSquare(view: View, unit: Entity, x: number, y: number, tiles: number): number {
  return distanceToSquare(x - view.body.x[unit], y - view.body.y[unit], tiles) - kindOf(view, unit).radius;
}

/** From a unit's edge to the edge of another unit or a building. */
export function gapBetween(view: View, unit: Entity, other: Entity): number {
  const { tiles, radius } = kindOf(view, other);
  const gap = gapToSquare(view, unit, view.body.x[other], view.body.y[other], tiles);
  return tiles > 0 ? gap : gap - radius;
}

export function face({ body }: World, unit: Entity, x: number, y: number): void {
  if (x !== body.x[unit] || y !== body.y[unit])
    body.facing[unit] = math.atan2(y - body.y[unit], x - body.x[unit]);
}

/** Of some entities, the nearest to a point, or `undefined`. */
export function nearestOf(view: View, entities: readonly Entity[], x: number, y: number): Entity | undefined {
  return leastBy(entities, (entity) => distanceTo(view, entity, x, y));
}

/** The first of the entities with the lowest cost. */
export function leastBy(entities: readonly Entity[], costOf: (entity: Entity) => number): Entity | undefined {
  let best: Entity | undefined;
  let lowest = Infinity;
  for (const entity of entities) {
    const cost = costOf(entity);
    if (cost >= lowest) continue;
    best = entity;
    lowest = cost;
  }
  return best;
}
