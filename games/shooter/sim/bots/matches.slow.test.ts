import { NONE, Simulation } from 'tickwork/sim';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import game from '../game.ts';
import { levelOf } from '../levels/catalogue.ts';
import { TICK_RATE } from '../limits.ts';
import { Footing } from '../schema.ts';
import { Task } from './memory.ts';
import { SKILLS } from './skills.ts';
import { thinkWith } from './think.ts';

const ENDLESS = { scoreLimit: 200, roundSeconds: 1800 };

/** Plays a match of ten bots, and notes where each living one was, ten times a second. */
function watch(options, seconds, rules = game) {
  const events = [];
  const simulation = new Simulation(rules, {
    seed: 1,
    options: { ...ENDLESS, ...options },
    onEvent: (event) => events.push(event),
  });
  const { world } = simulation;
  const { pose, mind } = world;
  const samples = [];
  while (world.tick < seconds * TICK_RATE) {
    simulation.step();
    if (world.tick % 6 !== 0) continue;
    for (const soldier of world.query('pose').filter((it) => pose.isAlive[it])) {
      const place = [pose.x[soldier], pose.y[soldier], pose.z[soldier]];
      const isEngaged = mind.isInSight[soldier] === 1 || mind.task[soldier] === Task.hide;
      samples.push({ soldier, place, isEngaged, tick: world.tick, footing: pose.footing[soldier] });
    }
  }
  return { world, samples, named: (name) => events.filter((event) => event.name === name) };
}

const isIn = ({ min, max }, place, margin = 0) =>
  place.every((value, axis) => value >= min[axis] - margin && value <= max[axis] + margin);

/** The longest that any bot stayed within 1.5 m of one place while neither facing an enemy nor hiding from one. */
function longestStaySeconds(samples) {
  const marks = new Map();
  let longest = 0;
  for (const sample of samples) {
    const mark = marks.get(sample.soldier);
    const hasStayed =
      mark && Math.hypot(...sample.place.map((value, axis) => value - mark.place[axis])) < 1.5;
    if (hasStayed && !sample.isEngaged) longest = Math.max(longest, sample.tick - mark.tick);
    else marks.set(sample.soldier, sample);
  }
  return longest / TICK_RATE;
}

describe('in a match on the foundry, bots', () => {
  let match: ReturnType<typeof watch>;
  beforeAll(() => {
    match = watch({}, 120);
  }, 120_000);

  test('of both teams use all three lanes', () => {
    for (const team of [0, 1]) {
      const samples = match.samples.filter(({ soldier }) => match.world.score.team[soldier] === team);
      for (const lane of levelOf(match.world).lanes)
        expect(
          samples.filter(({ place }) => isIn(lane, place)).length / samples.length,
          lane.name,
        ).toBeGreaterThan(0.04);
    }
  });

  test('climb ladders, kill each other, and die of nothing else', () => {
    expect(match.samples.filter(({ footing }) => footing === Footing.ladder).length).toBeGreaterThan(10);
    const killers = match.named('killed').map(({ data }) => data.killer);
    expect(killers.length).toBeGreaterThan(30);
    expect(killers).not.toContain(NONE);
  });

  test('never stay stuck', () => {
    expect(longestStaySeconds(match.samples)).toBeLessThan(6);
  });
});

test.each([
  ['foundry', 90],
  ['range', 60],
])('moving targets on the %s use most ladders, never stay stuck, and never fire', (map, seconds) => {
  const { world, samples, named } = watch({ map, bots: 'moving' }, seconds);
  const climbs = samples.filter(({ footing }) => footing === Footing.ladder);
  const { ladders } = levelOf(world);
  const used = ladders.filter((ladder) => climbs.some(({ place }) => isIn(ladder, place, 0.5)));
  expect(used.length).toBeGreaterThan(ladders.length / 2);
  expect(longestStaySeconds(samples)).toBeLessThan(6);
  expect([...named('shot'), ...named('killed')]).toEqual([]);
});

test('standing targets stand', () => {
  const { samples, named } = watch({ map: 'range', bots: 'standing' }, 3);
  expect(new Set(samples.map(({ place: [x, , z] }) => `${x} ${z}`)).size).toBe(10);
  expect(named('shot')).toEqual([]);
});

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('%s bots beat %s ones', (...levels) => {
  const bot = (world, soldier) => thinkWith(SKILLS[levels[world.score.team[soldier]]], world, soldier);
  const [better, worse] = watch({}, 75, { ...game, bot }).world.round.teamScores;
  expect(better).toBeGreaterThan(worse);
});

test('a match restored with no cache goes on exactly as the first', async () => {
  const first = new Simulation(game, { seed: 2 });
  while (first.tick < 12 * TICK_RATE) first.step();
  vi.resetModules();
  const [engine, rules] = [await import('tickwork/sim'), await import('../game.ts')];
  const second = new engine.Simulation(rules.default, { seed: 2 });
  second.restore(first.snapshot());
  const hashesOf = (simulation) =>
    Array.from({ length: 8 * TICK_RATE }, () => {
      simulation.step();
      return simulation.hash();
    });
  expect(hashesOf(second)).toEqual(hashesOf(first));
});
