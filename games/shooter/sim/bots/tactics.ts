import type { Spot } from 'tickwork/maps';
import { NONE } from 'tickwork/sim';
import { BODY } from '../../data/soldier.ts';
import { weaponAt } from '../../data/weapons.ts';
import { ticksIn } from '../limits.ts';
import { isBusy } from '../weapons/handling.ts';
import { type Bot, foeOf, metresToClue, secondsSinceClue, TURN_TICKS, tickIn } from './bot.ts';
import { bestRangeOf, roundsLeft } from './gunnery.ts';
import { Task } from './memory.ts';
import { choosePost, chooseView, findCover, stepAlong } from './places.ts';

/** How long it keeps to each task at most, in seconds: a number between these two. */
const PATIENCE = {
  roam: [25, 30],
  watch: [0.6, 1.8],
  hunt: [3, 5],
  fight: [0, 0],
  hide: [1.6, 2.4],
  peek: [1.5, 2.2],
} as const;
/** It always goes to see about a noise that is nearer than the first, and never about one beyond the second. */
const CURIOSITY_METRES = [8, 22] as const;
const HURT_HEALTH = 0.5 * BODY.health;
const LOW_ROUNDS = 0.15;
/** It holds its aim for this long where an enemy has just gone out of sight. */
const LINGER_SECONDS = 0.5;
const BOLD_SECONDS = 5;
const TOO_CLOSE_METRES = 2;
const CROUCH = { fromMetres: 12, chance: 0.25 } as const;
const AIM_TICKS = ticksIn(0.3);

/**
 * Decides where to be. A bot roams from post to post and watches at each, hunts what it hears, and fights what it sees.
 * Hurt or empty, it hides and then peeks. When an enemy slips away, it hunts that.
 */
export function decide(bot: Bot, here: Spot): void {
  const { world, me } = bot;
  const { mind } = world;
  const isWounded = world.tick - mind.woundTick[me] <= TURN_TICKS;
  const hasArrived = mind.goal[me] === here.index;
  const isOverdue = world.tick >= mind.taskEndTick[me];

  if (mind.task[me] === Task.hide) hide(bot, hasArrived, isOverdue);
  else if (needsCover(bot, isWounded) && takeCover(bot, here)) return;
  else if (foeOf(bot) !== NONE) fight(bot, here);
  else if (mind.task[me] === Task.fight) loseSight(bot);
  else if (mind.isClueFresh[me] && (isWounded || isCurious(bot))) hunt(bot);
  else if (mind.task[me] === Task.peek) {
    if (isOverdue) hunt(bot);
  } else if (mind.task[me] === Task.watch) {
    if (isOverdue) roam(bot);
  } else if (hasArrived) watch(bot, here);
  else if (isOverdue) roam(bot);
  mind.isClueFresh[me] = 0;
}

/** Goes on to the post that it was making for, or else to a new one. */
export function roam(bot: Bot): void {
  const { world, me } = bot;
  const { mind } = world;
  if (mind.post[me] === NONE || mind.task[me] === Task.roam) mind.post[me] = choosePost(bot).index;
  begin(bot, 'roam', mind.post[me]);
}

function begin(bot: Bot, task: keyof typeof Task, goal: number): void {
  const { mind } = bot.world;
  mind.task[bot.me] = Task[task];
  mind.taskEndTick[bot.me] = tickIn(bot, PATIENCE[task][0], PATIENCE[task][1]);
  mind.goal[bot.me] = goal;
  mind.isCrouching[bot.me] = 0;
}

function watch(bot: Bot, here: Spot): void {
  const { mind } = bot.world;
  if (here.index === mind.post[bot.me]) mind.post[bot.me] = NONE;
  begin(bot, 'watch', NONE);
  mind.gazeYaw[bot.me] = chooseView(bot);
  mind.gazePitch[bot.me] = 0;
}

function isCurious(bot: Bot): boolean {
  const { world, me } = bot;
  return world.mind.task[me] !== Task.peek && metresToClue(bot) < world.random.range(...CURIOSITY_METRES);
}

