import type { Capsule } from 'tickwork/collide';
import { asSent, type Entity } from 'tickwork/sim';
import { BODY } from '../../data/soldier.ts';
import { poseFields, type World } from '../schema.ts';
import { heightAt } from '../skeleton.ts';

/** Two bodies, and more than a tick's travel. */
const REACH_METRES = 2 * BODY.radius + 0.3;
const NOBODY: readonly Capsule[] = [];

/**
 * The living soldiers that could block this one's move. They stand where clients are told that they do, so that
 * pressing against one who keeps still is predicted exactly.
 */
export function bodiesAround(world: World, soldier: Entity): readonly Capsule[] {
  const { x, y, z, crouch, isAlive } = world.pose;
  let bodies = NOBODY;
  for (const other of world.query('pose')) {
    const isNear =
      Math.abs(x[other] - x[soldier]) < REACH_METRES && Math.abs(z[other] - z[soldier]) < REACH_METRES;
    if (!isNear || other === soldier || !isAlive[other]) continue;
    const body = {
      x: asSent(poseFields.x, x[other]),
      y: asSent(poseFields.y, y[other]),
      z: asSent(poseFields.z, z[other]),
      radius: BODY.radius,
      height: heightAt(crouch[other]),
    };
    bodies = [...bodies, body];
  }
  return bodies;
}
