import { type Entity, NONE } from 'tickwork/sim';
import { FACTIONS } from '../../data/factions.ts';
import { isTurn, TICK_RATE, ticksOf } from '../limits.ts';
import { MINE_TILES } from '../map/terrain.ts';
import { setBlocked } from '../map/tiles.ts';
import { finishOrder, hasQueuedOrders } from '../orders/queue.ts';
import { Cargo, type View, type World } from '../schema.ts';
import { isAlive, kindOf } from '../units/kinds.ts';
import { distanceTo, nearestOf } from '../units/reach.ts';
import { earn } from './costs.ts';
import { canFell, findTree, hasTree, takeLoad } from './trees.ts';
import { comeTo, labour } from './work.ts';

const LOAD = 10;
const DIG_TICKS = ticksOf(2.5);
/** A mine lets a worker start this often, so about eight keep it busy. */
const ADMIT_TICKS = ticksOf(0.7);
const CHOP_TICKS = ticksOf(5);
const MINE_SEARCH_TILES = 12;

/** The mine that serves a place, or `NONE`. */
export function mineNear(view: View, x: number, y: number): Entity {
  const mines = view.query('mine').filter((mine) => view.mine.get(mine).gold > 0);
  const mine = nearestOf(view, mines, x, y);
  return mine !== undefined && distanceTo(view, mine, x, y) <= MINE_SEARCH_TILES ? mine : NONE;
}

export function obeyMine(world: World, worker: Entity): void {
  if (isDelivering(world, worker)) return;
  const { body, order, tick } = world;
  let mine = order.target.get(worker);
  if (!world.has(mine, 'mine') || world.isDoomed(mine)) {
    mine = mineNear(world, order.x[worker], order.y[worker]);
    order.target.set(worker, mine);
  }
  if (mine === NONE) {
    finishOrder(world, worker);
    return;
  }
  if (!comeTo(world, worker, body.x[mine], body.y[mine], MINE_TILES)) return;
  labour(world, worker, body.x[mine], body.y[mine]);
  const { toilTicks } = world.worker;
  if (toilTicks[worker] === 0) {
    const seam = world.mine.get(mine);
    if (tick < seam.freeTick) return;
    seam.freeTick = tick + ADMIT_TICKS;
  }
  if (++toilTicks[worker] < DIG_TICKS) return;
  shoulder(world, worker, Cargo.gold);
  digOut(world, mine);
}

function digOut(world: World, mine: Entity): void {
  const seam = world.mine.get(mine);
  seam.gold = Math.max(0, seam.gold - LOAD);
  if (seam.gold > 0) return;
  const [x, y] = [world.body.x[mine], world.body.y[mine]];
  world.destroy(mine);
  setBlocked(world, x, y, MINE_TILES, false);
  world.emit('exhausted', { x, y });
}

export function obeyChop(world: World, worker: Entity): void {
  if (isDelivering(world, worker)) return;
  const { order } = world;
  const { toilTicks } = world.worker;
  let x = (order.x[worker] | 0) + 0.5;
  let y = (order.y[worker] | 0) + 0.5;
  const isDoubtful = toilTicks[worker] === 0 && isTurn(world.tick, worker, TICK_RATE / 2);
  if (!hasTree(world, x, y) || (isDoubtful && !canFell(world, worker, x | 0, y | 0))) {
    const tree = findTree(world, worker, x, y);
    if (!tree) {
      finishOrder(world, worker);
      return;
    }
    ({ x, y } = tree);
    order.x[worker] = world.worker.tradeX[worker] = x;
    order.y[worker] = world.worker.tradeY[worker] = y;
  }
  if (!comeTo(world, worker, x, y, 1)) return;
  labour(world, worker, x, y);
  if (++toilTicks[worker] < CHOP_TICKS) return;
  shoulder(world, worker, Cargo.wood);
  if (!FACTIONS[kindOf(world, worker).faction].sparesTrees) takeLoad(world, x, y);
}

function shoulder(world: World, worker: Entity, cargo: number): void {
  world.worker.cargo[worker] = cargo;
  world.worker.toilTicks[worker] = 0;
  world.worker.hall.set(worker, NONE);
}

export function takesCargo(view: View, worker: Entity, building: Entity): boolean {
  const isOwn = isAlive(view, building) && view.unit.realm[building] === view.unit.realm[worker];
  return isOwn && kindOf(view, building).role === 'hall' && !view.has(building, 'site');
}

/** The hall that it was sent to, or else the nearest, or `NONE`. */
function hallFor(world: World, worker: Entity): Entity {
  const target = world.order.target.get(worker);
  if (takesCargo(world, worker, target)) return target;
  const halls = world.query('building').filter((it) => takesCargo(world, worker, it));
  return nearestOf(world, halls, world.body.x[worker], world.body.y[worker]) ?? NONE;
}

/** Takes any cargo home. Gathering never ends by itself, so a queued order takes over between two loads. */
function isDelivering(world: World, worker: Entity): boolean {
  const { body } = world;
  const { cargo, toilTicks, hall: halls } = world.worker;
  if (cargo[worker] === Cargo.none) {
    if (toilTicks[worker] > 0 || !hasQueuedOrders(world, worker)) return false;
    finishOrder(world, worker);
    return true;
  }
  if (halls.get(worker) === NONE) halls.set(worker, hallFor(world, worker));
  const hall = halls.get(worker);
  if (hall === NONE) finishOrder(world, worker);
  else if (comeTo(world, worker, body.x[hall], body.y[hall], kindOf(world, hall).tiles))
    unload(world, worker);
  return true;
}

function unload(world: World, worker: Entity): void {
  const realm = world.unit.realm[worker];
  const cargo = world.worker.cargo[worker] === Cargo.gold ? 'gold' : 'wood';
  world.worker.cargo[worker] = Cargo.none;
  earn(world, realm, cargo === 'gold' ? LOAD : 0, cargo === 'wood' ? LOAD : 0);
  world.chronicle.get(realm)[cargo] += LOAD;
  world.emit('delivered', { realm, cargo, amount: LOAD, x: world.body.x[worker], y: world.body.y[worker] });
}
