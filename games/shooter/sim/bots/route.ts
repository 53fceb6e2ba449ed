import type { Link, Place, Spot } from 'tickwork/maps';
import { math, NONE } from 'tickwork/sim';
import { SPEEDS } from '../../data/soldier.ts';
import { Footing } from '../schema.ts';
import { type Bot, metresTo, tickIn, yawAlong } from './bot.ts';
import { Pace } from './memory.ts';
import { stepAlong } from './places.ts';

/** It is at a point when it is this near. */
export const ARRIVAL_METRES = 0.3;
/** Across open floor it makes straight for a spot this many links on, and it looks further still. */
const STRAIGHT_LINKS = 3;
const LOOK_LINKS = 5;
const LEAP_SECONDS = 1.5;
const DODGE_METRES = 1;
const WAIT_SECONDS = 0.7;
/** A climber within this distance is on the same ladder. */
const LADDER_METRES = 2.5;

/** Sets the next point to make for on the way to its goal. Returns the place along the way to look at, if any. */
export function followRoute(bot: Bot, here: Spot): Place | undefined {
  const { world, me, atlas } = bot;
  const { mind } = world;
  mind.pace[me] = Pace.stand;
  if (mind.goal[me] === NONE) return undefined;
  const goal = atlas.graph.spots[mind.goal[me]];
  const link = atlas.graph.nextLink(here, goal);
  if (!link && here !== goal) {
    giveUp(bot);
    return undefined;
  }
  if (link?.kind === 'walk') return walkOn(bot, here, link.to, goal);

  if (link?.kind === 'ladder' && isOpposed(bot, here, link)) giveWay(bot, here, link);
  else if (metresTo(bot, here.x, here.z) > ARRIVAL_METRES) makeFor(bot, Pace.walk, here);
  else if (link) cross(bot, here, link);
  return link?.to;
}

/** Has it choose another goal on its next turn. */
export function giveUp({ world: { mind, tick }, me }: Bot): void {
  mind.taskEndTick[me] = tick;
  mind.post[me] = NONE;
}

/** Gets out of the way, in about this direction, for a moment. Given the spot that it is on, it keeps to the floor. */
export function dodge(bot: Bot, yaw: number, seconds: number, here?: Spot): void {
  const { world, me } = bot;
  const { x, y, z } = world.pose;
  const dx = -math.sin(yaw) * DODGE_METRES;
  const dz = -math.cos(yaw) * DODGE_METRES;
  let way = here;
  while (way && metresTo(bot, way.x, way.z) < DODGE_METRES) {
    const next = stepAlong(way, dx, dz);
    if (!next) break;
    way = next;
  }
  makeFor(bot, Pace.dodge, way ?? { x: x[me] + dx, y: y[me], z: z[me] + dz });
  world.mind.paceEndTick[me] = tickIn(bot, seconds);
}

function makeFor({ world: { mind }, me }: Bot, pace: number, { x, y, z }: Place): void {
  mind.pace[me] = pace;
  mind.wayX[me] = x;
  mind.wayY[me] = y;
  mind.wayZ[me] = z;
}

function walkOn(bot: Bot, here: Spot, next: Spot, goal: Spot): Spot {
  let way = next;
  let ahead = next;
  let isStraight = here.isOpen;
  for (let count = 1; count < LOOK_LINKS; count++) {
    const link = bot.atlas.graph.nextLink(ahead, goal);
    if (link?.kind !== 'walk') break;
    isStraight &&= ahead.isOpen && count < STRAIGHT_LINKS;
    ahead = link.to;
    if (isStraight) way = ahead;
  }
  makeFor(bot, Pace.walk, way);
  return ahead;
}

function cross(bot: Bot, from: Spot, { to, kind }: Link): void {
  const isLadder = kind === 'ladder';
  // A ladder's ends are almost above each other, so it steers for a point beyond, or it would dither on the rungs.
  makeFor(bot, Pace[kind], isLadder ? { x: 2 * to.x - from.x, y: to.y, z: 2 * to.z - from.z } : to);
  const climbSeconds = isLadder ? Math.abs(to.y - from.y) / SPEEDS.climb : 0;
  bot.world.mind.paceEndTick[bot.me] = tickIn(bot, LEAP_SECONDS + 1.5 * climbSeconds);
}

/** Whether someone is on this ladder, or stepping onto it, who is not going its way. */
function isOpposed(bot: Bot, here: Spot, { to }: Link): boolean {
  const { world, me } = bot;
  const { pose, motion, mind } = world;
  return world.query('pose').some((other) => {
    if (other === me || !pose.isAlive[other] || metresTo(bot, pose.x[other], pose.z[other]) > LADDER_METRES)
      return false;
    if (world.seat(world.owner(other)) === 'bot')
      return mind.pace[other] === Pace.ladder && Math.abs(mind.wayY[other] - here.y) < 1;
    return pose.footing[other] === Footing.ladder && motion.vy[other] * (to.y - here.y) < 0;
  });
}

/** Stands back and to its right, to let them off. */
function giveWay(bot: Bot, here: Spot, { to }: Link): void {
  dodge(bot, yawAlong(here.x - to.x, here.z - to.z) + math.PI / 4, WAIT_SECONDS, here);
}
