import { type Entity, math, NONE } from 'tickwork/sim';
import { weaponAt, weaponField } from '../../data/weapons.ts';
import { ticksIn } from '../limits.ts';
import { isBusy } from '../weapons/handling.ts';
import { DEGREE } from '../weapons/spread.ts';
import { type Bot, metresToClue, secondsSinceClue, tickIn } from './bot.ts';
import { Task } from './memory.ts';

const Arm = weaponField.index;

/** For each weapon: the ranges in metres at which a bot keeps it in hand, fights best, and starts to use the sights. */
const HABITS = {
  carbine: { nearest: 0, furthest: 38, best: 18, sightsFrom: 11 },
  shotgun: { nearest: 0, furthest: 12, best: 4, sightsFrom: Infinity },
  marksman: { nearest: 8, furthest: Infinity, best: 24, sightsFrom: 0 },
} as const;
/** The favourites that bots are dealt. */
const TASTES = [Arm.carbine, Arm.carbine, Arm.carbine, Arm.shotgun, Arm.marksman];
/** It fires once it believes that it is within this of where it means to aim. */
const TOLERANCE = { metres: 0.7, degrees: 1.5 } as const;
/** A burst lasts this long at 10 m, and is shorter further off. */
const BURST_SECONDS = 0.55;
/** In a lull, it tops up a magazine that has less than this share left. */
const TOP_UP = { share: 0.6, lullSeconds: 1 } as const;

const habitOf = (weapon: number) => HABITS[weaponField.names[weapon]];
const suits = (weapon: number, metres: number): boolean =>
  metres >= habitOf(weapon).nearest && metres <= habitOf(weapon).furthest;

export const bestRangeOf = ({ world, me }: Bot): number => habitOf(world.mind.weapon[me]).best;

/** The share of the magazine in hand that is left. */
export function roundsLeft({ world: { gear, rounds }, me }: Bot): number {
  return rounds[weaponField.names[gear.weapon[me]]][me] / weaponAt(gear.weapon[me]).magazine;
}

export function pickFavourite({ world: { mind, random }, me }: Bot): void {
  mind.favourite[me] = random.pick(TASTES);
  mind.weapon[me] = mind.favourite[me];
}

/** Drawing takes time, so it changes weapon only when the one in hand is wrong for the range, or in a lull. */
export function chooseWeapon(bot: Bot): void {
  const { world, me } = bot;
  const { mind } = world;
  const task = mind.task[me];
  if (task === Task.roam && !isBusy(world, me)) mind.weapon[me] = mind.favourite[me];
  const metres = metresToClue(bot);
  if ((task !== Task.fight && task !== Task.hunt) || suits(mind.weapon[me], metres)) return;
  if (metres < 1.5 * HABITS.shotgun.best) mind.weapon[me] = Arm.shotgun;
  else mind.weapon[me] = suits(Arm.carbine, 1.2 * metres) ? Arm.carbine : Arm.marksman;
}

export function wantsReload(bot: Bot): boolean {
  const { mind } = bot.world;
  if (mind.isInSight[bot.me]) return false;
  if (mind.task[bot.me] === Task.hide) return true;
  const isLull = mind.task[bot.me] !== Task.fight || secondsSinceClue(bot) > TOP_UP.lullSeconds;
  return isLull && roundsLeft(bot) < TOP_UP.share;
}

export function wantsSights(bot: Bot): boolean {
  const { world, me } = bot;
  const isPoised = world.mind.task[me] === Task.fight || world.mind.task[me] === Task.peek;
  return isPoised && metresToClue(bot) >= habitOf(world.gear.weapon[me]).sightsFrom;
}

/** Whether the trigger is down on this tick. `offAngle` is how far it believes that its aim is from the foe. */
export function squeeze(bot: Bot, foe: Entity, offAngle: number): boolean {
  const { world, me, skill } = bot;
  const { mind, gear, tick } = world;
  if (foe === NONE || !world.pose.isAlive[foe] || gear.isProtected[foe] || isBusy(world, me)) return false;
  if (tick < mind.burstEndTick[me]) return true;
  if (tick < mind.nextBurstTick[me]) return false;
  const weapon = weaponAt(gear.weapon[me]);
  const metres = Math.max(metresToClue(bot), 1);
  const isScoping = weapon.sights.isScope && wantsSights(bot) && world.arms.sights[me] < 1;
  if (isScoping || offAngle > TOLERANCE.metres / metres + TOLERANCE.degrees * DEGREE) return false;

  const burstSeconds = weapon.isAutomatic ? BURST_SECONDS * math.clamp(10 / metres, 0.4, 1.4) : 0;
  mind.burstEndTick[me] = tickIn(bot, 0.7 * burstSeconds, 1.3 * burstSeconds);
  const restSeconds = 60 / weapon.roundsPerMinute + skill.pauseSeconds * world.random.range(0.5, 1.2);
  mind.nextBurstTick[me] = mind.burstEndTick[me] + ticksIn(restSeconds);
  return true;
}
