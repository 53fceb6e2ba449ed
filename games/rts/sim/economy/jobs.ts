// What buildings can be asked to train or research.
import type { Entity } from 'tickwork/sim';
import { type Entry, KINDS, type Kind, UPGRADES } from '../../data/catalogue.ts';
import type { Upgrade } from '../../data/types.ts';
import { refuse } from '../match/realms.ts';
import type { Args, Realm, Refusal, View, World } from '../schema.ts';
import { isAlive, kindOf } from '../units/kinds.ts';
import { leastBy } from '../units/reach.ts';
import { abandonSite } from './construction.ts';
import { earn, hasUpgrade, missingFor, pay, whyNotAfford } from './costs.ts';

export type Job = Kind | Entry<Upgrade>;

export const jobNamed = (name: string): Job => (KINDS.has(name) ? KINDS.named(name) : UPGRADES.named(name));
export const isUpgrade = (job: Job): job is Entry<Upgrade> => 'roles' in job;
export const supplyFor = (job: Job): number => (isUpgrade(job) ? 0 : job.supply * job.litter);

function offers(view: View, building: Entity, { name }: Job): boolean {
  const { trains, researches } = kindOf(view, building);
  return (trains.includes(name) || researches.includes(name)) && !view.has(building, 'site');
}

/** Whether a realm has, or has ordered, something of which it can have only one. */
function hasAlready(view: View, realm: Realm, job: Job): boolean {
  if (!isUpgrade(job) && job.role !== 'hero') return false;
  if (isUpgrade(job) ? hasUpgrade(view, realm, job.name) : isAlive(view, view.realm.get(realm).hero))
    return true;
  return view
    .query('building')
    .some((it) => view.unit.realm[it] === realm && [...view.building.get(it).jobs].includes(job.name));
}

export function whyNotProduce(view: View, building: Entity, job: Job): Refusal | undefined {
  const realm = view.unit.realm[building];
  if (!offers(view, building, job)) return 'requirements';
  if (hasAlready(view, realm, job)) return 'already';
  if (missingFor(view, realm, job).length > 0) return 'requirements';
  const { jobs } = view.building.get(building);
  if (jobs.length === jobs.capacity) return 'queueFull';
  const { supply, maxSupply } = view.realm.get(realm);
  const isHungry = supplyFor(job) > 0 && supply + supplyFor(job) > maxSupply;
  return whyNotAfford(view, realm, job) ?? (isHungry ? 'supply' : undefined);
}

/** A job is paid for, and takes its supply, as it joins the queue. */
export function orderJob(world: World, realm: Realm, args: Args<'produce'>): void {
  const job = jobNamed(args.job);
  const able = args.units.filter((it) => offers(world, it, job));
  const building = leastBy(able, (it) => world.building.get(it).jobs.length);
  if (building === undefined || refuse(world, realm, whyNotProduce(world, building, job))) return;
  pay(world, realm, job);
  world.realm.get(realm).supply += supplyFor(job);
  world.building.get(building).jobs.push(job.name);
}

export function cancelJob(world: World, realm: Realm, { building, slot }: Args<'cancel'>): void {
  if (!isAlive(world, building) || world.unit.realm[building] !== realm || !world.has(building, 'building'))
    return;
  if (world.has(building, 'site')) {
    abandonSite(world, building);
    return;
  }
  const record = world.building.get(building);
  if (slot >= record.jobs.length) return;
  const job = jobNamed(record.jobs.removeAt(slot));
  if (slot === 0) record.jobTicks = 0;
  earn(world, realm, job.gold, job.wood);
  world.realm.get(realm).supply -= supplyFor(job);
}