function hunt(bot: Bot): void {
  const { world, me, atlas } = bot;
  const { clueX, clueY, clueZ, task, goal } = world.mind;
  // Each noise would send it somewhere a little different, so it keeps to a goal that is near enough.
  const sought = task[me] === Task.hunt ? atlas.graph.spots[goal[me]] : undefined;
  if (sought && Math.abs(sought.x - clueX[me]) + Math.abs(sought.z - clueZ[me]) < metresToClue(bot)) return;
  const spot = atlas.graph.spotAt(clueX[me], clueY[me], clueZ[me]);
  if (spot) begin(bot, 'hunt', spot.index);
  else if (task[me] !== Task.roam && task[me] !== Task.hunt) roam(bot);
}

function loseSight(bot: Bot): void {
  const { world, me } = bot;
  const target = world.mind.target.get(me);
  if (world.mind.isInSight[me]) return;
  if (target === NONE || !world.pose.isAlive[target]) roam(bot);
  else if (secondsSinceClue(bot) > LINGER_SECONDS || world.mind.isClueFresh[me]) hunt(bot);
  else world.mind.isCrouching[me] = 0;
}

/** Closes to its weapon's range, backs off to reload, and strafes meanwhile. */
function fight(bot: Bot, here: Spot): void {
  const { world, me, atlas } = bot;
  const { mind, pose } = world;
  if (mind.task[me] !== Task.fight) begin(bot, 'fight', NONE);
  if (world.tick >= mind.strafeEndTick[me]) changeStance(bot);
  mind.goal[me] = NONE;
  if (isLiningUp(bot)) return;

  const metres = metresToClue(bot);
  const isFar = metres > 1.3 * bestRangeOf(bot) && !mind.isCrouching[me];
  const backsOff = metres < TOO_CLOSE_METRES || isBusy(world, me);
  const forward = backsOff ? -1 : Number(isFar);
  const right = mind.strafe[me];
  const dx = mind.clueX[me] - pose.x[me];
  const dz = mind.clueZ[me] - pose.z[me];
  let step = stepAlong(here, forward * dx - right * dz, forward * dz + right * dx);
  if (!step) mind.strafe[me] = -right;
  if (forward > 0) step ??= atlas.graph.spotAt(mind.clueX[me], mind.clueY[me], mind.clueZ[me]);
  if (step) mind.goal[me] = step.index;
}

/** Strafes the other way, crouches or just stands, for a moment. */
function changeStance(bot: Bot): void {
  const { world, me, skill } = bot;
  const { mind, random } = world;
  const isNimble = random.chance(skill.footwork);
  const crouches = isNimble && metresToClue(bot) > CROUCH.fromMetres && random.chance(CROUCH.chance);
  mind.strafe[me] = isNimble && !crouches ? -mind.strafe[me] || random.pick([-1, 1]) : 0;
  mind.isCrouching[me] = crouches ? 1 : 0;
  mind.strafeEndTick[me] = tickIn(bot, 0.35, 0.9);
}

/** A scope is useless on the move, so with one it steps only between shots. */
function isLiningUp({ world, me }: Bot): boolean {
  const isScoped = weaponAt(world.gear.weapon[me]).sights.isScope && !isBusy(world, me);
  return isScoped && world.tick + AIM_TICKS > world.mind.nextBurstTick[me];
}

function needsCover(bot: Bot, isWounded: boolean): boolean {
  const { world, me } = bot;
  const isEmpty = world.mind.task[me] === Task.fight && roundsLeft(bot) < LOW_ROUNDS;
  const isHurt = isWounded && world.life.health[me] < HURT_HEALTH;
  return (isEmpty || isHurt) && world.tick >= world.mind.boldUntilTick[me];
}

function takeCover(bot: Bot, here: Spot): boolean {
  const { world, me, skill } = bot;
  world.mind.boldUntilTick[me] = tickIn(bot, BOLD_SECONDS);
  const cover = world.random.chance(skill.caution) ? findCover(bot, here) : undefined;
  if (!cover) return false;
  world.mind.peekSpot[me] = here.index;
  begin(bot, 'hide', cover.index);
  return true;
}

function hide(bot: Bot, hasArrived: boolean, isOverdue: boolean): void {
  const { world, me } = bot;
  const { mind } = world;
  const isFound = hasArrived && world.pose.crouch[me] === 1 && foeOf(bot) !== NONE;
  mind.isCrouching[me] = hasArrived ? 1 : 0;
  if (isFound || (isOverdue && !isBusy(world, me))) begin(bot, 'peek', mind.peekSpot[me]);
}
