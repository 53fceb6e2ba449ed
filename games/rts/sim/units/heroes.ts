import type { Entity } from 'tickwork/sim';
import { MAX_HERO_LEVEL } from '../limits.ts';
import type { Realm, View, World } from '../schema.ts';
import { isAlive, kindOf, worthOf } from './kinds.ts';
import { distanceTo } from './reach.ts';
import { refreshStats } from './stats.ts';

const WITNESS_TILES = 14;

/** The experience at which a hero reaches a level. */
export const experienceFor = (level: number): number => 125 * (level - 1) * (level + 2);

export function heroLevel(view: View, realm: Realm): number {
  const { experience } = view.realm.get(realm);
  let level = 1;
  while (level < MAX_HERO_LEVEL && experience >= experienceFor(level + 1)) level++;
  return level;
}

/** Every enemy hero who saw a unit fall gains its price in experience. */
export function rewardWitnesses(world: World, fallen: Entity): void {
  const { body, unit } = world;
  for (const realm of world.query('realm')) {
    const record = world.realm.get(realm);
    const { hero } = record;
    if (!isAlive(world, hero) || unit.team[hero] === unit.team[fallen]) continue;
    if (distanceTo(world, hero, body.x[fallen], body.y[fallen]) > WITNESS_TILES) continue;
    const before = heroLevel(world, realm);
    record.experience += Math.round(worthOf(world, kindOf(world, fallen)));
    const level = heroLevel(world, realm);
    if (level === before) continue;
    refreshStats(world, hero);
    world.emit('levelled', { realm, level, x: body.x[hero], y: body.y[hero] });
  }
}
