import { type Entity, math, NONE } from 'tickwork/sim';
import { TICK_RATE, ticksIn } from '../limits.ts';
import type { World } from '../schema.ts';
import type { Atlas } from './atlas.ts';
import type { Skill } from './skills.ts';

/** A bot looks about and decides once in this many ticks, and they take turns. Hands and legs move on every tick. */
export const TURN_TICKS = 6;
export const TURN_SECONDS = TURN_TICKS / TICK_RATE;

/** One bot, for one tick. It holds no memory: that is all in `world.mind`. */
export interface Bot {
  readonly world: World;
  readonly me: Entity;
  readonly skill: Skill;
  readonly atlas: Atlas;
}

/** The yaw that looks along this step on the level. */
export const yawAlong = (dx: number, dz: number): number => math.atan2(-dx, -dz);

/** On the level. */
export const metresTo = ({ world: { pose }, me }: Bot, x: number, z: number): number =>
  math.hypot(x - pose.x[me], z - pose.z[me]);

export const metresToClue = (bot: Bot): number =>
  metresTo(bot, bot.world.mind.clueX[bot.me], bot.world.mind.clueZ[bot.me]);

export const secondsSinceClue = ({ world, me }: Bot): number =>
  (world.tick - world.mind.clueTick[me]) / TICK_RATE;

/** A tick that is between so many seconds away. */
export const tickIn = ({ world }: Bot, least: number, most = least): number =>
  world.tick + ticksIn(world.random.range(least, most));

/** The enemy that it sees and has had time to react to, or `NONE`. */
export function foeOf({ world: { mind, tick }, me }: Bot): Entity {
  return mind.isInSight[me] && tick >= mind.readyTick[me] ? mind.target.get(me) : NONE;
}
