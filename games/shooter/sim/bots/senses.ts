import { type Entity, math, NONE } from 'tickwork/sim';
import { TICK_RATE } from '../limits.ts';
import { areEnemies } from '../match/teams.ts';
import type { World } from '../schema.ts';
import { sees } from '../senses/contact.ts';
import { eyeHeightAt } from '../skeleton.ts';
import { DEGREE } from '../weapons/spread.ts';
import { flick, judgeTarget } from './aim.ts';
import { type Bot, metresTo, secondsSinceClue, tickIn, yawAlong } from './bot.ts';

const HALF_VIEW = 55 * DEGREE;
/** From the eyes down to the belly. */
const TRUNK_METRES = 0.6;
/** An enemy who shows again within this long is expected, and the reaction takes half the time. */
const EXPECTED_SECONDS = 1.5;
/** It leaves its target only for an enemy at less than this share of the distance. */
const LOYALTY = 0.5;
/** An ear is off by up to this share of the distance, and a sound holds its attention for this long. */
const HEARING = { error: 0.2, holdTicks: TICK_RATE } as const;

/** Finds the nearest enemy who is in its field of view and not behind anything. */
export function look(bot: Bot): void {
  const { world, me } = bot;
  const { mind, pose } = world;
  const known = mind.target.get(me);
  let target = NONE;
  let least = Infinity;
  for (const other of world.query('pose')) {
    if (!pose.isAlive[other] || !areEnemies(world, me, other) || !sees(world, world.owner(me), other))
      continue;
    const metres = metresTo(bot, pose.x[other], pose.z[other]) * (other === known ? LOYALTY : 1);
    if (metres >= least || angleOff(bot, other) > HALF_VIEW) continue;
    const height = exposedHeight(bot, other);
    if (height === 0) continue;
    mind.aimHeight[me] = height;
    target = other;
    least = metres;
  }
  if (target !== NONE) {
    if (target !== known || !mind.isInSight[me]) notice(bot, target);
    judgeTarget(bot, target);
    leaveClue(world, me, pose.x[target], pose.y[target], pose.z[target]);
  }
  mind.isInSight[me] = target === NONE ? 0 : 1;
}

/** A bot learns of an enemy's noise as vaguely as a person does. It attends to the nearest. */
export function overhear(world: World, me: Entity, source: Entity, metres: number): void {
  const { mind, pose, random } = world;
  if (world.options.bots !== 'fighting' || mind.isInSight[me] || !areEnemies(world, me, source)) return;
  const isHeld = world.tick < mind.clueTick[me] + HEARING.holdTicks;
  const heldMetres = math.hypot(mind.clueX[me] - pose.x[me], mind.clueZ[me] - pose.z[me]);
  if (isHeld && metres > heldMetres * LOYALTY) return;
  const error = HEARING.error * metres;
  const x = pose.x[source] + random.range(-error, error);
  const z = pose.z[source] + random.range(-error, error);
  leaveClue(world, me, x, pose.y[source], z);
  mind.isClueFresh[me] = 1;
}

/** A wound shows which way it came from, as a person's screen does. */
export function feelWound(world: World, me: Entity, shooter: Entity): void {
  const { mind, pose } = world;
  mind.woundTick[me] = world.tick;
  if (mind.isInSight[me]) return;
  leaveClue(world, me, pose.x[shooter], pose.y[shooter], pose.z[shooter]);
  mind.isClueFresh[me] = 1;
}

function leaveClue({ mind, tick }: World, me: Entity, x: number, y: number, z: number): void {
  mind.clueX[me] = x;
  mind.clueY[me] = y;
  mind.clueZ[me] = z;
  mind.clueTick[me] = tick;
}

const angleOff = ({ world: { pose, mind }, me }: Bot, other: Entity): number =>
  Math.abs(math.wrapAngle(yawAlong(pose.x[other] - pose.x[me], pose.z[other] - pose.z[me]) - mind.yaw[me]));

/** How far above an enemy's feet to aim: where it likes to, or at the head if only that shows. 0 if neither does. */
function exposedHeight(bot: Bot, other: Entity): number {
  const head = eyeHeightAt(bot.world.pose.crouch[other]);
  const liked = head - TRUNK_METRES * (1 - bot.skill.ambition);
  if (canSee(bot, other, liked)) return liked;
  return canSee(bot, other, head) ? head : 0;
}

function canSee({ world: { pose }, me, atlas }: Bot, other: Entity, height: number): boolean {
  const { x, y, z, crouch } = pose;
  const eyeY = y[me] + eyeHeightAt(crouch[me]);
  return atlas.level.mesh.isClear(x[me], eyeY, z[me], x[other], y[other] + height, z[other]);
}

function notice(bot: Bot, target: Entity): void {
  const { world, me, skill } = bot;
  const { mind } = world;
  const isExpected = target === mind.target.get(me) && secondsSinceClue(bot) < EXPECTED_SECONDS;
  const outwards = angleOff(bot, target) / HALF_VIEW;
  const seconds = skill.reactionSeconds * (isExpected ? 0.5 : 1) * (1 + outwards / 2);
  mind.target.set(me, target);
  mind.readyTick[me] = tickIn(bot, 0.8 * seconds, 1.2 * seconds);
  flick(bot, outwards);
}
