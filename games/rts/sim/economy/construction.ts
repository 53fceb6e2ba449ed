import { type Entity, NONE } from 'tickwork/sim';
import { KINDS, type Kind } from '../../data/catalogue.ts';
import { FACTIONS } from '../../data/factions.ts';
import { heal } from '../combat/harm.ts';
import { ticksOf } from '../limits.ts';
import { refuse } from '../match/realms.ts';
import { beginOrder, finishOrder, giveOrder } from '../orders/queue.ts';
import { type Args, Order, type Realm, type Refusal, type View, type World } from '../schema.ts';
import { perish } from '../units/death.ts';
import { isAlive, kindOf } from '../units/kinds.ts';
import { distanceTo, leastBy } from '../units/reach.ts';
import { spawnAt } from '../units/spawn.ts';
import { earn, missingFor, pay, whyNotAfford } from './costs.ts';
import { snapToTiles, whyNotPlace } from './placement.ts';
import { comeTo } from './work.ts';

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
  if (!comeTo(world, worker, x, y, kind.tiles)) return;
  const realm = world.unit.realm[worker];
  const reason = whyNotBuild(world, realm, kind) ?? whyNotPlace(world, realm, kind, x, y);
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
  return site;
}

export function raiseBuildings(world: World): void {
  for (const it of world.query('site')) {
    if (!isAlive(world, it)) continue;
    const site = world.site.get(it);
    const kind = kindOf(world, it);
    const hands = FACTIONS[kind.faction].construction === 'attended' ? Math.min(site.hands, MOST_HANDS) : 1;
    site.hands = 0;
    if (hands === 0) continue;
    const wholeTicks = ticksOf(kind.seconds);
    const healthAt = (ticks: number): number =>
      Math.ceil((world.stats.maxHealth[it] * (1 - FOUNDATION_SHARE) * ticks) / wholeTicks);
    const before = site.builtTicks;
    // Each hand after the first does half the work.
    site.builtTicks = Math.min(wholeTicks, before + 1 + ((hands - 1 + (world.tick & 1)) >> 1));
    heal(world, it, healthAt(site.builtTicks) - healthAt(before));
    if (site.builtTicks < wholeTicks) continue;
    world.remove(it, 'site');
    world.emit('completed', {
      realm: world.unit.realm[it],
      job: kind.name,
      x: world.body.x[it],
      y: world.body.y[it],
    });
  }
}

export function abandonSite(world: World, site: Entity): void {
  const { gold, wood } = kindOf(world, site);
  earn(world, world.unit.realm[site], Math.floor(gold * REFUND_SHARE), Math.floor(wood * REFUND_SHARE));
  perish(world, site);
}
