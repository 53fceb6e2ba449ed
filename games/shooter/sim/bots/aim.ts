import type { Place } from 'tickwork/maps';
import { type Entity, math, NONE } from 'tickwork/sim';
import { weaponAt } from '../../data/weapons.ts';
import { MAX_PITCH, TICK_RATE } from '../limits.ts';
import { eyeHeightAt } from '../skeleton.ts';
import { DEGREE } from '../weapons/spread.ts';
import { type Bot, foeOf, metresToClue, secondsSinceClue, TURN_SECONDS, yawAlong } from './bot.ts';
import { Pace, Task } from './memory.ts';

/** A hand errs less up and down than from side to side. */
const PITCH_SHARE = 0.6;
/** A scope shrinks the tremor by a little less than it magnifies. */
const ZOOM_POWER = 0.8;
/** How much of a change in the target's motion it takes in on each turn. */
const DRIFT_UPTAKE = 0.45;
/** How much of a change in the recoil its pull follows on each tick. */
const PULL_UPTAKE = 0.15;
/** With nobody to shoot at, every bot turns like this. */
const EASE = { briskness: 9, damping: 0.85 } as const;
/** A noise within this distance, or a wound, turns its head for this long. */
const STARTLE = { metres: 12, seconds: 0.9 } as const;
/** It looks only part of the way up or down a climb. */
const SLOPE_SHARE = 0.3;

/** Starts on a new target with an error, which is larger for one that is further `outwards` in its view, 0 to 1. */
export function flick({ world: { mind, random }, me, skill }: Bot, outwards: number): void {
  const most = skill.flickDegrees * DEGREE * (0.6 + outwards);
  mind.errorYaw[me] = random.range(-most, most);
  mind.errorPitch[me] = random.range(-most, most) * PITCH_SHARE;
  mind.driftX[me] = 0;
  mind.driftZ[me] = 0;
}

/** Once a turn: the error settles towards a tremor, and it catches up on how the target moves. */
export function judgeTarget(bot: Bot, target: Entity): void {
  const { world, me, skill } = bot;
  const { mind, motion, random } = world;
  if (foeOf(bot) === NONE) return;
  const share = TURN_SECONDS / skill.settleSeconds;
  const zoom = math.lerp(1, weaponAt(world.gear.weapon[me]).sights.zoom, world.arms.sights[me]);
  // With kicks of this size, two in three errors end up within the tremor. Sights steady it.
  const kick = (skill.tremorDegrees * DEGREE * Math.sqrt(6 * share)) / math.pow(zoom, ZOOM_POWER);
  mind.errorYaw[me] += random.range(-kick, kick) - share * mind.errorYaw[me];
  mind.errorPitch[me] += random.range(-kick, kick) * PITCH_SHARE - share * mind.errorPitch[me];
  mind.driftX[me] = math.lerp(mind.driftX[me], motion.vx[target] - motion.vx[me], DRIFT_UPTAKE);
  mind.driftZ[me] = math.lerp(mind.driftZ[me], motion.vz[target] - motion.vz[me], DRIFT_UPTAKE);
}

/** With no foe, it looks where one was last known to be while that matters, and otherwise along its way. */
export function lookOut(bot: Bot, ahead: Place | undefined): void {
  const { world, me } = bot;
  const { mind, pose } = world;
  const task = mind.task[me];
  const metres = metresToClue(bot);
  const isAlarming = metres < STARTLE.metres || mind.woundTick[me] >= mind.clueTick[me];
  const isStartled = isAlarming && secondsSinceClue(bot) < STARTLE.seconds;
  const isWary = task === Task.hunt ? metres < STARTLE.metres : task !== Task.roam && task !== Task.watch;
  if ((isStartled || isWary) && metres > 1 && mind.pace[me] !== Pace.ladder)
    gazeAlong(bot, mind.clueX[me] - pose.x[me], mind.clueY[me] - pose.y[me], mind.clueZ[me] - pose.z[me]);
  else if (ahead)
    gazeAlong(bot, ahead.x - pose.x[me], (ahead.y - pose.y[me]) * SLOPE_SHARE, ahead.z - pose.z[me]);
}

/** Sets where it wants to look, by the step from its eyes. */
function gazeAlong({ world: { mind }, me }: Bot, dx: number, dy: number, dz: number): void {
  mind.gazeYaw[me] = yawAlong(dx, dz);
  mind.gazePitch[me] = math.atan2(dy, math.hypot(dx, dz));
}

/** Moves the mouse for one tick. Returns the angle by which it believes that it is still off its foe. */
export function aim(bot: Bot, foe: Entity): number {
  const { world, me, skill } = bot;
  const { mind, arms } = world;
  if (foe !== NONE) track(bot, foe);
  mind.pullYaw[me] = math.lerp(mind.pullYaw[me], arms.recoilYaw[me] * skill.recoilControl, PULL_UPTAKE);
  mind.pullPitch[me] = math.lerp(mind.pullPitch[me], arms.recoilPitch[me] * skill.recoilControl, PULL_UPTAKE);
  const offYaw = math.wrapAngle(mind.gazeYaw[me] - mind.pullYaw[me] - mind.yaw[me]);
  const offPitch = mind.gazePitch[me] - mind.pullPitch[me] - mind.pitch[me];
  mind.yawSpeed[me] = spring(bot, foe, mind.yawSpeed[me], offYaw);
  mind.pitchSpeed[me] = spring(bot, foe, mind.pitchSpeed[me], offPitch);
  mind.yaw[me] = math.wrapAngle(mind.yaw[me] + mind.yawSpeed[me] / TICK_RATE);
  mind.pitch[me] = math.clamp(mind.pitch[me] + mind.pitchSpeed[me] / TICK_RATE, -MAX_PITCH, MAX_PITCH);
  return math.hypot(offYaw, offPitch);
}

function track(bot: Bot, foe: Entity): void {
  const { world, me, skill } = bot;
  const { mind } = world;
  const { x, y, z, crouch } = world.pose;
  const lagSeconds = (2 * skill.damping) / skill.briskness;
  const leadSeconds = lagSeconds * skill.anticipation;
  gazeAlong(
    bot,
    x[foe] + mind.driftX[me] * leadSeconds - x[me],
    y[foe] + mind.aimHeight[me] - y[me] - eyeHeightAt(crouch[me]),
    z[foe] + mind.driftZ[me] * leadSeconds - z[me],
  );
  mind.gazeYaw[me] += mind.errorYaw[me];
  mind.gazePitch[me] += mind.errorPitch[me];
}

function spring({ skill }: Bot, foe: Entity, speed: number, off: number): number {
  const { briskness, damping } = foe === NONE ? EASE : skill;
  const most = skill.maxTurnDegreesPerSecond * DEGREE;
  return math.clamp(speed + (briskness * (briskness * off - 2 * damping * speed)) / TICK_RATE, -most, most);
}
