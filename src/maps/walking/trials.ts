import { type TriangleMesh, walkCapsule } from '../../collide/index.ts';
import { cos, hypot, sin } from '../../sim/math.ts';
import { distance, type Place, standBelow, walkTowards } from '../level/standing.ts';
import type { Athlete, FacingLadder } from './spots.ts';

const ARRIVAL_METRES = 0.2;
/** A floor that keeps within this of one height is level. */
const LEVEL_METRES = 0.04;
const LEAP_STEP_SECONDS = 1 / 15;
const MAX_LEAP_STEPS = 30;
/** A jump is tried with this share of its speed, so that one that starts a little off its mark still succeeds. */
const JUMP_MARGIN = 0.92;
/** How far from a ladder, beyond the body's radius, its two ends are. */
const LADDER_GAP_METRES = 0.15;

/** Tries out moves with the real capsule. */
export class Trials {
  /** The highest ledge that is worth a jump. */
  readonly maxRise: number;
  private readonly mesh: TriangleMesh;
  private readonly athlete: Athlete;

  constructor(mesh: TriangleMesh, athlete: Athlete) {
    this.mesh = mesh;
    this.athlete = athlete;
    this.maxRise = (JUMP_MARGIN * athlete.jumpSpeed * athlete.jumpSpeed) / (2 * athlete.gravity);
  }

  /** Whether the way is level and clear, and so good in both directions. This is far quicker than walking it. */
  canGlide(from: Place, x: number, z: number): boolean {
    const { radius, height } = this.athlete;
    const dx = x - from.x;
    const dz = z - from.z;
    const metres = hypot(dx, dz);
    const y = from.y + LEVEL_METRES;
    const probes = Math.ceil(metres / (2 * radius));
    for (let probe = probes; probe > 0; probe--) {
      const share = probe / probes;
      if (this.mesh.floorBelow(from.x + dx * share, y, from.z + dz * share, 2 * LEVEL_METRES) === -Infinity)
        return false;
    }
    return (
      this.mesh.sweepCapsule(from.x, y, from.z, radius, height, dx / metres, 0, dz / metres, metres) ===
      Infinity
    );
  }

  /** Where a walk towards x, z ends, unless that is in the air or hanging over an edge. */
  walk(from: Place, x: number, z: number): Place | undefined {
    const there = walkTowards(this.mesh, from, x, z, this.athlete);
    const { stepHeight, radius } = this.athlete;
    const isSupported =
      there && this.mesh.floorBelow(there.x, there.y + radius, there.z, radius + stepHeight) > -Infinity;
    return isSupported ? there : undefined;
  }

  canWalk(from: Place, to: Place): boolean {
    const there = this.walk(from, to.x, to.z);
    return there !== undefined && distance(there, to) < ARRIVAL_METRES;
  }

  /** Whether a wall, too high to jump, stands on the way to x, z. */
  isWalledOff(from: Place, x: number, z: number): boolean {
    const y = from.y + this.athlete.height - this.athlete.radius;
    return !this.mesh.isClear(from.x, y, from.z, x, y, z);
  }

  /** The floor at x, z that a jump or a drop might end on. */
  landing(from: Place, x: number, z: number): Place | undefined {
    const above = { x, y: from.y + this.maxRise, z };
    return standBelow(this.mesh, above, this.maxRise + this.athlete.maxDrop, this.athlete);
  }

  canLeap(from: Place, to: Place, kind: 'drop' | 'jump'): boolean {
    const { gravity, jumpSpeed, leapSpeed } = this.athlete;
    const vy = kind === 'jump' ? JUMP_MARGIN * jumpSpeed : 0;
    const walker = { x: from.x, y: from.y, z: from.z, vx: 0, vy, vz: 0, isGrounded: false };
    // Half of a step's gravity on each side of it gives the true arc, however long the step.
    const halfPull = (gravity * LEAP_STEP_SECONDS) / 2;
    for (let step = 0; step < MAX_LEAP_STEPS && walker.y > Math.min(from.y, to.y) - 1; step++) {
      const metres = hypot(to.x - walker.x, to.z - walker.z);
      const rate = Math.min(leapSpeed / metres, 1 / LEAP_STEP_SECONDS);
      walker.vx = (to.x - walker.x) * rate;
      walker.vz = (to.z - walker.z) * rate;
      walker.vy -= halfPull;
      walkCapsule(this.mesh, walker, LEAP_STEP_SECONDS, this.athlete);
      walker.vy -= halfPull;
      if (!walker.isGrounded) continue;
      if (distance(walker, to) < ARRIVAL_METRES) return true;
      if (hypot(to.x - walker.x, to.z - walker.z) > metres - LEVEL_METRES) return false;
    }
    return false;
  }

  /** Where a climb starts and ends, if there is a floor at both and room between them. */
  climb({ min, max, yaw }: FacingLadder): [foot: Place, top: Place] | undefined {
    const { mesh, athlete } = this;
    const { radius, height } = athlete;
    const [dx, dz] = [-sin(yaw), -cos(yaw)];
    const gap = radius + LADDER_GAP_METRES;
    const span = 2 * gap + Math.abs(dx * (max[0] - min[0]) + dz * (max[2] - min[2])) / 2;
    const x = (min[0] + max[0]) / 2 - dx * gap;
    const z = (min[2] + max[2]) / 2 - dz * gap;
    const foot = standBelow(mesh, { x, y: min[1] + height / 2, z }, height, athlete);
    const top = standBelow(
      mesh,
      { x: x + dx * span, y: max[1] + radius, z: z + dz * span },
      1.5 * height,
      athlete,
    );
    if (!foot || !top || top.y < foot.y + height / 2) return undefined;
    const isClear =
      mesh.sweepCapsule(x, foot.y, z, radius, height, 0, 1, 0, top.y - foot.y) === Infinity &&
      mesh.sweepCapsule(x, top.y + LEVEL_METRES, z, radius, height, dx, 0, dz, span) === Infinity;
    return isClear ? [foot, top] : undefined;
  }
}
