import { KINDS } from '../../data/catalogue.ts';
import { MAX_REALMS, MAX_SUPPLY } from '../limits.ts';
import type { World } from '../schema.ts';
import { kindOf, musterOf } from '../units/kinds.ts';
import { jobNamed, supplyFor } from './jobs.ts';

const PERIOD_TICKS = 5;
/** Keeps a sum of thirds from rounding up past the whole number that it is. */
const ROUNDING_SLACK = 1e-6;

export function takeCensus(world: World): void {
  if (world.tick % PERIOD_TICKS === 0) countSupply(world);
}

export function countSupply(world: World): void {
  const { unit } = world;
  const supplyOfKind = KINDS.all.map((kind) => kind.supply / musterOf(world, kind));
  const used = new Float64Array(MAX_REALMS);
  const provided = new Float64Array(MAX_REALMS);
  for (const it of world.query('mover')) used[unit.realm[it]] += supplyOfKind[unit.kind[it]];
  for (const it of world.query('building', '!site')) {
    const { provides, trains } = kindOf(world, it);
    provided[unit.realm[it]] += provides;
    if (trains.length === 0) continue;
    for (const name of world.building.get(it).jobs) used[unit.realm[it]] += supplyFor(jobNamed(name));
  }
  for (const realm of world.query('realm')) {
    const record = world.realm.get(realm);
    record.supply = Math.ceil(used[realm] - ROUNDING_SLACK);
    record.maxSupply = Math.min(provided[realm], MAX_SUPPLY);
  }
}
