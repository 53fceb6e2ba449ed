import { asSent, type Entity, math } from 'tickwork/sim';
import { RECOIL_KEPT, WEAPONS, type Weapon, weaponAt, weaponField } from '../../data/weapons.ts';
import { TICK_RATE } from '../limits.ts';
import { armsFields, type Input, type World } from '../schema.ts';
import { aimFromCamera } from './camera.ts';
import { isBusy } from './handling.ts';
import { DEGREE, spreadOf } from './spread.ts';

/** A shot adds this to its weapon's cooldown, and each tick takes off its rounds a minute: whole numbers both. */
const TICKS_PER_MINUTE = 60 * TICK_RATE;
const KICK = armsFields.recoilPitch;
/** The share of each weapon's kick that returns in one tick. */
const RETURNS = weaponField.names.map(
  (name) => 1 - math.pow(0.5, 1 / (WEAPONS[name].recoilHalfLifeSeconds * TICK_RATE)),
);

/** Fires if it can. Each weapon cools by itself, in hand or not, so switching gains no shot. */
export function pullTrigger(world: World, soldier: Entity, input: Input): void {
  const { arms, cooldown } = world;
  const weapon = WEAPONS[input.weapon];
  const heat = cooldown[input.weapon];
  if (!input.fire) arms.isTriggerSpent[soldier] = 0;
  const isPulled = input.fire && !arms.isTriggerSpent[soldier];
  // A shot that is due part of the way through this tick fires now, and passes that part on to the next.
  if (isPulled && heat[soldier] < weapon.roundsPerMinute && !isBusy(world, soldier)) {
    heat[soldier] += TICKS_PER_MINUTE;
    fire(world, soldier, input);
    kick(world, soldier, weapon);
  }
  cool(cooldown.carbine, soldier, WEAPONS.carbine);
  cool(cooldown.shotgun, soldier, WEAPONS.shotgun);
  cool(cooldown.marksman, soldier, WEAPONS.marksman);
}

/** Lets the recoil return and the spread close. */
export function settleAim({ arms, gear }: World, soldier: Entity): void {
  const share = RETURNS[gear.weapon[soldier]];
  arms.recoilYaw[soldier] = settle(arms.recoilYaw[soldier], 0, share);
  arms.recoilPitch[soldier] = settle(arms.recoilPitch[soldier], arms.keptPitch[soldier], share);
  if (arms.bloom[soldier] === 0) return;
  const fade = weaponAt(gear.weapon[soldier]).spreadDegrees.fadePerSecond / TICK_RATE;
  arms.bloom[soldier] = asSent(armsFields.bloom, Math.max(arms.bloom[soldier] - fade, 0));
}

function cool(heat: Int32Array, soldier: Entity, { roundsPerMinute }: Weapon): void {
  heat[soldier] = Math.max(heat[soldier] - roundsPerMinute, 0);
}

/** What the shot hits is for the server's `traceShots` to say. */
function fire(world: World, soldier: Entity, input: Input): void {
  const { deeds, arms, gear } = world;
  const spread = spreadOf(world, soldier);
  const seed = world.random.uint32() & 0xff;
  world.rounds[input.weapon][soldier]--;
  gear.isProtected[soldier] = 0;
  deeds.hasFired[soldier] = 1;
  deeds.weapon[soldier] = gear.weapon[soldier];
  deeds.spread[soldier] = spread;
  deeds.seed[soldier] = seed;
  deeds.seenTick[soldier] = input.seenTick;
  aimFromCamera(world, soldier, input);
  world.emit('shot', {
    shooter: soldier,
    weapon: input.weapon,
    yaw: input.yaw + arms.recoilYaw[soldier],
    pitch: input.pitch + arms.recoilPitch[soldier],
    spread,
    seed,
  });
}

function kick({ arms, random }: World, soldier: Entity, weapon: Weapon): void {
  const { up, sideways } = weapon.recoilDegrees;
  const { perShot, maxBloom } = weapon.spreadDegrees;
  arms.recoilYaw[soldier] = asSent(KICK, arms.recoilYaw[soldier] + random.range(-1, 1) * sideways * DEGREE);
  arms.recoilPitch[soldier] = asSent(KICK, arms.recoilPitch[soldier] + up * DEGREE);
  arms.keptPitch[soldier] = asSent(KICK, arms.keptPitch[soldier] + RECOIL_KEPT * up * DEGREE);
  arms.bloom[soldier] = asSent(armsFields.bloom, Math.min(arms.bloom[soldier] + perShot, maxBloom));
  arms.isTriggerSpent[soldier] = weapon.isAutomatic ? 0 : 1;
}

/** It moves by at least a step, or rounding would leave it short for ever. */
function settle(angle: number, rest: number, share: number): number {
  const gap = rest - angle;
  return gap === 0
    ? angle
    : asSent(KICK, angle + Math.sign(gap) * Math.max(Math.abs(gap) * share, KICK.step));
}
