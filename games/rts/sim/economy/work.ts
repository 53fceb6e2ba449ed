// What every kind of work has in common.
import type { Entity } from 'tickwork/sim';
import { finishOrder } from '../orders/queue.ts';
import { Action, type World } from '../schema.ts';
import { surroundingsOf } from '../surroundings.ts';
import { face, gapToSquare } from '../units/reach.ts';
import { canReachSquare, hasStalled, walkToSquare } from '../units/walk.ts';

const ARM_TILES = 0.55;

/** Whether a worker has come as near to a square of tiles as it ever will, and that is too far. */
export const isCutOff = (world: World, worker: Entity, x: number, y: number, tiles: number): boolean =>
  hasStalled(world, worker) && !canReachSquare(world, worker, x, y, tiles, ARM_TILES);

/** Walks up to a square, and ends the order if there is no way. Returns whether it is within arm's reach. */
export function comeTo(world: World, worker: Entity, x: number, y: number, tiles: number): boolean {
  if (gapToSquare(world, worker, x, y, tiles) <= ARM_TILES) return true;
  world.unit.action[worker] = Action.none;
  if (isCutOff(world, worker, x, y, tiles)) finishOrder(world, worker);
  else walkToSquare(world, worker, x, y, tiles, ARM_TILES);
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
