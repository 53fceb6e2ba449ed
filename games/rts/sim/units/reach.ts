// Distances between things that have a size. A unit is a circle, and a building, mine or tree a square.
import { type Entity, math } from 'tickwork/sim';
import type { View, World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { kindOf } from './kinds.ts';

/** A unit aims to end this far inside its reach, so that a nudge does not send it walking again. */
const MARGIN_TILES = 0.15;

export function distanceTo({ body }: View, entity: Entity, x: number, y: number): number {
  const dx = x - body.x[entity];
  const dy = y - body.y[entity];
  return Math.sqrt(dx * dx + dy * dy);
}

export function gapToSquare(view: View, unit: Entity, x: number, y: number, tiles: number): number {
  const dx = Math.max(Math.abs(x - view.body.x[unit]) - tiles / 2, 0);
  const dy = Math.max(Math.abs(y - view.body.y[unit]) - tiles / 2, 0);
  return Math.sqrt(dx * dx + dy * dy) - kindOf(view, unit).radius;
}

/** From a unit's edge to the edge of another unit or a building. */
export function gapBetween(view: View, unit: Entity, other: Entity): number {
  const { tiles, radius } = kindOf(view, other);
  const gap = gapToSquare(view, unit, view.body.x[other], view.body.y[other], tiles);
  return tiles > 0 ? gap : gap - radius;
}

/** Heads for the nearest side of a square, until the gap is at most `reach`. */
export function walkToSquare(
  world: World,
  unit: Entity,
  x: number,
  y: number,
  tiles: number,
  reach: number,
): void {
  const { body, mover } = world;
  const edgeX = math.clamp(body.x[unit], x - tiles / 2, x + tiles / 2);
  const edgeY = math.clamp(body.y[unit], y - tiles / 2, y + tiles / 2);
  surroundingsOf(world).crowd.approach(unit, edgeX, edgeY, mover.radius[unit] + reach - MARGIN_TILES);
}

export function walkTo(world: World, unit: Entity, other: Entity, reach: number): void {
  const { tiles, radius } = kindOf(world, other);
  walkToSquare(
    world,
    unit,
    world.body.x[other],
    world.body.y[other],
    tiles,
    tiles > 0 ? reach : reach + radius,
  );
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
