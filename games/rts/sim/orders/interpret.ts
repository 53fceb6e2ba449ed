// From what a player said to a selection, to what each unit in it is to do.
import { type Entity, NONE } from 'tickwork/sim';
import { canHit } from '../combat/foes.ts';
import { takesCargo } from '../economy/gathering.ts';
import { canRepair } from '../economy/repair.ts';
import { hasTree } from '../economy/trees.ts';
import { refuse } from '../match/realms.ts';
import { type Args, Cargo, Order, type OrderName, type Realm, type Verb, type World } from '../schema.ts';
import { isAlive, kindOf } from '../units/kinds.ts';
import { isInSight } from '../vision/sight.ts';
import { march, queueMarch } from './march.ts';
import { beginOrder, clearQueue, enqueue, isMarching } from './queue.ts';

export function orderUnits(world: World, realm: Realm, args: Args<'order'>): void {
  const { verb, formation } = args;
  // Nothing would ever follow a stop that waited in a queue.
  const isQueued = args.isQueued && verb !== 'stop';
  const target = knownTarget(world, realm, args.target);
  const x = target === NONE ? args.x : world.body.x[target];
  const y = target === NONE ? args.y : world.body.y[target];
  const marches = new Map<OrderName, Entity[]>();
  let isRefused = false;
  for (const unit of args.units) {
    const kind = interpret(world, unit, verb, target, x, y);
    if (kindOf(world, unit).speed === 0) {
      if (world.has(unit, 'fighter')) world.order.target.set(unit, kind === 'attack' ? target : NONE);
      continue;
    }
    if (!isQueued) clearQueue(world, unit);
    if (isMarching(Order[kind])) {
      if (!marches.get(kind)?.push(unit)) marches.set(kind, [unit]);
    } else if (!isQueued) beginOrder(world, unit, { kind, x, y, target });
    else if (!enqueue(world, unit, { kind, x, y, target })) isRefused = true;
  }
  for (const [kind, units] of marches) {
    if (!isQueued) march(world, units, { kind, x, y }, formation);
    else if (!queueMarch(world, units, { kind, x, y }, formation)) isRefused = true;
  }
  if (isRefused) refuse(world, realm, 'queueFull');
}

/** Nobody can point at what the fog hides. */
export function knownTarget(world: World, realm: Realm, target: Entity): Entity {
  if (world.has(target, 'mine')) return target;
  const { team } = world.realm.get(realm);
  return isAlive(world, target) && isInSight(world, world.map.side, team, target) ? target : NONE;
}

function interpret(world: World, unit: Entity, verb: Verb, target: Entity, x: number, y: number): OrderName {
  const isUnit = isAlive(world, target) && target !== unit;
  const isEnemy = isUnit && world.unit.team[target] !== world.unit.team[unit];
  const toEnemy = isEnemy && canHit(world, unit, target) ? 'attack' : 'attackMove';
  const toPlace = isUnit && kindOf(world, target).tiles === 0 ? 'follow' : 'move';
  switch (verb) {
    case 'stop':
      return 'idle';
    case 'hold':
    case 'patrol':
      return verb;
    case 'attack':
      return toEnemy;
    case 'move':
      return toPlace;
    default:
      return isEnemy && verb === 'smart' ? toEnemy : (workAt(world, unit, verb, target, x, y) ?? toPlace);
  }
}

function workAt(
  world: World,
  unit: Entity,
  verb: Verb,
  target: Entity,
  x: number,
  y: number,
): OrderName | undefined {
  if (kindOf(world, unit).role !== 'worker') return undefined;
  if (target === NONE) return hasTree(world, x, y) ? 'chop' : undefined;
  if (world.has(target, 'mine')) return 'mine';
  const cargo = world.worker.cargo[unit];
  if (cargo !== Cargo.none && verb !== 'repair' && takesCargo(world, unit, target)) {
    return cargo === Cargo.gold ? 'mine' : 'chop';
  }
  return canRepair(world, unit, target) ? 'repair' : undefined;
}
