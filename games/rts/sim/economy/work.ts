// What every kind of work has in common.
import type { Entity } from 'tickwork/sim';
import { Action, type World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { face, gapToSquare, walkToSquare } from '../units/reach.ts';

const ARM_TILES = 0.55;

/** Walks up to a square of tiles. Returns whether the worker is within arm's reach of it. */
export function comeTo(world: World, worker: Entity, x: number, y: number, tiles: number): boolean {
  if (gapToSquare(world, worker, x, y, tiles) <= ARM_TILES) return true;
  world.unit.action[worker] = Action.none;
  walkToSquare(world, worker, x, y, tiles, ARM_TILES);
  return false;
}

export function labour(world: World, worker: Entity, x: number, y: number): void {
  const { unit } = world;
  if (unit.action[worker] === Action.work) return;
  surroundingsOf(world).crowd.hold(worker);
  face(world, worker, x, y);
  unit.action[worker] = Action.work;
  unit.actionTick[worker] = world.tick;
}
