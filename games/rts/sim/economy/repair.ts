import type { Entity } from 'tickwork/sim';
import { FACTIONS } from '../../data/factions.ts';
import { heal } from '../combat/harm.ts';
import { isTurn, TICK_RATE } from '../limits.ts';
import { roundByLot } from '../lot.ts';
import { refuse } from '../match/realms.ts';
import { finishOrder } from '../orders/queue.ts';
import type { View, World } from '../schema.ts';
import { isAlive, kindOf, shareOfPrice } from '../units/kinds.ts';
import { pay, whyNotAfford } from './costs.ts';
import { comeTo, labour } from './work.ts';

/** Mending something from nothing takes as long as making it, and this share of the price. */
const PRICE_SHARE = 0.25;

/** Whether a worker has something to mend, or a building to help with. */
export function canRepair(view: View, worker: Entity, target: Entity): boolean {
  const { unit } = view;
  if (!isAlive(view, target) || unit.team[target] !== unit.team[worker]) return false;
  const { tiles, isMachine, faction } = kindOf(view, target);
  if (view.has(target, 'site')) return FACTIONS[faction].construction === 'attended';
  return (tiles > 0 || isMachine) && unit.health[target] < view.stats.maxHealth[target];
}

export function obeyRepair(world: World, worker: Entity): void {
  const { body } = world;
  const target = world.order.target.get(worker);
  if (!canRepair(world, worker, target)) {
    finishOrder(world, worker);
    return;
  }
  const kind = kindOf(world, target);
  if (!comeTo(world, worker, body.x[target], body.y[target], 2 * kind.radius)) return;
  labour(world, worker, body.x[target], body.y[target]);
  if (world.has(target, 'site')) world.site.get(target).hands++;
  else if (isTurn(world.tick, worker, TICK_RATE) && !mendForASecond(world, worker, target))
    finishOrder(world, worker);
}

/** Returns false when the realm cannot pay. */
function mendForASecond(world: World, worker: Entity, target: Entity): boolean {
  const kind = kindOf(world, target);
  const realm = world.unit.realm[worker];
  const share = (PRICE_SHARE * shareOfPrice(world, kind)) / kind.seconds;
  const cost = { gold: kind.gold * share, wood: kind.wood * share };
  if (refuse(world, realm, whyNotAfford(world, realm, cost))) return false;
  pay(world, realm, { gold: roundByLot(world, cost.gold), wood: roundByLot(world, cost.wood) });
  heal(world, target, Math.ceil(world.stats.maxHealth[target] / kind.seconds));
  return true;
}
