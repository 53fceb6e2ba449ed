import { type Entity, NONE } from 'tickwork/sim';
import { KINDS, type Kind } from '../../data/catalogue.ts';
import { FACTIONS } from '../../data/factions.ts';
import { heal } from '../combat/harm.ts';
import { ticksOf } from '../limits.ts';
import { roomyPlaceNear } from '../map/footing.ts';
import { refuse } from '../match/realms.ts';
import { beginOrder, finishOrder, giveOrder } from '../orders/queue.ts';
import { type Args, Order, type Realm, type Refusal, type View, type World } from '../schema.ts';
import { perish } from '../units/death.ts';
import { isAlive, kindOf } from '../units/kinds.ts';
import { distanceTo, leastBy } from '../units/reach.ts';
import { spawnAt } from '../units/spawn.ts';
import { relocate } from '../units/walk.ts';
import { earn, missingFor, pay, whyNotAfford } from './costs.ts';
import { isOccupied, snapToTiles, standingOn, whyNotPlace } from './placement.ts';
import { comeTo, isCutOff } from './work.ts';

/** The share of its health that a building starts with. */
const FOUNDATION_SHARE = 0.1;
const REFUND_SHARE = 0.75;
const MOST_HANDS = 4;

/** Why a realm cannot start a building anywhere. */
export function whyNotBuild(view: View, realm: Realm, kind: Kind): Refusal | undefined {
  const isOwn = kind.tiles > 0 && kind.faction === view.realm.get(realm).faction;
  return !isOwn || missingFor(view, realm, kind).length > 0
    ? 'requirements'
    : whyNotAfford(view, realm, kind);
}

export function orderBuild(world: World, realm: Realm, args: Args<'build'>): void {
  const kind = KINDS.named(args.kind);
  const [x, y] = [snapToTiles(kind, args.x), snapToTiles(kind, args.y)];
  if (refuse(world, realm, whyNotBuild(world, realm, kind) ?? whyNotPlace(world, realm, kind, x, y))) return;
  const workers = args.units.filter((unit) => kindOf(world, unit).role === 'worker');
  const isBusy = (unit: Entity): boolean =>
    world.order.kind[unit] === Order.build || world.order.kind[unit] === Order.repair;
  const worker = leastBy(
    workers,
    (unit) => distanceTo(world, unit, x, y) + (isBusy(unit) ? world.map.side : 0),
  );
  if (worker !== undefined) giveOrder(world, worker, { kind: 'build', what: kind.id, x, y }, args.isQueued);
}

/** A building is paid for when its worker gets there. */
export function obeyBuild(world: World, worker: Entity): void {
  const { order } = world;
  const kind = KINDS.all[order.what[worker]];
  const [x, y] = [order.x[worker], order.y[worker]];
  const realm = world.unit.realm[worker];
  if (isCutOff(world, worker, x, y, kind.tiles)) refuse(world, realm, 'blocked');
  if (!comeTo(world, worker, x, y, kind.tiles)) return;
  const reason =
    whyNotBuild(world, realm, kind) ??
    whyNotPlace(world, realm, kind, x, y) ??
    (isOccupied(world, realm, kind, x, y) ? 'blocked' : undefined);
  const site = reason ? NONE : foundSite(world, realm, kind, x, y);
  const { construction } = FACTIONS[kind.faction];
  if (site === NONE) refuse(world, realm, reason ?? 'worldFull');
  if (site === NONE || construction === 'growing') finishOrder(world, worker);
  else if (construction === 'attended') beginOrder(world, worker, { kind: 'repair', x, y, target: site });
  else world.unit.health[worker] = 0;
}

function foundSite(world: World, realm: Realm, kind: Kind, x: number, y: number): Entity {
  const site = spawnAt(world, realm, kind, x, y);
  if (site === NONE) return NONE;
  pay(world, realm, kind);
  world.add(site, 'site');
  world.unit.health[site] = Math.ceil(world.unit.health[site] * FOUNDATION_SHARE);
  world.unit.ward[site] = 0;
  for (const it of standingOn(world, kind, x, y)) {
    relocate(world, it, roomyPlaceNear(world, kindOf(world, it).radius, world.body.x[it], world.body.y[it]));
  }
  return site;
}

export function raiseBuildings(world: World): void {
  for (const it of world.query('site')) if (isAlive(world, it)) raise(world, it);
}

function raise(world: World, building: Entity): void {
  const { body } = world;
  const site = world.site.get(building);
  const { faction, seconds, name } = kindOf(world, building);
  const hands = FACTIONS[faction].construction === 'attended' ? Math.min(site.hands, MOST_HANDS) : 1;
  site.hands = 0;
  if (hands === 0) return;
  const wholeTicks = ticksOf(seconds);
  const healthAt = (ticks: number): number =>
    Math.ceil((world.stats.maxHealth[building] * (1 - FOUNDATION_SHARE) * ticks) / wholeTicks);
  const before = site.builtTicks;
  // Each hand after the first does half the work: the odd half is done on every other tick.
  site.builtTicks = Math.min(wholeTicks, before + 1 + Math.floor((hands - 1 + (world.tick % 2)) / 2));
  heal(world, building, healthAt(site.builtTicks) - healthAt(before));
  if (site.builtTicks < wholeTicks) return;
  world.remove(building, 'site');
  world.emit('completed', {
    realm: world.unit.realm[building],
    job: name,
    x: body.x[building],
    y: body.y[building],
  });
}

export function abandonSite(world: World, site: Entity): void {
  const { gold, wood } = kindOf(world, site);
  earn(world, world.unit.realm[site], Math.floor(gold * REFUND_SHARE), Math.floor(wood * REFUND_SHARE));
  perish(world, site);
}
