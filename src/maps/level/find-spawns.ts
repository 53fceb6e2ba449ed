import type { TriangleMesh } from '../../collide/index.ts';
import { cos, hypot, sin, TAU, wrapAngle } from '../../sim/math.ts';
import type { Spawn } from './level.ts';
import { distance, newHit, PERSON, type Place, standBelow, walkTowards } from './standing.ts';
import { largestArea } from './survey.ts';

const SPAWNS_PER_TEAM = 5;
const SPAWN_COUNT = 20;
const MIN_GAP_METRES = 1.4;
/** On a wide plain, players start no further than this from where most of the triangles are. */
const ARENA_RADIUS_METRES = 40;
const FLAT_NORMAL_Y = 0.96;
const ELBOW_ROOM_METRES = 0.6;
const ENOUGH_VIEW_METRES = 8;
const YAWS = /* @__PURE__ */ Array.from({ length: 16 }, (_, at) => wrapAngle((at * TAU) / 16));

/**
 * Up to twenty spawns that a person can walk between: five for each team, far apart, and the rest spread out.
 * A small level gets fewer, and one with nowhere to stand gets none.
 */
export function findSpawns(mesh: TriangleMesh): Spawn[] {
  const flat = largestArea(mesh).flatMap((place) => flatFloorAt(mesh, place) ?? []);
  if (flat.length === 0) return [];
  const crowded = medianCorner(mesh.triangles);
  const middle = best(flat, (place) => -distance(place, crowded));
  const near = flat.filter((place) => distance(place, middle) <= ARENA_RADIUS_METRES);
  const roomy = spreadOut(
    near.filter((place) => hasElbowRoom(mesh, place)),
    middle,
  );
  const chosen = roomy.length >= 2 * SPAWNS_PER_TEAM ? roomy : spreadOut(near, middle);
  return chosen.map((place) => ({ ...place, yaw: yawAt(mesh, place, middle) }));
}

function flatFloorAt(mesh: TriangleMesh, { x, y, z }: Place): Place | undefined {
  const hit = newHit();
  const above = { x, y: y + PERSON.stepHeight, z };
  const maxDrop = 2 * PERSON.stepHeight;
  mesh.floorBelow(x, above.y, z, maxDrop, hit);
  return hit.normalY >= FLAT_NORMAL_Y ? standBelow(mesh, above, maxDrop) : undefined;
}

/** Whether a first step in any direction meets neither a wall nor a drop. */
function hasElbowRoom(mesh: TriangleMesh, place: Place): boolean {
  return [0, 0.25, 0.5, 0.75].every((turn) => {
    const x = place.x + ELBOW_ROOM_METRES * sin(turn * TAU);
    const z = place.z + ELBOW_ROOM_METRES * cos(turn * TAU);
    const there = walkTowards(mesh, place, x, z);
    return there && hypot(there.x - x, there.z - z) < 0.1 && flatFloorAt(mesh, there);
  });
}

function spreadOut(places: readonly Place[], middle: Place): Omit<Spawn, 'yaw'>[] {
  if (places.length === 0) return [];
  const first = best(places, (place) => distance(place, middle));
  const second = best(places, (place) => distance(place, first));
  const bases = [best(places, (place) => distance(place, second)), second];
  const chosen: Omit<Spawn, 'yaw'>[] = [];
  const gapAround = (place: Place): number => Math.min(...chosen.map((other) => distance(place, other)));
  for (let free = places; free.length > 0 && chosen.length < SPAWN_COUNT; ) {
    // The teams take turns, so that they share a level that is too small for both.
    const team = chosen.length < 2 * SPAWNS_PER_TEAM ? chosen.length % 2 : -1;
    const taken = best(free, team < 0 ? gapAround : (place) => -distance(place, bases[team]));
    chosen.push({ ...taken, team });
    free = free.filter((place) => distance(place, taken) >= MIN_GAP_METRES);
  }
  return chosen;
}

/** Towards the middle, or as near to that as has a view. */
function yawAt(mesh: TriangleMesh, place: Place, middle: Place): number {
  const { x, y, z } = place;
  const away = Math.max(distance(place, middle), 1);
  return best(YAWS, (yaw) => {
    const [dx, dz] = [-sin(yaw), -cos(yaw)];
    const view = mesh.raycast(x, y + 0.9 * PERSON.height, z, dx, 0, dz, ENOUGH_VIEW_METRES);
    return Math.min(view / ENOUGH_VIEW_METRES, 1) + (dx * (middle.x - x) + dz * (middle.z - z)) / away / 2;
  });
}

function medianCorner(triangles: Float32Array): Place {
  const [x, y, z] = [0, 1, 2].map((axis) => {
    const values = triangles.filter((_, at) => at % 3 === axis).sort();
    return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
  });
  return { x, y, z };
}

/** The first of those with the highest score. */
function best<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))];
}
