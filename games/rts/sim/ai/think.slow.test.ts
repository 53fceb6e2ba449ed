import { diff, NONE, Simulation } from 'tickwork/sim';
import { beforeAll, expect, test } from 'vitest';
import { kindFor } from '../../data/catalogue.ts';
import game from '../game.ts';
import { ticksOf } from '../limits.ts';
import { catchUp } from '../surroundings.ts';
import { kindOf } from '../units/kinds.ts';
import { distanceTo } from '../units/reach.ts';
import { spawnNear } from '../units/spawn.ts';
import { isVisible } from '../vision/sight.ts';
import { think } from './think.ts';

const options = { faction: ['dawn', 'cinder'], skill: ['hard', 'normal'] };
const commands = [];
const snapshots = {};

beforeAll(() => {
  const on = Object.fromEntries(
    Object.entries(game.on).map(([name, handle]) => [
      name,
      (world, player, args) => {
        const roles = (args.units ?? []).map((unit) => kindOf(world, unit).role);
        if (player === 0) commands.push({ name, roles, ...args });
        handle(world, player, args);
      },
    ]),
  );
  const simulation = new Simulation({ ...game, on }, { seed: 1, options });
  simulation.step({ commands: [0, 1].map((player) => ({ type: 'bot', player })) });
  while (!simulation.finished && simulation.tick < ticksOf(8 * 60)) {
    simulation.step();
    if (simulation.tick === ticksOf(200)) snapshots.early = simulation.snapshot();
  }
  snapshots.last = simulation.snapshot();
}, 120_000);

function worldAt(snapshot) {
  const simulation = new Simulation(game, { options });
  simulation.restore(snapshot);
  catchUp(simulation.world);
  return simulation;
}

/** What the first computer asks for in the next second, with none of it carried out. */
function wishesOf(simulation) {
  const wishes = [];
  const { world } = simulation;
  world.command = (_, name, args) => wishes.push({ name, ...args });
  for (let tick = 0; tick < ticksOf(1); tick++) {
    world.state.tick++;
    think(world, 0);
  }
  return wishes;
}

test('it scouts, expands, techs, attacks and casts', () => {
  const { world } = worldAt(snapshots.last);
  const enemy = world.realm.get(1);
  const isAtEnemyBase = ({ x, y }) => Math.hypot(x - enemy.startX, y - enemy.startY) < 30;
  const has = (wanted) => commands.some(wanted);
  expect(has((it) => it.verb === 'move' && it.roles.join() === 'worker' && isAtEnemyBase(it))).toBe(true);
  expect(has((it) => it.name === 'build' && it.kind === 'keep')).toBe(true);
  expect(has((it) => it.job === 'secondTier')).toBe(true);
  expect(has((it) => it.job === 'weapons1')).toBe(true);
  expect(has((it) => it.verb === 'attack' && it.roles.length >= 10 && isAtEnemyBase(it))).toBe(true);
  expect(has((it) => it.name === 'cast')).toBe(true);
});

test('it defends its hall', () => {
  const simulation = worldAt(snapshots.early);
  const { world } = simulation;
  const { startX, startY } = world.realm.get(0);
  const raiders = Array.from({ length: 3 }, () =>
    spawnNear(world, 1, kindFor('cinder', 'melee'), startX, startY + 4, 1),
  );
  world.command(1, 'order', {
    units: raiders,
    verb: 'hold',
    x: 0,
    y: 0,
    target: NONE,
    formation: 'flock',
    isQueued: false,
  });
  const isRaiding = (it) => world.unit.realm[it] === 1 && distanceTo(world, it, startX, startY) < 8;
  for (let tick = 0; tick < ticksOf(45); tick++) simulation.step();
  expect(world.query('mover').filter(isRaiding)).toEqual([]);
  expect(world.chronicle.get(0).kills).toBeGreaterThanOrEqual(3);
});

test('apart from its own memory, it changes the world only by commands', () => {
  const simulation = worldAt(snapshots.early);
  simulation.world.realm.get(0).gold = 2000;
  const before = worldAt(simulation.snapshot());
  expect(wishesOf(simulation).length).toBeGreaterThan(0);
  const changed = diff(before.world, simulation.world).map(({ component }) => component);
  expect(changed.filter((component) => component in game.schema.components && component !== 'mind')).toEqual(
    [],
  );
});

test('an army changes its mind only where it can see it', () => {
  const afterSpawning = (count, atRealm) => {
    const simulation = worldAt(snapshots.early);
    const { world } = simulation;
    const generators = world.state.generators.slice();
    const { startX, startY } = world.realm.get(atRealm);
    const army = Array.from({ length: count }, () =>
      spawnNear(world, 1, kindFor('cinder', 'flier'), startX, startY + 5, 1),
    );
    world.state.generators.set(generators);
    const isSeen = army.some((it) => isVisible(world, 0, world.body.x[it], world.body.y[it]));
    return { isSeen, wishes: wishesOf(simulation), mind: { ...world.mind.get(0) } };
  };
  const untouched = afterSpawning(0, 0);
  expect(afterSpawning(30, 1)).toEqual(untouched);
  const threatened = afterSpawning(30, 0);
  expect(threatened.isSeen).toBe(true);
  expect(threatened.mind.enemyAirPower).toBeGreaterThan(untouched.mind.enemyAirPower);
});
