import type { Spot } from 'tickwork/maps';
import { math } from 'tickwork/sim';
import { BODY } from '../../data/soldier.ts';
import { FULL_TILT, ticksIn } from '../limits.ts';
import { Footing, type Input } from '../schema.ts';
import { LEAP_TILT } from './atlas.ts';
import { type Bot, metresTo, yawAlong } from './bot.ts';
import { Pace } from './memory.ts';
import { ARRIVAL_METRES, dodge, giveUp } from './route.ts';

/** It is stuck if it wants to move and has not got this far in this long, and free again beyond a dodge's reach. */
const HEADWAY = { metres: 0.5, freeMetres: 2, ticks: ticksIn(0.6) } as const;
const DODGE_SECONDS = 0.3;
/** It starts to step round someone at this distance. */
const ELBOW_METRES = 1.6;

/** Whether it is in the middle of a dodge, a leap or a climb, and so not to be sent elsewhere. */
export function isCommitted(bot: Bot): boolean {
  const { world, me } = bot;
  const { mind, pose } = world;
  const pace = mind.pace[me];
  if (pace < Pace.dodge) return false;
  const isOnFloor = pose.footing[me] === Footing.ground && Math.abs(pose.y[me] - mind.wayY[me]) < BODY.radius;
  const isThere = pace === Pace.ladder || metresToWay(bot) < 2 * ARRIVAL_METRES;
  const isAcross = isOnFloor && isThere && pace !== Pace.dodge;
  if (!isAcross && world.tick < mind.paceEndTick[me]) return true;
  if (!isAcross && pace !== Pace.dodge) giveUp(bot);
  mind.pace[me] = Pace.walk;
  mind.wayX[me] = pose.x[me];
  mind.wayZ[me] = pose.z[me];
  return false;
}

export const metresToWay = (bot: Bot): number =>
  metresTo(bot, bot.world.mind.wayX[bot.me], bot.world.mind.wayZ[bot.me]);

/** When it gets nowhere it dodges aside. If that does not help, it hops too, and then goes somewhere else. */
export function checkHeadway(bot: Bot, here: Spot | undefined): void {
  const { world, me } = bot;
  const { mind, pose, random, tick } = world;
  const metres = math.hypot(
    pose.x[me] - mind.markX[me],
    pose.y[me] - mind.markY[me],
    pose.z[me] - mind.markZ[me],
  );
  const isMoving = metres > (mind.stuckCount[me] > 0 ? HEADWAY.freeMetres : HEADWAY.metres);
  if (isMoving || mind.pace[me] === Pace.stand) {
    mind.markX[me] = pose.x[me];
    mind.markY[me] = pose.y[me];
    mind.markZ[me] = pose.z[me];
    mind.markTick[me] = tick;
    mind.stuckCount[me] = 0;
  } else if (tick > mind.markTick[me] + HEADWAY.ticks && mind.pace[me] !== Pace.dodge) {
    const ahead = yawAlong(mind.wayX[me] - pose.x[me], mind.wayZ[me] - pose.z[me]);
    dodge(bot, ahead + math.PI + random.range(-2, 2), DODGE_SECONDS, here);
    mind.markTick[me] = mind.paceEndTick[me];
    if (++mind.stuckCount[me] > 1) giveUp(bot);
  }
}

/** Presses the keys that take it towards its way point, whichever way it faces. */
export function moveLegs(bot: Bot, input: Partial<Input>): void {
  const { world, me } = bot;
  const { mind, pose } = world;
  const pace = mind.pace[me];
  const isClimbing = pose.footing[me] === Footing.ladder;
  const letsGo = isClimbing && pace !== Pace.ladder;
  const hops = pace === Pace.jump || (pace === Pace.dodge && mind.stuckCount[me] > 1);
  // Held down, the key jumps once. Tapped, it also lets go of a ladder that it caught by accident.
  input.jump = letsGo ? world.tick % 2 === 0 : hops;
  input.crouch = mind.isCrouching[me] === 1 && pace < Pace.dodge;
  const metres = metresToWay(bot);
  if (pace === Pace.stand || metres <= (pace > Pace.dodge ? 0 : ARRIVAL_METRES / 3)) return;

  const dx = (mind.wayX[me] - pose.x[me]) / metres;
  const dz = (mind.wayZ[me] - pose.z[me]) / metres;
  const swerve = pace === Pace.walk ? swerveFor(bot, dx, dz) : 0;
  const tilt = FULL_TILT * (pace > Pace.dodge && !isClimbing ? LEAP_TILT : 1);
  const turn = yawAlong(dx - swerve * dz, dz + swerve * dx) - mind.yaw[me];
  input.forward = Math.round(tilt * math.cos(turn));
  input.right = Math.round(-tilt * math.sin(turn));
}

/** How hard to bear right, or if negative left, to pass those ahead. Two who meet head on both bear right. */
function swerveFor({ world, me }: Bot, dx: number, dz: number): number {
  const { x, y, z, isAlive } = world.pose;
  let swerve = 0;
  for (const other of world.query('pose')) {
    const ahead = (x[other] - x[me]) * dx + (z[other] - z[me]) * dz;
    if (ahead <= 0 || ahead > ELBOW_METRES || !isAlive[other]) continue;
    const right = (z[other] - z[me]) * dx - (x[other] - x[me]) * dz;
    if (Math.abs(right) > 2.2 * BODY.radius || Math.abs(y[other] - y[me]) > BODY.height) continue;
    swerve += (right > BODY.radius / 4 ? -1 : 1) * 1.5 * (1 - ahead / ELBOW_METRES);
  }
  return swerve;
}
