// The history that the graphs at the end are drawn from.
import type { List } from 'tickwork/sim';
import { MAX_REALMS, ticksOf } from '../limits.ts';
import type { World } from '../schema.ts';
import { isAlive, kindOf, worthOf } from '../units/kinds.ts';

export const FIRST_CHRONICLE_TICKS = ticksOf(10);
const MOST = 65_535;

export function keepChronicle(world: World): void {
  const { map } = world;
  if ((world.tick - map.startTick) % map.chronicleTicks !== 0) return;
  writeChronicle(world);
  const lists = world.query('chronicle').flatMap((realm) => {
    const { armyWorth, workers, gathered } = world.chronicle.get(realm);
    return [armyWorth, workers, gathered];
  });
  // One place is kept for the last moment of the match.
  if (lists[0].length < lists[0].capacity - 1) return;
  for (const list of lists) thinOut(list);
  map.chronicleTicks *= 2;
}

function thinOut(list: List<number>): void {
  for (let at = 1; at < list.length; at++) list.removeAt(at);
}

export function writeChronicle(world: World): void {
  const armyWorth = new Float64Array(MAX_REALMS);
  const workers = new Float64Array(MAX_REALMS);
  for (const it of world.query('mover')) {
    if (!isAlive(world, it)) continue;
    const kind = kindOf(world, it);
    if (kind.role === 'worker') workers[world.unit.realm[it]]++;
    else armyWorth[world.unit.realm[it]] += worthOf(world, kind);
  }
  for (const realm of world.query('chronicle')) {
    const chronicle = world.chronicle.get(realm);
    chronicle.armyWorth.push(Math.min(Math.round(armyWorth[realm]), MOST));
    chronicle.workers.push(workers[realm]);
    chronicle.gathered.push(Math.min(Math.round((chronicle.gold + chronicle.wood) / 10), MOST));
  }
}
