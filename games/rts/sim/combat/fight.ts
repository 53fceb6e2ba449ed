import { type Entity, NONE } from 'tickwork/sim';
import { isTurn, WINDUP_TICKS } from '../limits.ts';
import { Action, type World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { isAlive } from '../units/kinds.ts';
import { face, gapBetween, walkTo } from '../units/reach.ts';
import { findFoe, isFairGame, isThreat, type Leash } from './foes.ts';

const LOOK_ROUND_TICKS = 8;

/** Closes with a foe, and swings when it is in range and the weapon is ready. */
export function fight(world: World, unit: Entity, foe: Entity): void {
  const { body, fighter, stats, tick } = world;
  if (fighter.strikeTick[unit] !== 0) return;
  const isMobile = world.mover.radius[unit] > 0;
  if (gapBetween(world, unit, foe) > stats.range[unit]) {
    if (isMobile) walkTo(world, unit, foe, stats.range[unit]);
    return;
  }
  if (isMobile) surroundingsOf(world).crowd.hold(unit);
  if (tick < fighter.readyTick[unit]) return;
  if (isMobile) face(world, unit, body.x[foe], body.y[foe]);
  fighter.strikeTick[unit] = tick + WINDUP_TICKS;
  world.unit.action[unit] = Action.attack;
  world.unit.actionTick[unit] = tick;
}

/** Fights whoever is about. Returns whether there is anyone. */
export function skirmish(world: World, unit: Entity, leash: Leash, wasFighting: boolean): boolean {
  const { fighter } = world;
  if (fighter.strikeTick[unit] !== 0) return true;
  let foe = fighter.foe.get(unit);
  const isLookingRound = isTurn(world.tick, unit, LOOK_ROUND_TICKS);
  // A foe is checked in full only now and then, or as a fight begins.
  const isChecking = isLookingRound || !wasFighting;
  const hasLostFoe = isChecking ? !isFairGame(world, unit, foe, leash) : !isAlive(world, foe);
  if (hasLostFoe) {
    if (foe === NONE && !isLookingRound && !wasFighting) return false;
    foe = findFoe(world, unit, leash);
    fighter.foe.set(unit, foe);
    if (foe === NONE) return false;
  } else if (isLookingRound && !isWorthKeeping(world, unit, foe)) {
    const better = findFoe(world, unit, leash);
    if (better !== NONE) foe = better;
    fighter.foe.set(unit, foe);
  }
  if (leash !== 'rooted' || gapBetween(world, unit, foe) <= world.stats.range[unit]) fight(world, unit, foe);
  return true;
}

function isWorthKeeping(world: World, unit: Entity, foe: Entity): boolean {
  return isThreat(world, foe) && gapBetween(world, unit, foe) <= world.stats.range[unit];
}
