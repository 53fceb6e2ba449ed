// The behaviours that abilities are made of.
import { type Entity, NONE } from 'tickwork/sim';
import { KINDS } from '../../data/catalogue.ts';
import type { Effect } from '../../data/types.ts';
import { harm, heal, restoreWard } from '../combat/harm.ts';
import { earn } from '../economy/costs.ts';
import { ticksOf } from '../limits.ts';
import { reachablePlaceNear } from '../map/footing.ts';
import type { Realm, World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { isAlive, kindOf, shareOfPrice } from '../units/kinds.ts';
import { spotOf } from '../units/reach.ts';
import { become, spawnNear } from '../units/spawn.ts';
import { relocate } from '../units/walk.ts';
import { giveBuff } from './buffs.ts';

/** One wave of an ability. */
export interface Use {
  readonly realm: Realm;
  /** `NONE` for a zone that has outlived its caster. */
  readonly user: Entity;
  readonly touched: readonly Entity[];
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** What its amounts are multiplied by. */
  readonly power: number;
}

export function applyEffect(world: World, effect: Effect, use: Use): void {
  const { user, realm, touched } = use;
  const amount = 'amount' in effect ? Math.round(effect.amount * use.power) : 0;
  switch (effect.does) {
    case 'damage':
      for (const unit of touched) harm(world, unit, amount, user, realm);
      return;
    case 'heal':
      for (const unit of touched) heal(world, unit, amount);
      return;
    case 'ward':
      for (const unit of touched) restoreWard(world, unit, amount);
      return;
    case 'buff':
      for (const unit of touched) giveBuff(world, unit, effect.buff, effect.seconds);
      return;
    case 'bounty':
      for (const unit of touched) payBounty(world, realm, unit, effect.share);
      return;
    case 'summon':
      for (let made = 0; made < effect.count; made++)
        summon(world, use, effect.unit, effect.seconds * use.power);
      return;
    case 'morph':
      if (isAlive(world, user)) become(world, user, KINDS.named(effect.unit));
      return;
    case 'leap':
      if (isAlive(world, user)) leap(world, user, use.x, use.y);
  }
}

function payBounty(world: World, realm: Realm, unit: Entity, share: number): void {
  const kind = kindOf(world, unit);
  const part = share * shareOfPrice(world, kind);
  earn(world, realm, Math.round(kind.gold * part), Math.round(kind.wood * part));
}

function summon(world: World, { realm, x, y, radius }: Use, name: string, seconds: number): void {
  const unit = spawnNear(world, realm, KINDS.named(name), x, y, radius / 2);
  if (unit !== NONE) world.add(unit, 'summoned', { endTick: world.tick + ticksOf(seconds) });
}

/** It lands only where it could have walked, so that it is never stranded. */
function leap(world: World, unit: Entity, x: number, y: number): void {
  relocate(world, unit, reachablePlaceNear(world, kindOf(world, unit).radius, spotOf(world, unit), x, y));
  surroundingsOf(world).crowd.stop(unit);
}
