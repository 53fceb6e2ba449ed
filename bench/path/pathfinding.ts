import PathFinding, { type Node } from 'pathfinding';
import type { Trial } from '../harness/trial.ts';
import { checkLength, walk } from './check.ts';
import type { Ground, Query, Scene } from './scene.ts';
import { queryTrial } from './work.ts';

export type Finder = (query: Omit<Query, 'length'>) => number[] | null;

/** A search spoils its grid. The manual says to clone it each time; this only wipes the nodes it touched. */
export function createFinder({ width, height, blocked }: Ground): Finder {
  const rows = Array.from({ length: height }, (_, y) => blocked.subarray(y * width, (y + 1) * width));
  const grid = new PathFinding.Grid(width, height, rows);
  const finder = PathFinding.JumpPointFinder({
    diagonalMovement: PathFinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PathFinding.Heuristic.octile,
  });
  const touched: Node[] = [];
  grid.getNodeAt = (x, y) => {
    touched.push(grid.nodes[y][x]);
    return grid.nodes[y][x];
  };
  const setWalkable = (cells: number[], walkable: boolean): void => {
    for (const cell of cells) grid.nodes[Math.floor(cell / width)][cell % width].walkable = walkable;
  };
  return ({ x0, y0, x1, y1, building = [] }) => {
    if (blocked[y0 * width + x0] || blocked[y1 * width + x1]) return null;
    setWalkable(building, false);
    const cells = finder.findPath(x0, y0, x1, y1, grid);
    setWalkable(building, true);
    for (const node of touched.splice(0)) wipe(node);
    if (x0 === x1 && y0 === y1) return [x0, y0];
    return cells.length > 0 ? cells.flat() : null;
  };
}

function wipe(node: Node): void {
  node.opened = false;
  node.closed = false;
  node.parent = null;
  node.h = 0;
}

export const query = (scene: Scene, count: number): Trial =>
  queryTrial(scene.queries, count, {
    solve: createFinder(scene),
    check: (query, path) => checkLength(query, walk(scene, query, path)),
  });
