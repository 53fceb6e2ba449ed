// Buildings working through their jobs.
import { sizeForRadius } from 'tickwork/nav';
import { type Entity, math, NONE } from 'tickwork/sim';
import type { Kind } from '../../data/catalogue.ts';
import { ticksOf } from '../limits.ts';
import type { Spot } from '../map/terrain.ts';
import { orderUnits } from '../orders/interpret.ts';
import type { Args, Realm, World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { isAlive, kindOf, musterOf } from '../units/kinds.ts';
import { spawnNear } from '../units/spawn.ts';
import { refreshStats } from '../units/stats.ts';
import { mineNear } from './gathering.ts';
import { isUpgrade, jobNamed } from './jobs.ts';

export function setRally(world: World, _realm: Realm, { units, x, y, target }: Args<'rally'>): void {
  for (const it of units) {
    if (kindOf(world, it).trains.length === 0) continue;
    Object.assign(world.building.get(it), {
      hasRally: target !== it,
      rallyX: x,
      rallyY: y,
      rallyTarget: target,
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

/** Returns false, so that the job waits, when the world has room for none. */
function train(world: World, building: Entity, kind: Kind): boolean {
  const realm = world.unit.realm[building];
  const { hasRally, rallyX, rallyY, rallyTarget } = world.building.get(building);
  const [homeX, homeY] = [world.body.x[building], world.body.y[building]];
  const mine = hasRally || kind.role !== 'worker' ? NONE : mineNear(world, homeX, homeY);
  const goal = mine === NONE ? { x: rallyX, y: rallyY } : { x: world.body.x[mine], y: world.body.y[mine] };
  const isSent = hasRally || mine !== NONE;
  const door = doorOf(world, building, kind, isSent ? goal : { x: homeX, y: Infinity });
  const count = kind.litter * musterOf(world, kind);
  const spread = 0.3 * Math.sqrt(count);
  const units = Array.from({ length: count }, () =>
    spawnNear(world, realm, kind, door.x, door.y, spread),
  ).filter((unit) => unit !== NONE);
  world.chronicle.get(realm).trained += units.length;
  if (isSent && units.length > 0) {
    const target = hasRally ? rallyTarget : mine;
    const verb = kind.role === 'worker' || target !== NONE ? 'smart' : 'attack';
    orderUnits(world, realm, { units, verb, ...goal, target, formation: 'flock', isQueued: false });
  }
  return units.length > 0;
}

/** Where units come out: towards their goal, and not into a pocket between buildings. */
function doorOf(world: World, building: Entity, kind: Kind, goal: Spot): Spot {
  const { grid, side } = surroundingsOf(world);
  const reach = kindOf(world, building).tiles / 2 + kind.radius;
  const beside = (centre: number, towards: number): number =>
    math.clamp(math.clamp(towards, centre - reach, centre + reach), 0, side - 1) | 0;
  const [x, y] = [beside(world.body.x[building], goal.x), beside(world.body.y[building], goal.y)];
  const size = sizeForRadius(kind.radius);
  const { startX, startY } = world.realm.get(world.unit.realm[building]);
  const home = grid.nearestOpen(startX | 0, startY | 0, size);
  const connected = grid.nearestReachable(home % side, Math.floor(home / side), x, y, size);
  const isClose = math.hypot((connected % side) - x, Math.floor(connected / side) - y) <= 2 * reach;
  const tile = isClose ? connected : grid.nearestOpen(x, y, size);
  return { x: (tile % side) + 0.5, y: Math.floor(tile / side) + 0.5 };
}
