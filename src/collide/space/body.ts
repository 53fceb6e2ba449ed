// A capsule among obstacles: what it touches, and how far it can go.
//
// The gap between two convex shapes, as one moves in a line, is a convex function of time. So going on until
// the gap would close at its present rate never goes too far, and a gap that is not closing never will. A sweep
// repeats that step, which is Newton's method: once for a face, a few times for an edge.
//
// Only an overlap deeper than `HIT_DEPTH` counts as a hit, and the capsule then stops where it just touches.
// So the seams of a surface that it slides along, and the rounding of its position, never stop it.

import { type Capsule, Gap } from './gap.ts';
import { Nearby } from './nearby.ts';
import type { Tree } from './tree.ts';
import { boxesMeet } from './triangles.ts';

/** An overlap this deep is left alone. Float32 rounds by less within 2 km of the origin. */
const REST_DEPTH = 1e-4;
const HIT_DEPTH = 2e-4;
/** A sweep aims beyond `HIT_DEPTH`, to get there in few steps. */
const AIM_DEPTH = 3e-4;
/** A gap or an overlap smaller than this is a touch. */
export const TOUCH = 1e-3;
/** An approach slower than this is rounding in a move along the surface. */
const MIN_APPROACH = 1e-10;
const MAX_SWEEP_STEPS = 24;
const MAX_PUSHES = 32;
export const MAX_CONTACTS = 16;
/** Normals with a greater dot product are one contact. */
const SAME_NORMAL = 0.99999;

export const NOBODY: readonly Capsule[] = [];

export class Body {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  radius = 0.5;
  height = 1.5;

  // What `sweep` moves by.
  dx = 0.5;
  dy = 0.5;
  dz = 0.5;
  // What `sweep` found: how much of the move was made, and the normal of what stopped it.
  fraction = 0.5;
  normalX = 0.5;
  normalY = 0.5;
  normalZ = 0.5;
  /** The triangle that stopped it, or -1 for a capsule. */
  triangle = -1;

  // What `feel` found: the normals of all that it touches, and its deepest overlap with a triangle.
  contactCount = 0;
  readonly contacts = new Float64Array(MAX_CONTACTS * 3);
  depth = 0.5;

  others = NOBODY;
  /** Others whose round bottom is centred higher than this are no obstacle. */
  ignoreOthersAboveY = Infinity;

  /** When the sweep would be `AIM_DEPTH` into what stops it. By this measure a face comes before its seams. */
  private aimTime = 0.5;
  private tree!: Tree;
  private readonly nearby = new Nearby();
  private readonly gap = new Gap();
  private readonly box = new Float64Array(6);

  /** Starts work in a tree, with the triangles within `reach` to the sides and `rise` above and below. */
  enter(tree: Tree, reach: number, rise: number): void {
    const { box } = this.nearby;
    this.tree = tree;
    this.gap.radius = this.radius;
    this.gap.height = this.height;
    this.writeBox(box);
    for (let axis = 0; axis < 3; axis++) {
      box[axis] -= axis === 1 ? rise : reach;
      box[axis + 3] += axis === 1 ? rise : reach;
    }
    this.nearby.gather(tree);
  }

  /** Finds the contacts and the depth. The normal is then that of the deepest overlap. */
  feel(): void {
    const { nearby, gap, box, tree } = this;
    this.writeBox(box);
    nearby.cover(tree, box);
    gap.x = this.x;
    gap.y = this.y;
    gap.z = this.z;
    this.contactCount = 0;
    this.depth = 0;
    for (let index = 0; index < nearby.count + this.others.length; index++) {
      if (!this.isInBox(index)) continue;
      this.measure(index);
      if (gap.width > TOUCH) continue;
      this.addContact();
      if (index >= nearby.count || -gap.width <= this.depth) continue;
      this.depth = -gap.width;
      this.takeNormal();
    }
  }

  /** Leaves the triangles that it overlaps, or stays if that only makes things worse. Ends with a `feel`. */
  pushOut(): void {
    this.feel();
    const { x, y, z, depth } = this;
    for (let push = 0; push < MAX_PUSHES && this.depth > REST_DEPTH; push++) {
      // No triangle is nearer to the axis than the deepest, so a shorter push carries it through none.
      const clearance = this.radius - this.depth;
      const distance = clearance > TOUCH ? Math.min(this.depth, clearance * 0.9) : TOUCH * 2 - clearance;
      this.x += this.normalX * distance;
      this.y += this.normalY * distance;
      this.z += this.normalZ * distance;
      this.feel();
    }
    if (this.depth <= REST_DEPTH || this.depth < depth - REST_DEPTH) return;
    this.x = x;
    this.y = y;
    this.z = z;
    this.feel();
  }

