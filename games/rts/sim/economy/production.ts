// Buildings working through their jobs.
import { type Entity, math, NONE } from 'tickwork/sim';
import type { Kind } from '../../data/catalogue.ts';
import { ticksOf } from '../limits.ts';
import { roomyPlaceNear } from '../map/footing.ts';
import type { Spot } from '../map/terrain.ts';
import { knownTarget, orderUnits } from '../orders/interpret.ts';
import type { Args, Realm, World } from '../schema.ts';
import { isAlive, kindOf, musterOf } from '../units/kinds.ts';
import { spotOf } from '../units/reach.ts';
import { hasRoomFor, spawnNear } from '../units/spawn.ts';
import { refreshStats } from '../units/stats.ts';
import { mineNear } from './gathering.ts';
import { isUpgrade, jobNamed } from './jobs.ts';

/** How far from the door a batch spreads, for each square root of a unit. */
const SPREAD_TILES = 0.3;

export function setRally(world: World, realm: Realm, { units, x, y, target }: Args<'rally'>): void {
  for (const it of units) {
    if (kindOf(world, it).trains.length === 0) continue;
    Object.assign(world.building.get(it), {
      hasRally: target !== it,
      rallyX: x,
      rallyY: y,
      rallyTarget: knownTarget(world, realm, target),
    });
  }
}

export function produce(world: World): void {
  for (const it of world.query('building')) {
    const building = world.building.get(it);
    const { jobs } = building;
    if (jobs.length === 0 || !isAlive(world, it)) continue;
    const job = jobNamed(jobs.get(0));
    if (building.jobTicks < ticksOf(job.seconds)) {
      building.jobTicks++;
      continue;
    }
    const realm = world.unit.realm[it];
    if (isUpgrade(job)) learn(world, realm, job.name);
    else if (!train(world, it, job)) continue;
    jobs.removeAt(0);
    building.jobTicks = 0;
    world.emit('completed', { realm, job: job.name, x: world.body.x[it], y: world.body.y[it] });
  }
}

export function learn(world: World, realm: Realm, upgrade: string): void {
  world.realm.get(realm).upgrades.push(upgrade);
  for (const unit of world.query('unit')) if (world.unit.realm[unit] === realm) refreshStats(world, unit);
}

/** Returns false, so that the job waits, when the world has no room for all of them. */
function train(world: World, building: Entity, kind: Kind): boolean {
  const count = kind.litter * musterOf(world, kind);
  if (!hasRoomFor(world, count)) return false;
  const realm = world.unit.realm[building];
  const rally = rallyOf(world, building, kind);
  const door = doorOf(world, building, kind, rally);
  const spread = SPREAD_TILES * Math.sqrt(count);
  const units = Array.from({ length: count }, () => spawnNear(world, realm, kind, door.x, door.y, spread));
  world.chronicle.get(realm).trained += count;
  if (!rally) return true;
  const verb = kind.role === 'worker' || rally.target !== NONE ? 'smart' : 'attack';
  orderUnits(world, realm, { units, verb, ...rally, formation: 'flock', isQueued: false });
  return true;
}

/** Where a building sends a new unit. With no rally point, a worker goes to the mine. */
function rallyOf(world: World, building: Entity, kind: Kind): (Spot & { target: Entity }) | undefined {
  const { hasRally, rallyX, rallyY, rallyTarget } = world.building.get(building);
  if (hasRally) return { x: rallyX, y: rallyY, target: rallyTarget };
  const mine =
    kind.role === 'worker' ? mineNear(world, world.body.x[building], world.body.y[building]) : NONE;
  return mine === NONE ? undefined : { ...spotOf(world, mine), target: mine };
}

/** Units come out towards their goal, or else at the front. */
function doorOf(world: World, building: Entity, kind: Kind, goal?: Spot): Spot {
  const { x, y } = spotOf(world, building);
  const reach = kindOf(world, building).tiles / 2 + kind.radius;
  const beside = (centre: number, towards: number): number =>
    math.clamp(towards, centre - reach, centre + reach);
  return roomyPlaceNear(world, kind.radius, beside(x, goal?.x ?? x), beside(y, goal?.y ?? y + reach));
}
