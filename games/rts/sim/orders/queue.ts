// A unit's present order, and those that wait behind it.
import { type Entity, NONE } from 'tickwork/sim';
import { isInRange } from '../combat/fight.ts';
import { refuse } from '../match/realms.ts';
import { Action, Order, type OrderName, type World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { isAlive } from '../units/kinds.ts';

export interface UnitOrder {
  readonly kind: OrderName;
  readonly x: number;
  readonly y: number;
  readonly what?: number;
  readonly target?: Entity;
}

const isGathering = (kind: number): boolean => kind === Order.mine || kind === Order.chop;
const isBuilding = (kind: number): boolean => kind === Order.build || kind === Order.repair;
export const isMarching = (kind: number): boolean =>
  kind === Order.move || kind === Order.attackMove || kind === Order.patrol;

export const hasQueuedOrders = (world: World, unit: Entity): boolean =>
  world.has(unit, 'queued') && world.queued.get(unit).kinds.length > 0;

/** Makes it the unit's present order. A march is left for the caller to set going, alone or in a group. */
export function setOrder(
  world: World,
  unit: Entity,
  { kind, x, y, what = 0, target = NONE }: UnitOrder,
): void {
  const { body, order } = world;
  order.kind[unit] = Order[kind];
  order.what[unit] = what;
  order.x[unit] = x;
  order.y[unit] = y;
  order.fromX[unit] = body.x[unit];
  order.fromY[unit] = body.y[unit];
  order.target.set(unit, target);
  if (world.unit.action[unit] === Action.work) world.unit.action[unit] = Action.none;
  if (!continuesFight(world, unit, kind, target)) {
    world.fighter.strikeTick[unit] = 0;
    world.fighter.foe.set(unit, NONE);
    // A view shows the last blow or spell to its end, unless there is something else to do.
    if (kind !== 'idle') world.unit.action[unit] = Action.none;
  }
  world.mover.ghost[unit] = isGathering(Order[kind]) ? 1 : 0;
  if (world.has(unit, 'worker')) noteTrade(world, unit);
}

/** An order to go on with the same fight does not spoil a swing. */
function continuesFight(world: World, unit: Entity, kind: OrderName, target: Entity): boolean {
  const foe = world.fighter.foe.get(unit);
  if (!isAlive(world, foe)) return false;
  if (kind === 'attack') return target === foe;
  const isEngaged = world.fighter.strikeTick[unit] !== 0 || isInRange(world, unit, foe);
  return isEngaged && (kind === 'attackMove' || kind === 'hold');
}

function noteTrade({ worker, order }: World, unit: Entity): void {
  const kind = order.kind[unit];
  worker.toilTicks[unit] = 0;
  worker.hall.set(unit, NONE);
  if (isBuilding(kind)) return;
  worker.trade[unit] = isGathering(kind) ? kind : Order.idle;
  worker.tradeX[unit] = order.x[unit];
  worker.tradeY[unit] = order.y[unit];
}

/** Starts one unit on an order, and leaves its queue alone. */
export function beginOrder(world: World, unit: Entity, order: UnitOrder): void {
  const { crowd } = surroundingsOf(world);
  setOrder(world, unit, order);
  if (isMarching(Order[order.kind])) crowd.resume(unit, order.x, order.y);
  else if (order.kind === 'hold') crowd.hold(unit);
  else crowd.stop(unit);
}

export function clearQueue(world: World, unit: Entity): void {
  if (!world.has(unit, 'queued')) return;
  // The row is emptied as well, because it stays until the end of the system.
  for (const list of Object.values(world.queued.get(unit))) list.clear();
  world.remove(unit, 'queued');
}

/** Returns false when the unit's queue is full, or too many units have one. */
export function enqueue(world: World, unit: Entity, order: UnitOrder): boolean {
  if (world.order.kind[unit] === Order.idle) {
    beginOrder(world, unit, order);
    return true;
  }
  if (!world.add(unit, 'queued')) return false;
  const { kinds, whats, xs, ys, targets } = world.queued.get(unit);
  return (
    kinds.push(order.kind) &&
    whats.push(order.what ?? 0) &&
    xs.push(order.x) &&
    ys.push(order.y) &&
    targets.push(order.target ?? NONE)
  );
}

export function giveOrder(world: World, unit: Entity, order: UnitOrder, isQueued: boolean): void {
  if (!isQueued) {
    clearQueue(world, unit);
    beginOrder(world, unit, order);
  } else if (!enqueue(world, unit, order)) refuse(world, world.unit.realm[unit], 'queueFull');
}

export function finishOrder(world: World, unit: Entity): void {
  beginOrder(world, unit, hasQueuedOrders(world, unit) ? takeNext(world, unit) : fallback(world, unit));
}

function takeNext(world: World, unit: Entity): UnitOrder {
  const { kinds, whats, xs, ys, targets } = world.queued.get(unit);
  if (kinds.length === 1) world.remove(unit, 'queued');
  return {
    kind: kinds.removeAt(0),
    what: whats.removeAt(0),
    x: xs.removeAt(0),
    y: ys.removeAt(0),
    target: targets.removeAt(0),
  };
}

/** A worker that has finished building goes back to what it was gathering. */
function fallback({ body, order, worker }: World, unit: Entity): UnitOrder {
  const trade = worker.trade[unit];
  if (!isBuilding(order.kind[unit]) || !isGathering(trade))
    return { kind: 'idle', x: body.x[unit], y: body.y[unit] };
  return {
    kind: trade === Order.mine ? 'mine' : 'chop',
    x: worker.tradeX[unit] + 0.5,
    y: worker.tradeY[unit] + 0.5,
  };
}
