// A game that only moves a crowd, for tests.
import { defineGame, Simulation, t } from '../../sim/index.ts';
import { NavGrid } from '../grid/nav-grid.ts';
import { Crowd } from './crowd.ts';
import { lengthOf, MOVING, moverFields } from './mover.ts';
import { routeStore } from './routes.ts';

const gameOf = (size: number, routes: number, capacity: number, move: () => void) =>
  defineGame({
    name: 'crowd',
    tickRate: 20,
    players: { min: 1, max: 1 },
    capacity,
    components: { body: { x: t.f32(), y: t.f32(), facing: t.angle() }, mover: moverFields },
    grids: { routes: routeStore(routes), blocked: t.grid(t.u8(), size, size) },
    systems: { move },
  });

type Traits = Partial<{ radius: number; speed: number; flies: boolean; ghost: boolean; team: number }>;

class CountingGrid extends NavGrid {
  searches = 0;

  override findPath(...query: Parameters<NavGrid['findPath']>): number[] | null {
    this.searches++;
    return super.findPath(...query);
  }
}

export function createScene(size = 64, routes = 64, capacity = 512) {
  const simulation = new Simulation(gameOf(size, routes, capacity, move));
  const { world } = simulation;
  const { body, mover, blocked } = world;
  const grid = new CountingGrid(size, size, blocked.cells);
  const crowd = new Crowd(grid, world);
  simulation.step({ commands: [{ type: 'join', player: 0 }] });

  function move(): void {
    grid.sync(blocked.cells);
    crowd.step(world.query('mover'), world.tick);
  }

  function wall(left: number, top: number, width: number, height: number, isBlocked = true): void {
    for (let y = top; y < Math.min(top + height, size); y++) {
      blocked.cells.fill(Number(isBlocked), y * size + left, y * size + Math.min(left + width, size));
    }
    grid.sync(blocked.cells);
  }

  const spawn = (x: number, y: number, traits: Traits = {}): number =>
    world.spawn({ body: { x, y }, mover: { radius: 0.4, speed: 0.16, ...traits } });

  function army(left: number, top: number, columns: number, rows: number, traits: Traits = {}): number[] {
    const spacing = 2 * (traits.radius ?? 0.4) + 0.2;
    return Array.from({ length: columns * rows }, (_, at) =>
      spawn(left + (at % columns) * spacing, top + Math.floor(at / columns) * spacing, traits),
    );
  }

  function run(ticks: number, beforeEach?: () => void): void {
    for (let tick = 0; tick < ticks; tick++) {
      beforeEach?.();
      simulation.step();
    }
  }

  /** Steps until nobody is moving, and returns how many ticks that took. */
  function finish(maxTicks: number, beforeEach?: () => void): number {
    for (let ticks = 1; ticks <= maxTicks; ticks++) {
      run(1, beforeEach);
      if (world.query('mover').every((unit) => mover.motion[unit] !== MOVING)) return ticks;
    }
    throw new Error(`Some units are still moving after ${maxTicks} ticks.`);
  }

  const distance = (unit: number, x: number, y: number): number =>
    lengthOf(body.x[unit] - x, body.y[unit] - y);

  /** The deepest overlap between any two, in tiles. */
  function overlap(units: readonly number[]): number {
    let deepest = 0;
    for (const a of units) {
      for (const b of units) {
        if (a < b)
          deepest = Math.max(deepest, mover.radius[a] + mover.radius[b] - distance(a, body.x[b], body.y[b]));
      }
    }
    return deepest;
  }

  return { simulation, world, body, mover, grid, crowd, wall, spawn, army, run, finish, distance, overlap };
}
