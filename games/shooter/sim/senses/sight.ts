import type { TriangleMesh } from 'tickwork/collide';
import { type Entity, math } from 'tickwork/sim';
import { levelOf } from '../levels/catalogue.ts';
import { MAX_PLAYERS } from '../limits.ts';
import type { View } from '../schema.ts';
import { eyeHeightAt } from '../skeleton.ts';

/**
 * A player's camera runs ahead of what the server sends by their round trip and their view's delay, and a pair waits
 * for its turn and for the next send. So lines are tried between places that the two could reach in that time.
 */
const SIDESTEP_METRES = 2;
const SIDESTEP_SECONDS = 0.2;
const AHEAD_SECONDS = 0.5;
const JUMP_METRES = 1.2;
const KNEE_METRES = 0.3;
/** Each pair of enemies is tried this often. */
export const TURN_TICKS = 6;
/** A place stops this short of a wall. */
const CLEARANCE_METRES = 0.1;

const [EYE, LEFT, RIGHT, AHEAD, ABOVE, KNEE] = [0, 3, 6, 9, 12, 15];
const [PART_LEFT, PART_RIGHT, PART_AHEAD, VEERING, HOPPING] = [18, 21, 24, 27, 30];
/** Places between two others. Their shares of the way take turns, so that a narrow gap is not missed every time. */
const BETWEEN = [
  { place: PART_LEFT, from: EYE, to: LEFT, shares: [0.875, 0.375, 0.625] },
  { place: PART_RIGHT, from: EYE, to: RIGHT, shares: [0.875, 0.375, 0.625] },
  { place: PART_AHEAD, from: EYE, to: AHEAD, shares: [0.25, 0.75, 0.5] },
  { place: VEERING, from: AHEAD, to: RIGHT, shares: [0.25, 0.75, 0.5] },
  { place: HOPPING, from: ABOVE, to: AHEAD, shares: [0.25, 0.75, 0.5] },
] as const;
/** Pairs of places, the likeliest first. */
const LINES = [
  [EYE, EYE],
  [LEFT, LEFT],
  [RIGHT, RIGHT],
  [AHEAD, AHEAD],
  [LEFT, RIGHT],
  [RIGHT, LEFT],
  [ABOVE, ABOVE],
  [AHEAD, EYE],
  [EYE, AHEAD],
  [AHEAD, KNEE],
  [KNEE, AHEAD],
  // These find the windows and doorways that the others pass on either side. Of some 180 pairs, they caught the most
  // of what those had missed in bot matches.
  [VEERING, HOPPING],
  [HOPPING, VEERING],
  [PART_LEFT, HOPPING],
  [HOPPING, PART_LEFT],
  [PART_RIGHT, AHEAD],
  [AHEAD, PART_RIGHT],
  [PART_AHEAD, EYE],
  [EYE, PART_AHEAD],
  [PART_LEFT, EYE],
  [PART_RIGHT, EYE],
  [EYE, PART_LEFT],
  [EYE, PART_RIGHT],
] as const;

/** For each world, pair and line, where it was last blocked: mostly it still is. */
// tickwork-allow: the mesh gives the same answer whatever the hints hold
const hintsByWorld = new WeakMap<View, Int32Array>();
// tickwork-allow: scratch, written afresh for each pair
const here = new Float64Array(HOPPING + 3);
// tickwork-allow: scratch, written afresh for each pair
const there = new Float64Array(HOPPING + 3);

/** Whether two soldiers see each other, or might before either's client could be told. */
export function couldSoonSee(world: View, a: Entity, b: Entity): boolean {
  const { mesh } = levelOf(world);
  placeEye(world, a, here);
  placeEye(world, b, there);
  const hints = hintsOf(world);
  const firstSlot = (world.owner(a) * MAX_PLAYERS + world.owner(b)) * LINES.length;
  if (isClear(mesh, 0, hints, firstSlot)) return true;
  const dx = there[EYE] - here[EYE];
  const dz = there[EYE + 2] - here[EYE + 2];
  const metres = Math.sqrt(dx * dx + dz * dz);
  // One may be straight above the other, and then any side will do.
  const sideX = metres > 0 ? dz / metres : 1;
  const sideZ = metres > 0 ? -dx / metres : 0;
  placeAround(world, a, here, sideX, sideZ);
  placeAround(world, b, there, sideX, sideZ);
  for (let line = 1; line < LINES.length; line++) if (isClear(mesh, line, hints, firstSlot)) return true;
  return false;
}

function isClear(mesh: TriangleMesh, line: number, hints: Int32Array, firstSlot: number): boolean {
  const from = LINES[line][0];
  const to = LINES[line][1];
  return mesh.isStillClear(
    here[from],
    here[from + 1],
    here[from + 2],
    there[to],
    there[to + 1],
    there[to + 2],
    hints,
    firstSlot + line,
  );
}

function hintsOf(world: View): Int32Array {
  const hints = hintsByWorld.get(world) ?? new Int32Array(MAX_PLAYERS * MAX_PLAYERS * LINES.length);
  hintsByWorld.set(world, hints);
  return hints;
}

function placeEye({ pose }: View, soldier: Entity, places: Float64Array): void {
  places[EYE] = pose.x[soldier];
  places[EYE + 1] = pose.y[soldier] + eyeHeightAt(pose.crouch[soldier]);
  places[EYE + 2] = pose.z[soldier];
}

function placeAround(world: View, soldier: Entity, places: Float64Array, sideX: number, sideZ: number): void {
  const { mesh } = levelOf(world);
  const { motion, pose } = world;
  const vx = motion.vx[soldier];
  const vz = motion.vz[soldier];
  const drift = (vx * sideX + vz * sideZ) * SIDESTEP_SECONDS;
  const left = SIDESTEP_METRES + Math.max(drift, 0);
  const right = -SIDESTEP_METRES + Math.min(drift, 0);
  const stoop = eyeHeightAt(0) - eyeHeightAt(pose.crouch[soldier]);
  reach(mesh, places, LEFT, sideX * left, 0, sideZ * left);
  reach(mesh, places, RIGHT, sideX * right, 0, sideZ * right);
  reach(mesh, places, AHEAD, vx * AHEAD_SECONDS, motion.vy[soldier] * AHEAD_SECONDS, vz * AHEAD_SECONDS);
  reach(mesh, places, ABOVE, 0, stoop + JUMP_METRES, 0);
  places[KNEE] = places[EYE];
  places[KNEE + 1] = pose.y[soldier] + KNEE_METRES;
  places[KNEE + 2] = places[EYE + 2];
  for (const { place, from, to, shares } of BETWEEN) {
    const share = shares[Math.floor(world.tick / TURN_TICKS) % shares.length];
    for (let axis = 0; axis < 3; axis++)
      places[place + axis] = math.lerp(places[from + axis], places[to + axis], share);
  }
}

/** Sets a place at this offset from the eye, or as far that way as the walls allow. */
function reach(
  mesh: TriangleMesh,
  places: Float64Array,
  place: number,
  x: number,
  y: number,
  z: number,
): void {
  const wanted = Math.sqrt(x * x + y * y + z * z);
  let share = 0;
  if (wanted > 0) {
    const wall = mesh.raycast(
      places[EYE],
      places[EYE + 1],
      places[EYE + 2],
      x / wanted,
      y / wanted,
      z / wanted,
      wanted,
    );
    share = Math.min(Math.max(wall - CLEARANCE_METRES, 0) / wanted, 1);
  }
  places[place] = places[EYE] + x * share;
  places[place + 1] = places[EYE + 1] + y * share;
  places[place + 2] = places[EYE + 2] + z * share;
}
