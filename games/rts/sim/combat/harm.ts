import { type Entity, NONE } from 'tickwork/sim';
import { ticksOf } from '../limits.ts';
import type { Realm, World } from '../schema.ts';
import { slay } from '../units/death.ts';
import { isAlive, kindOf } from '../units/kinds.ts';

const ALARM_EVERY_TICKS = ticksOf(12);
/** A unit that was hurt this lately has had its chance to raise the alarm. */
const STILL_FIGHTING_TICKS = ticksOf(3);

/** Takes ward and then health, whatever the armour. `attacker` and its realm may each be `NONE`. */
export function harm(world: World, victim: Entity, amount: number, attacker: Entity, realm: Realm): void {
  if (!isAlive(world, victim)) return;
  const { unit, tick } = world;
  if (tick - unit.hurtTick[victim] > STILL_FIGHTING_TICKS) raiseAlarm(world, victim);
  unit.hurtTick[victim] = tick;
  const absorbed = Math.min(amount, unit.ward[victim]);
  unit.ward[victim] -= absorbed;
  if (amount - absorbed >= unit.health[victim]) slay(world, victim, attacker, realm);
  else unit.health[victim] -= amount - absorbed;
  if (isAlive(world, attacker)) provoke(world, victim, attacker);
}

export function heal(world: World, unit: Entity, amount: number): void {
  const { health } = world.unit;
  if (health[unit] > 0) health[unit] = Math.min(health[unit] + amount, world.stats.maxHealth[unit]);
}

export function restoreWard(world: World, unit: Entity, amount: number): void {
  const { ward } = world.unit;
  ward[unit] = Math.min(ward[unit] + amount, world.stats.maxWard[unit]);
}

/** One that is shot from beyond its notice turns on the shooter, if its orders let it fight at all. */
function provoke(world: World, victim: Entity, attacker: Entity): void {
  const { foe } = world.fighter;
  if (kindOf(world, victim).weapon && foe.get(victim) === NONE) foe.set(victim, attacker);
}

function raiseAlarm(world: World, victim: Entity): void {
  const { body, tick } = world;
  const realm = world.unit.realm[victim];
  const record = world.realm.get(realm);
  if (tick < record.alarmTick) return;
  record.alarmTick = tick + ALARM_EVERY_TICKS;
  world.emit('alarm', { realm, kind: kindOf(world, victim).name, x: body.x[victim], y: body.y[victim] });
}
