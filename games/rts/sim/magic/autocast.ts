// Spells that casters use without being told.
import { type Entity, NONE } from 'tickwork/sim';
import { BUFFS } from '../../data/catalogue.ts';
import type { Ability, Effect } from '../../data/types.ts';
import { isThreat } from '../combat/foes.ts';
import { isTurn } from '../limits.ts';
import { Action, Order, type World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { isAlive, TRIGGERED } from '../units/kinds.ts';
import { hasBuff } from './buffs.ts';
import { cast, gesture, isValidTarget, whyNotCast } from './casting.ts';
import { teamsFor } from './invoke.ts';

const PERIOD_TICKS = 10;

export function autocast(world: World): void {
  const { body, order, unit, tick } = world;
  for (const caster of world.query('caster')) {
    if (!isTurn(tick, caster, PERIOD_TICKS) || !isAlive(world, caster) || world.stats.isStunned[caster])
      continue;
    if (order.kind[caster] === Order.move || order.kind[caster] === Order.cast) continue;
    for (const ability of TRIGGERED.cast[unit.kind[caster]]) {
      if (!ability.isAutomatic || whyNotCast(world, caster, ability)) continue;
      const target = chooseTarget(world, caster, ability);
      if (target === NONE) continue;
      gesture(world, caster, body.x[target], body.y[target]);
      cast(world, caster, ability, target, body.x[target], body.y[target]);
    }
  }
}

function chooseTarget(world: World, caster: Entity, ability: Ability): Entity {
  const { body } = world;
  const helps = (target: Entity): boolean =>
    ability.effects.some((effect) => isUseful(world, effect, target));
  if (ability.aim === 'self') return helps(caster) ? caster : NONE;
  const team = world.unit.team[caster];
  const isWorthIt = (target: Entity): boolean => helps(target) && isValidTarget(world, team, ability, target);
  const { neighbours } = surroundingsOf(world);
  return neighbours.nearest(
    body.x[caster],
    body.y[caster],
    ability.range,
    teamsFor(ability, team),
    isWorthIt,
  );
}

function isUseful(world: World, effect: Effect, target: Entity): boolean {
  const { unit, stats } = world;
  const isFighting = unit.action[target] === Action.attack;
  switch (effect.does) {
    case 'heal':
      return stats.maxHealth[target] - unit.health[target] >= effect.amount / 2;
    case 'ward':
      return stats.maxWard[target] - unit.ward[target] >= effect.amount / 2;
    case 'buff': {
      const isWanted = BUFFS.named(effect.buff).isHarmful ? isThreat(world, target) : isFighting;
      return isWanted && !hasBuff(world, target, effect.buff);
    }
    default:
      return isFighting;
  }
}
