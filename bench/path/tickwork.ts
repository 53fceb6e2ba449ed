import { NavGrid } from 'tickwork/nav';
import type { Trial } from '../harness/trial.ts';
import { checkLength, walk } from './check.ts';
import type { Query, Scene } from './scene.ts';
import { queryTrial } from './work.ts';

function trial(scene: Scene, solve: (grid: NavGrid, query: Query) => number[] | null): Trial {
  const grid = new NavGrid(scene.width, scene.height, scene.blocked);
  return queryTrial(scene.queries, scene.queries.length, {
    solve: (query) => solve(grid, query),
    check: (query, path) => checkLength(query, walk(scene, query, path)),
  });
}

export const query = (scene: Scene): Trial =>
  trial(scene, (grid, { x0, y0, x1, y1 }) => grid.findPath(x0, y0, x1, y1));

/** The building is pulled down again, or the map would fill. That counts against Tickwork too. */
export const edit = (scene: Scene): Trial =>
  trial(scene, (grid, { x0, y0, x1, y1, building = [] }) => {
    setAll(grid, building, true);
    const path = grid.findPath(x0, y0, x1, y1);
    setAll(grid, building, false);
    return path;
  });

function setAll(grid: NavGrid, cells: number[], blocked: boolean): void {
  for (const cell of cells) grid.setBlocked(cell % grid.width, Math.floor(cell / grid.width), blocked);
}