  /** Moves by `dx`, `dy` and `dz` as far as it can. Returns whether something stopped it. */
  sweep(): boolean {
    const { nearby, box, dx, dy, dz } = this;
    this.writeBox(box);
    box[dx < 0 ? 0 : 3] += dx;
    box[dy < 0 ? 1 : 4] += dy;
    box[dz < 0 ? 2 : 5] += dz;
    nearby.cover(this.tree, box);
    this.fraction = 1;
    this.aimTime = 1;
    for (let index = 0; index < nearby.count + this.others.length; index++) {
      if (this.isInBox(index) && (index >= nearby.count || this.reachesPlane(index))) this.sweepTo(index);
    }
    this.x += dx * this.fraction;
    this.y += dy * this.fraction;
    this.z += dz * this.fraction;
    return this.fraction < 1;
  }

  private sweepTo(index: number): void {
    const { gap, dx, dy, dz } = this;
    for (let step = 1, time = 0; time < this.aimTime; step++) {
      gap.x = this.x + dx * time;
      gap.y = this.y + dy * time;
      gap.z = this.z + dz * time;
      this.measure(index);
      const approach = -(dx * gap.normalX + dy * gap.normalY + dz * gap.normalZ);
      if (approach < MIN_APPROACH) return;
      const touchTime = time + Math.min(gap.width, 0) / approach;
      time += (gap.width + AIM_DEPTH) / approach;
      if (time >= this.aimTime || (gap.width > -HIT_DEPTH && step < MAX_SWEEP_STEPS)) continue;
      this.aimTime = time;
      this.fraction = Math.max(touchTime, 0);
      this.triangle = index < this.nearby.count ? this.tree.order[this.nearby.slots[index]] : -1;
      this.takeNormal();
      return;
    }
  }

  /** A quick way to rule out the floor in a move along it, and walls in a move along them. */
  private reachesPlane(index: number): boolean {
    const { normals, slots } = this.nearby;
    const { triangles, order } = this.tree;
    const at = order[slots[index]] * 9;
    const nx = normals[index * 3];
    const ny = normals[index * 3 + 1];
    const nz = normals[index * 3 + 2];
    const middleY = this.y + this.height / 2;
    const start =
      (this.x - triangles[at]) * nx + (middleY - triangles[at + 1]) * ny + (this.z - triangles[at + 2]) * nz;
    const end = start + this.dx * nx + this.dy * ny + this.dz * nz;
    const extent = (this.height / 2 - this.radius) * Math.abs(ny) + this.radius - HIT_DEPTH;
    return Math.min(start, end) < extent && Math.max(start, end) > -extent;
  }

  /** Obstacles are numbered with the nearby triangles first, and then the others. */
  private isInBox(index: number): boolean {
    const { nearby, box } = this;
    if (index < nearby.count) return boxesMeet(this.tree.slotBoxes, nearby.slots[index] * 6, box);
    const { x, y, z, radius } = this.others[index - nearby.count];
    const isNear =
      x - radius <= box[3] && x + radius >= box[0] && z - radius <= box[5] && z + radius >= box[2];
    return isNear && y + radius <= this.ignoreOthersAboveY;
  }

  private measure(index: number): void {
    const { nearby, tree, gap } = this;
    if (index >= nearby.count) gap.toCapsule(this.others[index - nearby.count]);
    else gap.toTriangle(tree.triangles, tree.order[nearby.slots[index]] * 9, nearby.normals, index * 3);
  }

  private addContact(): void {
    const { contacts } = this;
    const { normalX, normalY, normalZ } = this.gap;
    if (this.contactCount === MAX_CONTACTS) return;
    const end = this.contactCount * 3;
    for (let at = 0; at < end; at += 3) {
      if (contacts[at] * normalX + contacts[at + 1] * normalY + contacts[at + 2] * normalZ > SAME_NORMAL)
        return;
    }
    contacts[end] = normalX;
    contacts[end + 1] = normalY;
    contacts[end + 2] = normalZ;
    this.contactCount++;
  }

  private takeNormal(): void {
    this.normalX = this.gap.normalX;
    this.normalY = this.gap.normalY;
    this.normalZ = this.gap.normalZ;
  }

  private writeBox(box: Float64Array): void {
    const reach = this.radius + TOUCH;
    box[0] = this.x - reach;
    box[1] = this.y - TOUCH;
    box[2] = this.z - reach;
    box[3] = this.x + reach;
    box[4] = this.y + this.height + TOUCH;
    box[5] = this.z + reach;
  }
}

export function checkCapsule({ x, y, z, radius, height }: Capsule): void {
  if (Number.isFinite(x + y + z + height) && radius > 0 && height >= radius * 2) return;
  throw new RangeError(
    `A capsule needs a finite position, a radius above 0 and a height of at least twice that, but is at (${x}, ${y}, ${z}) with radius ${radius} and height ${height}.`,
  );
}
