// One tick of each unit's order.
import { moverFields } from 'tickwork/nav';
import type { Entity } from 'tickwork/sim';
import { fight, skirmish, standSentinel } from '../combat/fight.ts';
import { canEngage, isFairGame, type Leash } from '../combat/foes.ts';
import { obeyBuild } from '../economy/construction.ts';
import { obeyChop, obeyMine } from '../economy/gathering.ts';
import { obeyRepair } from '../economy/repair.ts';
import { WINDUP_TICKS } from '../limits.ts';
import { obeyCast } from '../magic/casting.ts';
import { Action, Order, type OrderName, type World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { isAlive, kindOf } from '../units/kinds.ts';
import { gapBetween } from '../units/reach.ts';
import { canReach, hasStalled, walkTo } from '../units/walk.ts';
import { isInSight } from '../vision/sight.ts';
import { beginOrder, finishOrder, hasQueuedOrders } from './queue.ts';

const RESTING = moverFields.motion.index.resting;
/** A swing or a spell is shown for this long. */
const ACTION_TICKS = 2 * WINDUP_TICKS + 2;
const FOLLOW_TILES = 1.2;
/** A follower that is this near to a friend fights for it. */
const ESCORT_TILES = 4;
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
    const { speed, weapon } = kindOf(world, it);
    if (speed > 0) BEHAVIOURS[order.kind[it]](world, it);
    else if (weapon && !world.has(it, 'site')) standSentinel(world, it);
  }
}

const hasTurnedAside = (world: World, unit: Entity): boolean => world.order.what[unit] === FIGHTING;

/** Leaves the order for a fight, or stays in one. Returns whether there is one. */
function turnAside(world: World, unit: Entity, leash: Leash): boolean {
  const isFighting = skirmish(world, unit, leash, hasTurnedAside(world, unit));
  world.order.what[unit] = isFighting ? FIGHTING : 0;
  return isFighting;
}

function takePost({ body, order }: World, unit: Entity, at: Entity): void {
  order.fromX[unit] = body.x[at];
  order.fromY[unit] = body.y[at];
}

/** An idle soldier fights what comes near, and then goes back to where it stood. */
function guard(world: World, unit: Entity): void {
  const { order } = world;
  const { role } = kindOf(world, unit);
  if (role === 'worker') return;
  const wasFighting = hasTurnedAside(world, unit);
  if (!wasFighting && world.mover.motion[unit] === RESTING) takePost(world, unit, unit);
  // A summon has no time to lose in going back.
  const leash = role === 'summon' ? 'none' : 'post';
  if (turnAside(world, unit, leash) || !wasFighting) return;
  const { crowd } = surroundingsOf(world);
  if (leash === 'post') crowd.resume(unit, order.fromX[unit], order.fromY[unit]);
  else crowd.stop(unit);
}

function move(world: World, unit: Entity): void {
  if (world.mover.motion[unit] === RESTING) finishOrder(world, unit);
}

function advance(world: World, unit: Entity): void {
  const { order } = world;
  const wasFighting = hasTurnedAside(world, unit);
  if (turnAside(world, unit, 'none')) {
    // Ordered on in mid-swing, it does not strike on the run.
    if (!wasFighting && world.fighter.strikeTick[unit] !== 0) surroundingsOf(world).crowd.hold(unit);
  } else if (wasFighting) surroundingsOf(world).crowd.resume(unit, order.x[unit], order.y[unit]);
  else if (world.mover.motion[unit] === RESTING) arrive(world, unit);
}

/** A patrol keeps its two ends, even when a crowd has made it turn early. */
function arrive(world: World, unit: Entity): void {
  const { order } = world;
  if (order.kind[unit] === Order.attackMove || hasQueuedOrders(world, unit)) {
    finishOrder(world, unit);
    return;
  }
  const [x, y] = [order.x[unit], order.y[unit]];
  beginOrder(world, unit, { kind: 'patrol', x: order.fromX[unit], y: order.fromY[unit] });
  order.fromX[unit] = x;
  order.fromY[unit] = y;
}

/** When its target hides or is walled off, it fights its way to where that was. */
function attack(world: World, unit: Entity): void {
  const { body, order } = world;
  const target = order.target.get(unit);
  if (!isAlive(world, target)) finishOrder(world, unit);
  else if (
    !isFairGame(world, unit, target, 'none') ||
    (hasStalled(world, unit) && !canEngage(world, unit, target))
  ) {
    beginOrder(world, unit, { kind: 'attackMove', x: order.x[unit], y: order.y[unit] });
  } else {
    order.x[unit] = body.x[target];
    order.y[unit] = body.y[target];
    world.fighter.foe.set(unit, target);
    fight(world, unit, target);
  }
}

function hold(world: World, unit: Entity): void {
  if (hasQueuedOrders(world, unit)) finishOrder(world, unit);
  else skirmish(world, unit, 'rooted', false);
}

function follow(world: World, unit: Entity): void {
  const leader = world.order.target.get(unit);
  if (hasLost(world, unit, leader)) {
    finishOrder(world, unit);
    return;
  }
  const gap = gapBetween(world, unit, leader);
  if (gap <= FOLLOW_TILES && hasQueuedOrders(world, unit)) finishOrder(world, unit);
  else if (!escort(world, unit, leader, gap) && gap > FOLLOW_TILES) walkTo(world, unit, leader, FOLLOW_TILES);
}

function hasLost(world: World, unit: Entity, leader: Entity): boolean {
  if (!isAlive(world, leader) || !isInSight(world, surroundingsOf(world).side, world.unit.team[unit], leader))
    return true;
  return (
    hasStalled(world, unit) && hasQueuedOrders(world, unit) && !canReach(world, unit, leader, FOLLOW_TILES)
  );
}

/** Returns whether it is fighting for its leader. */
function escort(world: World, unit: Entity, leader: Entity, gap: number): boolean {
  const wasFighting = hasTurnedAside(world, unit);
  const isGuard = kindOf(world, unit).role !== 'worker' && world.unit.team[leader] === world.unit.team[unit];
  if (!isGuard || (gap > ESCORT_TILES && !wasFighting)) return false;
  takePost(world, unit, leader);
  if (turnAside(world, unit, 'post')) return true;
  if (wasFighting) surroundingsOf(world).crowd.stop(unit);
  return false;
}
