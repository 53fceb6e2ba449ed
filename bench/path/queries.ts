// Queries of the benchmark's own making. PathFinding.js supplies their lengths.
import { createRandom } from 'tickwork/sim';
import { walk } from './check.ts';
import { createFinder } from './pathfinding.ts';
import type { Ground, Query, Scene } from './scene.ts';

const QUERIES = 300;
const EDITS = 100;
const BUILDING_SIDE = 4;

/** Pairs of open cells with a path between them, as in a scenario file. */
export function randomQueries(ground: Ground): Query[] {
  const { width, blocked } = ground;
  const random = createRandom(1);
  const find = createFinder(ground);
  const open = [...blocked.keys()].filter((cell) => blocked[cell] === 0);
  const queries = Array.from({ length: open.length > 0 ? QUERIES : 0 }, () => {
    const [start, goal] = [random.pick(open), random.pick(open)];
    const ends = {
      x0: start % width,
      y0: Math.floor(start / width),
      x1: goal % width,
      y1: Math.floor(goal / width),
    };
    return { ...ends, length: walk(ground, ends, find(ends)) };
  });
  return queries.filter(({ length }) => length < Infinity);
}

/** An even sample of the scene's queries, each with a building halfway along its path. */
export function withBuildings(scene: Scene): Scene {
  const find = createFinder(scene);
  const stride = Math.ceil(scene.queries.length / EDITS);
  const queries = scene.queries
    .filter((_, index) => index % stride === 0)
    .map((query) => {
      const cells = find(query) ?? [query.x0, query.y0];
      const middle = 2 * Math.floor(cells.length / 4);
      const ends = [query.y0 * scene.width + query.x0, query.y1 * scene.width + query.x1];
      const building = openCellsAround(scene, cells[middle], cells[middle + 1]).filter(
        (cell) => !ends.includes(cell),
      );
      const edited = { ...query, building };
      return { ...edited, length: walk(scene, edited, find(edited)) };
    });
  return { ...scene, queries };
}

function openCellsAround({ width, height, blocked }: Ground, middleX: number, middleY: number): number[] {
  const left = Math.max(0, Math.min(width - BUILDING_SIDE, middleX - BUILDING_SIDE / 2));
  const top = Math.max(0, Math.min(height - BUILDING_SIDE, middleY - BUILDING_SIDE / 2));
  const cells: number[] = [];
  for (let y = top; y < Math.min(height, top + BUILDING_SIDE); y++) {
    for (let x = left; x < Math.min(width, left + BUILDING_SIDE); x++) cells.push(y * width + x);
  }
  return cells.filter((cell) => blocked[cell] === 0);
}
