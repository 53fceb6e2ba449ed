// Sending a group somewhere.
import { type Entity, math } from 'tickwork/sim';
import { type Formation, Order, type World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { enqueue, hasQueuedOrders, setOrder, type UnitOrder } from './queue.ts';

/** How far from its middle a group spreads, for each square root of a unit. */
const SPREAD_TILES = 0.6;

/** In a formation, those with the shortest reach take the front, and all keep to one pace. */
export function march(world: World, units: Entity[], order: UnitOrder, formation: Formation): void {
  const { mover, stats } = world;
  const ranked = formation === 'flock' ? {} : { keepPace: true, rankOf: (unit: Entity) => stats.range[unit] };
  surroundingsOf(world).crowd.send(units, order.x, order.y, { formation, ...ranked });
  for (const unit of units)
    setOrder(world, unit, { kind: order.kind, x: mover.goalX[unit], y: mover.goalY[unit] });
}

/** Those with other things to do first will set out one by one, so each is given its own place now. */
export function queueMarch(world: World, units: Entity[], order: UnitOrder, formation: Formation): boolean {
  const busy = units.filter((unit) => world.order.kind[unit] !== Order.idle);
  const idle = units.filter((unit) => world.order.kind[unit] === Order.idle);
  if (idle.length > 0) march(world, idle, order, formation);
  const places = busy.map((unit) => lastPlaceOf(world, unit));
  const middleX = places.reduce((sum, [x]) => sum + x, 0) / places.length;
  const middleY = places.reduce((sum, [, y]) => sum + y, 0) / places.length;
  const spread = SPREAD_TILES * Math.sqrt(places.length);
  const within = (coordinate: number): number => math.clamp(coordinate, 0.5, world.map.side - 0.5);
  const outcomes = places.map(([x, y], at) => {
    const scale = spread / Math.max(math.hypot(x - middleX, y - middleY), spread);
    const place = { x: within(order.x + (x - middleX) * scale), y: within(order.y + (y - middleY) * scale) };
    return enqueue(world, busy[at], { kind: order.kind, ...place });
  });
  return outcomes.every(Boolean);
}

function lastPlaceOf(world: World, unit: Entity): [x: number, y: number] {
  if (!hasQueuedOrders(world, unit)) return [world.order.x[unit], world.order.y[unit]];
  const { xs, ys } = world.queued.get(unit);
  return [xs.get(xs.length - 1), ys.get(ys.length - 1)];
}

export function moveCrowd(world: World): void {
  surroundingsOf(world).crowd.step(world.query('mover'), world.tick);
}
