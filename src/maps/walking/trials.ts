import { segmentHitsBox, type TriangleMesh, walkCapsule } from '../../collide/index.ts';
import { cos, hypot, lerp, sin } from '../../sim/math.ts';
import { distance, type Place, standBelow, walkTowards } from '../level/standing.ts';
import type { Athlete, FacingLadder, Terrain } from './spots.ts';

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
  private readonly ladders: readonly FacingLadder[];
  private readonly athlete: Athlete;

  constructor({ mesh, ladders }: Terrain, athlete: Athlete) {
    this.mesh = mesh;
    this.ladders = ladders;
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

  /** Whether a wall stands right ahead on the way to x, z, at both waist and head height. No stairs are that steep. */
  isWalledOff(from: Place, x: number, z: number): boolean {
    const { height, radius } = this.athlete;
    const share = Math.min((height - 2 * radius) / hypot(x - from.x, z - from.z), 1);
    const [aheadX, aheadZ] = [lerp(from.x, x, share), lerp(from.z, z, share)];
    const waistY = from.y + height / 2;
    return (
      !this.mesh.isClear(from.x, waistY, from.z, aheadX, waistY, aheadZ) &&
      !this.isClearAbove(from, aheadX, aheadZ)
    );
  }

  /** Whether the way to x, z is clear above any ledge that a jump would reach. */
  isClearAbove(from: Place, x: number, z: number): boolean {
    const y = from.y + this.athlete.height - this.athlete.radius;
    return this.mesh.isClear(from.x, y, from.z, x, y, z);
  }

  /** The floor at x, z that a jump or a drop might end on. */
  landing(from: Place, x: number, z: number): Place | undefined {
    const above = { x, y: from.y + this.maxRise, z };
    return standBelow(this.mesh, above, this.maxRise + this.athlete.maxDrop, this.athlete);
  }

  /** How to get through the air from one place to another, if at all. A gap with no floor in it takes a jump. */
  leap(from: Place, to: Place): 'drop' | 'jump' | undefined {
    const { stepHeight, maxDrop } = this.athlete;
    if (this.ladders.some((ladder) => this.passes(from, to, ladder))) return undefined;
    const hasFloor =
      this.mesh.floorBelow(
        (from.x + to.x) / 2,
        from.y + stepHeight,
        (from.z + to.z) / 2,
        maxDrop + stepHeight,
      ) > -Infinity;
    const kind = hasFloor && to.y < from.y - stepHeight ? 'drop' : 'jump';
    return this.canLeap(from, to, kind) ? kind : undefined;
  }

  /** Whoever falls past a ladder might take hold of it, or land on a climber. */
  private passes(from: Place, to: Place, { min, max }: FacingLadder): boolean {
    const { radius, height } = this.athlete;
    if (Math.min(from.y, to.y) > max[1] || Math.max(from.y, to.y) + height < min[1]) return false;
    const [width, depth] = [max[0] - min[0] + 2 * radius, max[2] - min[2] + 2 * radius];
    return segmentHitsBox(from.x, from.z, to.x, to.z, {
      x: min[0] - radius,
      y: min[2] - radius,
      width,
      height: depth,
    });
  }

  private canLeap(from: Place, to: Place, kind: 'drop' | 'jump'): boolean {
    const { gravity, jumpSpeed, leapSpeed } = this.athlete;
    const vy = kind === 'jump' ? JUMP_MARGIN * jumpSpeed : 0;
    const walker = { x: from.x, y: from.y, z: from.z, vx: 0, vy, vz: 0, isGrounded: false };
    const lowestY = Math.min(from.y, to.y) - this.athlete.radius;
    // Half of a step's gravity on each side of it gives the true arc, however long the step.
    const halfPull = (gravity * LEAP_STEP_SECONDS) / 2;
    for (let step = 0; step < MAX_LEAP_STEPS && walker.y > lowestY; step++) {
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
    const halfDepth = (Math.abs(dx) * (max[0] - min[0]) + Math.abs(dz) * (max[2] - min[2])) / 2;
    const span = 2 * gap + halfDepth;
    const x = (min[0] + max[0]) / 2 - dx * gap;
    const z = (min[2] + max[2]) / 2 - dz * gap;
    const base = standBelow(mesh, { x, y: min[1] + height / 2, z }, height, athlete);
    // The foot is outside the ladder's space if there is room, so that nobody takes hold on the way to it.
    const foot = base && (this.walk(base, x - dx * halfDepth, z - dz * halfDepth) ?? base);
    const above = { x: x + dx * span, y: max[1] + radius, z: z + dz * span };
    const top = standBelow(mesh, above, 1.5 * height, athlete);
    if (!base || !foot || !top || top.y < base.y + height / 2) return undefined;
    const isClear =
      mesh.sweepCapsule(x, base.y, z, radius, height, 0, 1, 0, top.y - base.y) === Infinity &&
      mesh.sweepCapsule(x, top.y + LEVEL_METRES, z, radius, height, dx, 0, dz, span) === Infinity;
    return isClear ? [foot, top] : undefined;
  }
}
