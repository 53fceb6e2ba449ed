import { type Entity, math, NONE } from 'tickwork/sim';
import { weaponField } from '../../data/weapons.ts';
import { levelOf } from '../levels/catalogue.ts';
import { Footing, type Input, type World } from '../schema.ts';
import { aim, lookOut } from './aim.ts';
import { atlasOf } from './atlas.ts';
import { type Bot, foeOf, metresToClue, secondsSinceClue, TURN_TICKS } from './bot.ts';
import { chooseWeapon, pickFavourite, squeeze, wantsReload, wantsSights } from './gunnery.ts';
import { checkHeadway, isCommitted, metresToWay, moveLegs } from './legs.ts';
import { Pace, Task } from './memory.ts';
import { ARRIVAL_METRES, dodge, followRoute } from './route.ts';
import { look } from './senses.ts';
import { SKILLS, type Skill } from './skills.ts';
import { decide, roam } from './tactics.ts';

/** It sprints only while its last sign of an enemy is further off than this, or older. */
const CALM = { metres: 18, seconds: 3 } as const;
const LONG_AGO_TICK = -1_000_000;

/** A bot's input for this tick. That is all the hold that it has on the world. */
export const think = (world: World, soldier: Entity): Partial<Input> =>
  thinkWith(SKILLS[world.options.botLevel], world, soldier);

export function thinkWith(skill: Skill, world: World, me: Entity): Partial<Input> {
  const { mind, life, options } = world;
  if (options.bots === 'standing' || !world.pose.isAlive[me]) return { yaw: life.spawnYaw[me] };
  const bot: Bot = { world, me, skill, atlas: atlasOf(levelOf(world)) };
  if (mind.life[me] !== life.number[me]) wake(bot);

  const isTurn = (world.tick + me) % TURN_TICKS === 0;
  if (isTurn && options.bots === 'fighting') look(bot);
  const needsWay = !isCommitted(bot) && mind.pace[me] === Pace.walk && metresToWay(bot) < ARRIVAL_METRES;
  if (isTurn || needsWay) plan(bot, isTurn);
  return act(bot);
}

/** Forgets its last life. */
function wake(bot: Bot): void {
  const { world, me } = bot;
  const yaw = world.life.spawnYaw[me];
  world.add(me, 'mind', {
    life: world.life.number[me],
    target: NONE,
    isInSight: false,
    isClueFresh: false,
    clueTick: LONG_AGO_TICK,
    woundTick: LONG_AGO_TICK,
    post: NONE,
    pace: 'stand',
    boldUntilTick: 0,
    yaw,
    gazeYaw: yaw,
    pitch: 0,
    gazePitch: 0,
    yawSpeed: 0,
    pitchSpeed: 0,
  });
  pickFavourite(bot);
  roam(bot);
}

function plan(bot: Bot, isTurn: boolean): void {
  const { world, me, atlas } = bot;
  const { mind, pose } = world;
  const here = atlas.graph.spotAt(pose.x[me], pose.y[me], pose.z[me]);
  if (isTurn) checkHeadway(bot, here);
  if (mind.pace[me] >= Pace.dodge || pose.footing[me] !== Footing.ground) return;
  if (!here) {
    // It has been pushed off the graph, and blunders about until it is on it again.
    mind.gazeYaw[me] = world.random.range(-math.PI, math.PI);
    dodge(bot, mind.gazeYaw[me], 0.5);
    return;
  }
  if (isTurn) {
    decide(bot, here);
    chooseWeapon(bot);
  }
  const ahead = followRoute(bot, here);
  // Until it has reacted to someone who has come into view, it does not turn to them.
  if (!mind.isInSight[me]) lookOut(bot, ahead);
}

function act(bot: Bot): Partial<Input> {
  const { world, me } = bot;
  const { mind } = world;
  const foe = foeOf(bot);
  const offAngle = aim(bot, foe);
  const input: Partial<Input> = {
    yaw: mind.yaw[me],
    pitch: mind.pitch[me],
    weapon: weaponField.names[mind.weapon[me]],
    fire: squeeze(bot, foe, offAngle),
    sights: wantsSights(bot),
    reload: wantsReload(bot),
    sprint: mind.pace[me] === Pace.walk && isInAHurry(bot),
    forward: 0,
    right: 0,
    jump: false,
    crouch: false,
  };
  moveLegs(bot, input);
  return input;
}

function isInAHurry(bot: Bot): boolean {
  const task = bot.world.mind.task[bot.me];
  const isCalm = secondsSinceClue(bot) > CALM.seconds || metresToClue(bot) > CALM.metres;
  return task === Task.hide || (task === Task.roam && isCalm);
}
