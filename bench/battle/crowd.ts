import { Crowd, moverFields, NavGrid, routeStore } from 'tickwork/nav';
import { defineGame, Simulation, t } from 'tickwork/sim';
import { startProfile } from '../harness/cpu.ts';
import { crossingOf, RADIUS, TICK_RATE, TILES_PER_SECOND, timeCrossing } from './crossing.ts';

/** Runs one crossing, and returns each tick's CPU time. */
export function play(count: number): number[] {
  const crossing = crossingOf(count);
  const game = defineGame({
    name: 'bench',
    tickRate: TICK_RATE,
    players: { min: 1, max: 1 },
    capacity: count,
    components: { body: { x: t.f32(), y: t.f32(), facing: t.angle() }, mover: moverFields },
    grids: { routes: routeStore(256) },
    systems: { move: (world): void => crowd.step(world.query('mover'), world.tick) },
  });
  const simulation = new Simulation(game);
  const { world } = simulation;
  const { width, height } = crossing;
  const crowd: Crowd = new Crowd(new NavGrid(width, height, new Uint8Array(width * height)), world);
  simulation.step({ commands: [{ type: 'join', player: 0 }] });
  const units = crossing.agents.map(({ x, y, goalX, block }) => {
    const mover = { radius: RADIUS, speed: TILES_PER_SECOND / TICK_RATE, team: block };
    const unit = world.spawn({ body: { x, y }, mover });
    crowd.resume(unit, goalX, y);
    return unit;
  });
  return timeCrossing(
    crossing,
    () => simulation.step(),
    () => units.map((unit) => ({ x: world.body.x[unit], y: world.body.y[unit] })),
  );
}

export async function profile(count: number): Promise<void> {
  const finish = await startProfile('crowd');
  play(count);
  await finish();
}
