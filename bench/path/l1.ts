import createPlanner, { type Planner } from 'l1-path-finder';
import ndarray from 'ndarray';
import type { Trial } from '../harness/trial.ts';
import { checkLength } from './check.ts';
import type { Ground, Query, Scene } from './scene.ts';
import { queryTrial } from './work.ts';

const plan = ({ width, height, blocked }: Ground): Planner =>
  createPlanner(ndarray(blocked, [width, height], [1, width]));

function trial(scene: Scene, count: number, plannerFor: (query: Query) => Planner): Trial {
  return queryTrial(scene.queries, count, {
    solve(query) {
      const path: number[] = [];
      return { path, length: plannerFor(query).search(query.x0, query.y0, query.x1, query.y1, path) };
    },
    // Two straight steps can stand in for any diagonal that cuts no corner.
    check: (query, { length }) => checkLength(query, length, Math.SQRT2),
  });
}

export function query(scene: Scene, count: number): Trial {
  const planner = plan(scene);
  return trial(scene, count, () => planner);
}

/** A planner cannot be changed, so each building costs a new one. */
export const edit = (scene: Scene, count: number): Trial =>
  trial(scene, count, ({ building = [] }) => {
    const blocked = scene.blocked.slice();
    for (const cell of building) blocked[cell] = 1;
    return plan({ ...scene, blocked });
  });
