import { math, Simulation } from 'tickwork/sim';
import { expect, test } from 'vitest';
import { place, withoutBots } from '../../testing/scene.ts';
import game from '../game.ts';
import { levelOf } from '../levels/catalogue.ts';
import { TICK_RATE } from '../limits.ts';
import { Action } from '../schema.ts';
import { Task } from './memory.ts';
import { SKILLS } from './skills.ts';

const [NORTH, SOUTH] = [0, Math.PI];

/** On the range, a bot with a carbine keeps watch to the north, against a person who does only as `input` says. */
function duel([botX, botZ], [personX, personZ], { botLevel = 'hard', seed = 1 } = {}) {
  const shots = [];
  const simulation = new Simulation(withoutBots, {
    seed,
    options: { map: 'range', protectionSeconds: 0, botLevel },
    onEvent: ({ name, data }) => name === 'shot' && shots.push({ ...data, tick: simulation.tick }),
  });
  simulation.step({
    commands: [
      { type: 'join', player: 0 },
      { type: 'bot', player: 1 },
    ],
  });
  const { world } = simulation;
  const [person, bot] = [world.avatar(0), world.avatar(1)];
  place(world, bot, botX, 0, botZ);
  place(world, person, personX, 0, personZ);
  world.add(bot, 'gear', { weapon: 'carbine', action: 'ready' });
  world.add(bot, 'arms', { busyTicks: 0 });
  const watching = {
    task: 'watch',
    taskEndTick: 9999,
    goal: -1,
    pace: 'stand',
    isInSight: false,
    target: -1,
  };
  const facing = { yaw: NORTH, gazeYaw: NORTH, yawSpeed: 0 };
  world.add(bot, 'mind', { ...watching, ...facing, weapon: 'carbine', favourite: 'carbine' });
  const rest = Object.fromEntries(Object.keys(game.schema.input).map((name) => [name, 0]));

  /** Runs until `isDone`, and gives the seconds that that took, or Infinity. */
  function secondsUntil(isDone, most, controls = {}) {
    for (let ticks = 0; ticks < most * TICK_RATE; ticks++) {
      simulation.step({ moves: [{ player: 0, input: { ...rest, weapon: 'carbine', ...controls } }] });
      if (isDone()) return ticks / TICK_RATE;
    }
    return Infinity;
  }
  const hasFired = () => shots.some(({ shooter }) => shooter === bot);
  return { world, bot, person, shots, secondsUntil, hasFired, isDead: () => !world.pose.isAlive[person] };
}

test.each([
  ['behind it', [0, -10], [0, 0]],
  ['behind a wall', [-9.5, -15], [-9.5, -21]],
])('a bot does not notice someone who keeps quiet %s', (_, botAt, personAt) => {
  const { world, bot, secondsUntil } = duel(botAt, personAt);
  expect(secondsUntil(() => world.mind.isInSight[bot], 3)).toBe(Infinity);
});

test('it turns to a shot behind it, no faster than a hand can', () => {
  const { world, bot, secondsUntil, hasFired } = duel([0, -10], [0, -3], { botLevel: 'normal' });
  const yaws = [];
  const seconds = secondsUntil(() => yaws.push(world.mind.yaw[bot]) && hasFired(), 3, {
    yaw: SOUTH,
    fire: true,
  });
  const fastest = Math.max(...yaws.slice(1).map((yaw, at) => Math.abs(math.wrapAngle(yaw - yaws[at]))));
  expect(seconds).toBeGreaterThan(0.6);
  expect(seconds).toBeLessThan(2);
  expect((fastest * TICK_RATE * 180) / Math.PI).toBeLessThan(SKILLS.normal.maxTurnDegreesPerSecond + 1);
});

test('it comes round a wall to see about a shot', () => {
  const { secondsUntil, hasFired } = duel([-11, -18], [-11, -23]);
  expect(secondsUntil(hasFired, 4, { fire: true })).toBeLessThan(4);
});

test('no level fires before it has reacted, and an easy one leaves a beginner seconds to answer', () => {
  const [easy, normal, hard] = Object.keys(SKILLS).map((botLevel) => {
    const times = [1, 2, 3, 4, 5, 6, 7].map((seed) => {
      const { secondsUntil, hasFired, isDead } = duel([0, -10], [2, -25], { botLevel, seed });
      const reaction = secondsUntil(hasFired, 5);
      expect(reaction).toBeGreaterThan(0.75 * SKILLS[botLevel].reactionSeconds);
      return reaction + secondsUntil(isDead, 15);
    });
    return times.sort((a, b) => a - b)[3];
  });
  expect(easy).toBeGreaterThan(Math.max(normal, 4));
  expect(normal).toBeGreaterThan(hard);
  expect(hard).toBeLessThan(2.5);
});

test('it fires in bursts', () => {
  const { world, person, shots, secondsUntil } = duel([0, -10], [0, -25]);
  secondsUntil(() => !world.life.health.fill(100, person, person + 1), 3);
  const gaps = shots.slice(1).map(({ tick }, at) => tick - shots[at].tick);
  expect(gaps.filter((gap) => gap <= 6).length).toBeGreaterThan(6);
  expect(gaps.filter((gap) => gap > 9).length).toBeGreaterThan(2);
});

test.each([
  ['shotgun', 'marksman', -14],
  ['marksman', 'carbine', -58],
])('it draws the %s in place of the %s when the range calls for that', (wanted, weapon, z) => {
  const { world, bot, shots, secondsUntil, hasFired } = duel([0, -10], [0, z]);
  world.add(bot, 'mind', { weapon });
  secondsUntil(() => world.mind.task[bot] === Task.fight, 1);
  shots.length = 0;
  secondsUntil(hasFired, 4);
  expect(shots[0].weapon).toBe(wanted);
});

test('it reloads out of sight, and then comes out again', () => {
  const { world, bot, secondsUntil, shots, hasFired } = duel([-7, -18.5], [-7, -36]);
  const { pose, gear } = world;
  world.rounds.carbine[bot] = 1;
  const isHidden = () => !levelOf(world).mesh.isClear(-7, 1.6, -36, pose.x[bot], 1.1, pose.z[bot]);
  expect(
    secondsUntil(() => gear.action[bot] === Action.reloading && pose.crouch[bot] === 1 && isHidden(), 3),
  ).toBeLessThan(3);
  shots.length = 0;
  expect(secondsUntil(hasFired, 5)).toBeLessThan(5);
});
