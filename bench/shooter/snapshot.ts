import type { View } from '../../games/shooter/sim/schema.ts';
import { createPose, type Pose, readPose } from '../../games/shooter/sim/skeleton.ts';

export interface Soldier extends Pose {
  entity: number;
  weapon: number;
  action: number;
  isProtected: boolean;
}

/** The soldiers that a world or a view holds on one tick. */
export interface Snapshot {
  tick: number;
  soldiers: Soldier[];
}

export const snapshotOf = (view: View): Snapshot => ({
  tick: view.tick,
  soldiers: view.query('pose').map((entity) =>
    Object.assign(readPose(view, entity, createPose()), {
      entity,
      weapon: view.gear.weapon[entity],
      action: view.gear.action[entity],
      isProtected: view.gear.isProtected[entity] === 1,
    }),
  ),
});
