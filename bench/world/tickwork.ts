import { defineGame, defineSchema, Simulation, t, type WorldOf } from 'tickwork/sim';
import type { Trial } from '../harness/trial.ts';
import { BATCH, checkMoved, MOVERS, snapshotTrial, Tally } from './work.ts';

const settings = { name: 'bench', tickRate: 60, players: { min: 1, max: 1 } };
const vector = { x: t.f32(), y: t.f32() };
const schema = defineSchema({ components: { position: vector, velocity: vector } });
type World = WorldOf<typeof schema>;

/** Systems run once a match has its player. That first tick counts as a run. */
function startMatch(
  capacity: number,
  setup: (world: World) => void,
  systems: Record<string, (world: World) => void>,
): Simulation<typeof schema> {
  const simulation = new Simulation(defineGame({ ...settings, ...schema, capacity, setup, systems }));
  simulation.step({ commands: [{ type: 'join', player: 0 }] });
  return simulation;
}

function move(world: World): void {
  const { x, y } = world.position;
  const { x: vx, y: vy } = world.velocity;
  for (const { start, end } of world.runs('position', 'velocity')) {
    for (let mover = start; mover < end; mover++) {
      x[mover] += vx[mover];
      y[mover] += vy[mover];
    }
  }
}

export function iterate(): Trial {
  function setup(world: World): void {
    for (let index = 0; index < MOVERS; index++) {
      world.spawn({ position: { x: index, y: 0 }, velocity: { x: 1, y: -2 } });
    }
  }
  const simulation = startMatch(MOVERS, setup, { move });
  const { world } = simulation;
  return {
    run: () => simulation.step(),
    check: (runs) => checkMoved(world.position, world.query('position'), runs + 1),
  };
}

const tally = new Tally();

function create(world: World): void {
  const { position, velocity } = world;
  tally.leftOver += world.query('position', 'velocity').length;
  for (let index = 0; index < BATCH; index++) {
    const mover = world.spawn();
    world.add(mover, 'position');
    world.add(mover, 'velocity');
    position.x[mover] = index;
    position.y[mover] = index;
    velocity.x[mover] = 1;
    velocity.y[mover] = 1;
  }
}

function createFromObjects(world: World): void {
  tally.leftOver += world.query('position', 'velocity').length;
  for (let index = 0; index < BATCH; index++) {
    world.spawn({ position: { x: index, y: index }, velocity: { x: 1, y: 1 } });
  }
}

function destroy(world: World): void {
  const movers = world.query('position', 'velocity');
  tally.present += movers.length;
  tally.values += world.velocity.y[movers[BATCH - 1]];
  for (let index = 0; index < movers.length; index++) world.destroy(movers[index]);
}

function tallied(simulation: Simulation<typeof schema>): Trial {
  return { run: () => simulation.step(), check: (runs) => tally.check(runs + 1) };
}

export const churn = (): Trial => tallied(startMatch(BATCH, () => {}, { create, destroy }));
export const churnObjects = (): Trial => tallied(startMatch(BATCH, () => {}, { createFromObjects, destroy }));

function add(world: World): void {
  const { x, y } = world.velocity;
  tally.leftOver += world.query('position', 'velocity').length;
  const placed = world.query('position');
  for (let index = 0; index < placed.length; index++) {
    const mover = placed[index];
    world.add(mover, 'velocity');
    x[mover] = 1;
    y[mover] = 1;
  }
}

function addFromObjects(world: World): void {
  tally.leftOver += world.query('position', 'velocity').length;
  const placed = world.query('position');
  for (let index = 0; index < placed.length; index++) world.add(placed[index], 'velocity', { x: 1, y: 1 });
}

function remove(world: World): void {
  const movers = world.query('position', 'velocity');
  tally.present += movers.length;
  tally.values += world.velocity.y[movers[BATCH - 1]];
  for (let index = 0; index < movers.length; index++) world.remove(movers[index], 'velocity');
}

function place(world: World): void {
  for (let index = 0; index < BATCH; index++) world.spawn({ position: {} });
}

export const toggle = (): Trial => tallied(startMatch(BATCH, place, { add, remove }));
export const toggleObjects = (): Trial => tallied(startMatch(BATCH, place, { addFromObjects, remove }));

export function snapshot(): Trial {
  const game = defineGame({
    ...settings,
    capacity: BATCH,
    components: { a: vector, b: vector, c: vector, d: vector, e: vector, f: vector, g: vector, h: vector },
    setup(world) {
      for (let index = 0; index < BATCH; index++) {
        world.spawn({ a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}, h: {} });
      }
    },
  });
  const simulation = new Simulation(game);
  const { world } = simulation;
  const components = [world.a, world.b, world.c, world.d, world.e, world.f, world.g, world.h];
  const saved = simulation.snapshot();
  return snapshotTrial({
    columns: components.flatMap(({ x, y }) => [x, y]),
    entities: world.query('a', 'h'),
    save() {
      simulation.snapshot(saved);
      return simulation.hash();
    },
    restore: () => simulation.restore(saved),
  });
}
