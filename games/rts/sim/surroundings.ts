import { Crowd, Fog, NavGrid, Neighbours, sizeForRadius } from 'tickwork/nav';
import { KINDS } from '../data/catalogue.ts';
import type { World } from './schema.ts';

const NEIGHBOUR_CELL_TILES = 4;
const LARGEST_SIZE = sizeForRadius(
  Math.max(...KINDS.all.map(({ tiles, radius }) => (tiles > 0 ? 0 : radius))),
);

/** The structures that make a world quick to search. Each follows from the world alone. */
export class Surroundings {
  readonly stamp: number;
  readonly side: number;
  readonly blocked: Uint8Array;
  readonly visible: Uint8Array;
  readonly explored: Uint8Array;
  readonly grid: NavGrid;
  readonly crowd: Crowd;
  readonly fog: Fog;
  /** Units and buildings by team, as they stood when this tick's systems began. Commands must not read it. */
  readonly neighbours: Neighbours;

  constructor(world: World) {
    const { side, stamp } = world.map;
    const inUse = ({ cells }: { cells: Uint8Array }): Uint8Array => cells.subarray(0, side * side);
    this.stamp = stamp;
    this.side = side;
    this.blocked = inUse(world.blocked);
    this.visible = inUse(world.visible);
    this.explored = inUse(world.explored);
    this.grid = new NavGrid(side, side, this.blocked);
    // Now, or the first large unit to move would cause a slow tick.
    this.grid.prepare(LARGEST_SIZE);
    this.crowd = new Crowd(this.grid, { body: world.body, mover: world.mover, routes: world.routes });
    this.fog = new Fog(side, side, inUse(world.levels));
    this.neighbours = new Neighbours(side, side, NEIGHBOUR_CELL_TILES);
  }
}

// tickwork-allow: `catchUp` makes each equal to its world before anything reads it
const known = new WeakMap<World, Surroundings>();

/** A world may have been restored since its last tick, so every command and every tick starts with this. */
export function catchUp(world: World): Surroundings {
  let surroundings = known.get(world);
  if (surroundings?.stamp !== world.map.stamp) {
    surroundings = new Surroundings(world);
    known.set(world, surroundings);
  }
  surroundings.grid.sync(surroundings.blocked);
  return surroundings;
}

export const surroundingsOf = (world: World): Surroundings => known.get(world) as Surroundings;

export function survey(world: World): void {
  const { body, unit } = world;
  catchUp(world).neighbours.rebuild(world.query('unit'), body.x, body.y, unit.team);
}
