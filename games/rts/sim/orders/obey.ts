// One tick of each unit's order.
import { moverFields } from 'tickwork/nav';
import type { Entity } from 'tickwork/sim';
import { fight, skirmish } from '../combat/fight.ts';
import { isFairGame } from '../combat/foes.ts';
import { obeyBuild } from '../economy/construction.ts';
import { obeyChop, obeyMine } from '../economy/gathering.ts';
import { obeyRepair } from '../economy/repair.ts';
import { WINDUP_TICKS } from '../limits.ts';
import { obeyCast } from '../magic/casting.ts';
import { Action, Order, type OrderName, type World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { isAlive, kindOf } from '../units/kinds.ts';
import { gapBetween, walkTo } from '../units/reach.ts';
import { isInSight } from '../vision/sight.ts';
import { beginOrder, finishOrder, hasQueuedOrders } from './queue.ts';

const RESTING = moverFields.motion.index.resting;
/** A swing or a spell is shown for this long. */
const ACTION_TICKS = 2 * WINDUP_TICKS + 2;
const FOLLOW_TILES = 1.2;
/** An order that has no other use for `what` keeps in it whether its unit has turned aside to fight. */
const FIGHTING = 1;

const BY_NAME: Record<OrderName, (world: World, unit: Entity) => void> = {
  idle: guard,
  move,
  attackMove: advance,
  attack,
  hold,
  patrol: advance,
  follow,
  mine: obeyMine,
  chop: obeyChop,
  build: obeyBuild,
  repair: obeyRepair,
  cast: obeyCast,
};
const BEHAVIOURS = Object.keys(Order).map((name) => BY_NAME[name as OrderName]);

export function obey(world: World): void {
  const { unit, order, stats, tick } = world;
  for (const it of world.query('unit')) {
    const action = unit.action[it];
    if (action !== Action.none && action !== Action.work && tick - unit.actionTick[it] >= ACTION_TICKS) {
      unit.action[it] = Action.none;
    }
    if (unit.health[it] === 0 || stats.isStunned[it]) continue;
    const { tiles, weapon } = kindOf(world, it);
    if (tiles === 0) BEHAVIOURS[order.kind[it]](world, it);
    else if (weapon && !world.has(it, 'site')) skirmish(world, it, 'rooted', false);
  }
}

/** An idle soldier fights what comes near, and then goes back to where it stood. */
function guard(world: World, unit: Entity): void {
  const { body, order } = world;
  const { role, speed } = kindOf(world, unit);
  if (role === 'worker') return;
  const wasFighting = order.what[unit] === FIGHTING;
  if (!wasFighting && world.mover.motion[unit] === RESTING) {
    order.fromX[unit] = body.x[unit];
    order.fromY[unit] = body.y[unit];
  }
  // A summon has no time to lose in going back.
  const leash = speed === 0 ? 'rooted' : role === 'summon' ? 'none' : 'post';
  const isFighting = skirmish(world, unit, leash, wasFighting);
  order.what[unit] = isFighting ? FIGHTING : 0;
  if (!wasFighting || isFighting) return;
  const { crowd } = surroundingsOf(world);
  if (leash === 'post') crowd.resume(unit, order.fromX[unit], order.fromY[unit]);
  else crowd.stop(unit);
}

function move(world: World, unit: Entity): void {
  if (world.mover.motion[unit] === RESTING) finishOrder(world, unit);
}

function advance(world: World, unit: Entity): void {
  const { order } = world;
  const wasFighting = order.what[unit] === FIGHTING;
  const isFighting = skirmish(world, unit, 'none', wasFighting);
  order.what[unit] = isFighting ? FIGHTING : 0;
  if (isFighting) return;
  if (wasFighting) surroundingsOf(world).crowd.resume(unit, order.x[unit], order.y[unit]);
  else if (world.mover.motion[unit] !== RESTING) return;
  else if (order.kind[unit] === Order.attackMove || hasQueuedOrders(world, unit)) finishOrder(world, unit);
  else beginOrder(world, unit, { kind: 'patrol', x: order.fromX[unit], y: order.fromY[unit] });
}

function attack(world: World, unit: Entity): void {
  const { body, order } = world;
  const target = order.target.get(unit);
  if (isFairGame(world, unit, target, 'none')) {
    order.x[unit] = body.x[target];
    order.y[unit] = body.y[target];
    world.fighter.foe.set(unit, target);
    fight(world, unit, target);
  } else if (isAlive(world, target)) {
    beginOrder(world, unit, { kind: 'attackMove', x: order.x[unit], y: order.y[unit] });
  } else finishOrder(world, unit);
}

function hold(world: World, unit: Entity): void {
  if (hasQueuedOrders(world, unit)) finishOrder(world, unit);
  else skirmish(world, unit, 'rooted', false);
}

function follow(world: World, unit: Entity): void {
  const target = world.order.target.get(unit);
  const isLost =
    !isAlive(world, target) || !isInSight(world, surroundingsOf(world).side, world.unit.team[unit], target);
  if (isLost) finishOrder(world, unit);
  else if (gapBetween(world, unit, target) > FOLLOW_TILES) walkTo(world, unit, target, FOLLOW_TILES);
  else if (hasQueuedOrders(world, unit)) finishOrder(world, unit);
}
