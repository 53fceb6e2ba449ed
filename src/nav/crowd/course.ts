// Turns a path over cells into a few straight legs at any angle, with a gate at each turn.

import { cellAt, centreOfCell, sizeForRadius } from '../grid/footprint.ts';
import type { NavGrid } from '../grid/nav-grid.ts';
import type { Ground } from './ground.ts';
import { COARSE, directionOf, lengthOf, type Point } from './mover.ts';
import { type Gate, MAX_GATES } from './routes.ts';

export interface Course {
  start: Point;
  /** The last is the end. */
  gates: Gate[];
  /** Whether the goal cannot be reached, so that the end is only near it. */
  fallsShort: boolean;
}

export interface Journey {
  start: Point;
  goal: Point;
  radius: number;
  /** How near to the goal is near enough. */
  within: number;
  /** How wide the gates should be, where there is room. */
  widthTiles: number;
}

/** A leg may pass a wall by this much less than half the unit's size. */
const LEG_PLAY_TILES = 0.03;
const GATE_STEP_TILES = 0.5;
const SLIDE_PRECISION_TILES = 0.5;
/** How far round an unreachable goal, such as a building's middle, to look for the nearest side. */
const MAX_SIDE_TILES = 5;

/** Makes at most one search. There is no course if the map has no room for the unit. */
export function plotCourse(ground: Ground, journey: Journey): Course | undefined {
  const { grid } = ground;
  const { start, goal, radius } = journey;
  const size = sizeForRadius(radius);
  const legRadius = size / 2 - LEG_PLAY_TILES;
  if (ground.sees(start.x, start.y, goal.x, goal.y, radius)) {
    return { start, gates: [{ corner: goal, outer: goal }], fallsShort: false };
  }
  const from = ground.cellOf(start.x, start.y, size);
  const to = from && endCell(ground, from, journey);
  const path = to && grid.findPath(from.x, from.y, to.x, to.y, size);
  if (!path) return undefined;

  const points: Point[] = [];
  for (let at = 0; at < path.length; at += 2) {
    points.push({ x: centreOfCell(path[at], size), y: centreOfCell(path[at + 1], size) });
  }
  const corners = pullTaut(points, (a, b) => grid.hasLine(a.x, a.y, b.x, b.y, legRadius));
  const gates = corners.slice(1).map((corner, gate) => {
    const next = corners[gate + 2];
    if (!next || gate >= MAX_GATES) return { corner, outer: corner };
    return openGate(grid, corners[gate], corner, next, legRadius, journey.widthTiles);
  });
  // The path starts in the middle of a cell, which may have a view that the unit lacks.
  if (!ground.sees(start.x, start.y, corners[1].x, corners[1].y, radius)) {
    gates.unshift({ corner: corners[0], outer: corners[0] });
  }
  return { start, gates, fallsShort: to.x !== cellAt(goal.x, size) || to.y !== cellAt(goal.y, size) };
}

/** The goal's cell; else the near side of what covers it; else the nearest to it that can be reached. */
export function endCell(
  ground: Ground,
  from: Point,
  { goal, radius, within }: Pick<Journey, 'goal' | 'radius' | 'within'>,
): Point | undefined {
  const { grid } = ground;
  const size = sizeForRadius(radius);
  const x = cellAt(goal.x, size);
  const y = cellAt(goal.y, size);
  if (grid.isReachable(from.x, from.y, x, y, size)) return { x, y };

  const span = Math.min(Math.ceil(within), MAX_SIDE_TILES);
  let side: Point | undefined;
  let shortest = Infinity;
  for (let row = y - span; row <= y + span; row++) {
    for (let column = x - span; column <= x + span; column++) {
      const walk = lengthOf(column - from.x, row - from.y);
      const left = lengthOf(centreOfCell(column, size) - goal.x, centreOfCell(row, size) - goal.y);
      if (walk >= shortest || left > within || !grid.isReachable(from.x, from.y, column, row, size)) continue;
      side = { x: column, y: row };
      shortest = walk;
    }
  }
  return side ?? ground.cellAtIndex(grid.nearestReachable(from.x, from.y, x, y, size));
}

type Sees = (from: Point, to: Point) => boolean;

/** Drops the points that can be skipped, then slides each that is left up to the wall that it turns round. */
function pullTaut(points: Point[], sees: Sees): Point[] {
  const corners = [points[0]];
  for (let at = 1; at < points.length - 1; at++) {
    if (!sees(corners[corners.length - 1], points[at + 1])) corners.push(points[at]);
  }
  corners.push(points[points.length - 1]);
  for (let at = 1; at < corners.length - 1 && at <= MAX_GATES; at++) {
    const [before, after] = [corners[at - 1], corners[at + 1]];
    if (sees(before, after)) corners.splice(at--, 1);
    else corners[at] = slide(slide(corners[at], before, after, sees), after, before, sees);
  }
  return corners;
}

/** A point as far from `corner` towards `towards` as still sees `watched`. */
function slide(corner: Point, towards: Point, watched: Point, sees: Sees): Point {
  let good = corner;
  let bad = towards;
  while (lengthOf(bad.x - good.x, bad.y - good.y) > SLIDE_PRECISION_TILES) {
    const middle = { x: halfway(good.x, bad.x), y: halfway(good.y, bad.y) };
    if (sees(middle, watched)) good = middle;
    else bad = middle;
  }
  return good;
}

/** Rounded as routes are stored, so that what is seen from it now is seen from it later. */
const halfway = (a: number, b: number): number => Math.round(((a + b) / 2) * COARSE) / COARSE;

function openGate(
  grid: NavGrid,
  before: Point,
  corner: Point,
  after: Point,
  radius: number,
  width: number,
): Gate {
  const outward = directionOf(directionOf(corner, after), directionOf(before, corner));
  let outer = corner;
  for (let tiles = GATE_STEP_TILES; tiles <= width; tiles += GATE_STEP_TILES) {
    const further = { x: corner.x + outward.x * tiles, y: corner.y + outward.y * tiles };
    if (!grid.hasLine(outer.x, outer.y, further.x, further.y, radius)) break;
    outer = further;
  }
  return { corner, outer };
}
