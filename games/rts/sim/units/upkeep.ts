import { type Entity, NONE } from 'tickwork/sim';
import { harm, heal, restoreWard } from '../combat/harm.ts';
import { TICK_RATE, ticksOf } from '../limits.ts';
import { trigger } from '../magic/invoke.ts';
import type { World } from '../schema.ts';
import { perish } from './death.ts';
import { isAlive, kindOf } from './kinds.ts';

const WARD_DELAY_TICKS = ticksOf(6);
const WARD_SHARE_A_SECOND = 0.12;
const MANA_A_SECOND = 2;

/** What happens to each unit once a second. Units take turns by id, so that every tick has its share. */
export function upkeep(world: World): void {
  const capacity = world.unit.health.length;
  for (let unit = world.tick % TICK_RATE; unit < capacity; unit += TICK_RATE) {
    if (isAlive(world, unit)) passSecond(world, unit);
  }
}

function passSecond(world: World, unit: Entity): void {
  const { stats, caster, tick } = world;
  const endTick = world.summoned.endTick[unit];
  if (endTick !== 0 && tick >= endTick) {
    perish(world, unit);
    return;
  }
  trigger(world, 'pulse', unit, unit);
  caster.mana[unit] = Math.min(caster.mana[unit] + MANA_A_SECOND, kindOf(world, unit).mana);
  if (tick - world.unit.hurtTick[unit] >= WARD_DELAY_TICKS) {
    restoreWard(world, unit, Math.ceil(stats.maxWard[unit] * WARD_SHARE_A_SECOND));
  }
  const regeneration = stats.regeneration[unit];
  if (regeneration > 0) heal(world, unit, regeneration);
  else if (regeneration < 0) harm(world, unit, -regeneration, NONE, NONE);
}
