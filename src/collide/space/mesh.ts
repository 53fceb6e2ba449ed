import { bake, unbake } from './bake.ts';
import { Body, checkCapsule, TOUCH } from './body.ts';
import { type Partition, partition } from './partition.ts';
import { Ray } from './ray.ts';
import { Tree } from './tree.ts';
import { checkTriangles, writeNormal } from './triangles.ts';

/** What a query met. The normal has length 1 and faces the side that the query came from. */
export interface SurfaceHit {
  normalX: number;
  normalY: number;
  normalZ: number;
  /** Its place among the triangles that the mesh was made from. */
  triangle: number;
}

const ray = /* @__PURE__ */ new Ray();
const body = /* @__PURE__ */ new Body();
const normal = /* @__PURE__ */ new Float64Array(3);

/** A level's fixed triangles, solid from both sides. */
export class TriangleMesh {
  readonly min: readonly [x: number, y: number, z: number];
  readonly max: readonly [x: number, y: number, z: number];
  /** Nine numbers a triangle. The mesh keeps the array that it was given, so do not change it. */
  readonly triangles: Float32Array;
  /** @internal */
  readonly tree: Tree;

  /** Takes nine numbers a triangle. `baked` is for `fromBaked`. */
  constructor(triangles: Float32Array, baked?: Partition) {
    if (!baked) checkTriangles(triangles);
    this.triangles = triangles;
    this.tree = new Tree(triangles, baked ?? partition(triangles));
    const { boxes } = this.tree;
    this.min = [boxes[0], boxes[1], boxes[2]];
    this.max = [boxes[3], boxes[4], boxes[5]];
  }

  /** Reads what `bake` wrote, which is quicker than building a mesh. */
  static fromBaked(bytes: Uint8Array): TriangleMesh {
    const baked = unbake(bytes);
    return new TriangleMesh(baked.triangles, baked);
  }

  /** The triangles and their tree, as bytes. */
  bake(): Uint8Array {
    return bake(this.tree);
  }

  /** How far a ray with a unit direction goes to the nearest triangle, or `Infinity` if beyond `maxDistance`. */
  raycast(
    x: number,
    y: number,
    z: number,
    dx: number,
    dy: number,
    dz: number,
    maxDistance: number,
    out?: SurfaceHit,
  ): number {
    aim(x, y, z, dx, dy, dz, maxDistance);
    if (!ray.cast(this.tree, false)) return Infinity;
    if (out) describeHit(this.triangles, out);
    return ray.distance;
  }

  /** Whether no triangle touches the segment from a to b. */
  isClear(ax: number, ay: number, az: number, bx: number, by: number, bz: number): boolean {
    aim(ax, ay, az, bx - ax, by - ay, bz - az, 1);
    return !ray.cast(this.tree, true);
  }

  /**
   * The same answer, for a segment that is asked about again and again as it moves. `hints[slot]` remembers where it was
   * last blocked, which is tried first. Whatever it holds changes only the speed, so it need not be in the world.
   */
  isStillClear(
    ax: number,
    ay: number,
    az: number,
    bx: number,
    by: number,
    bz: number,
    hints: Int32Array,
    slot: number,
  ): boolean {
    aim(ax, ay, az, bx - ax, by - ay, bz - az, 1);
    if (!ray.cast(this.tree, true, hints[slot])) return true;
    hints[slot] = ray.leaf;
    return false;
  }

  /** The y of the first surface under a point, or `-Infinity` if there is none within `maxDrop`. */
  floorBelow(x: number, y: number, z: number, maxDrop: number, out?: SurfaceHit): number {
    return y - this.raycast(x, y, z, 0, -1, 0, maxDrop, out);
  }

  /** Whether an upright capsule with its feet here overlaps nothing. It may touch. */
  fitsCapsule(x: number, y: number, z: number, radius: number, height: number): boolean {
    place(x, y, z, radius, height);
    body.enter(this.tree, 0, 0);
    body.feel();
    return body.depth <= TOUCH;
  }

  /** How far an upright capsule can go in a unit direction, or `Infinity` if all of `maxDistance`. */
  sweepCapsule(
    x: number,
    y: number,
    z: number,
    radius: number,
    height: number,
    dx: number,
    dy: number,
    dz: number,
    maxDistance: number,
    out?: SurfaceHit,
  ): number {
    place(x, y, z, radius, height);
    body.dx = dx * maxDistance;
    body.dy = dy * maxDistance;
    body.dz = dz * maxDistance;
    if (!Number.isFinite(body.dx + body.dy + body.dz) || maxDistance < 0) {
      throw new RangeError(
        `A sweep needs a finite direction and a finite distance of 0 or more, but got (${dx}, ${dy}, ${dz}) and ${maxDistance}.`,
      );
    }
    body.enter(this.tree, 0, 0);
    if (!body.sweep()) return Infinity;
    if (out) {
      out.normalX = body.normalX;
      out.normalY = body.normalY;
      out.normalZ = body.normalZ;
      out.triangle = body.triangle;
    }
    return body.fraction * maxDistance;
  }
}

function aim(x: number, y: number, z: number, dx: number, dy: number, dz: number, distance: number): void {
  ray.x = x;
  ray.y = y;
  ray.z = z;
  ray.dx = dx;
  ray.dy = dy;
  ray.dz = dz;
  ray.distance = distance;
}

function place(x: number, y: number, z: number, radius: number, height: number): void {
  body.x = x;
  body.y = y;
  body.z = z;
  body.radius = radius;
  body.height = height;
  checkCapsule(body);
}

function describeHit(triangles: Float32Array, out: SurfaceHit): void {
  writeNormal(triangles, ray.triangle, normal, 0);
  const side = normal[0] * ray.dx + normal[1] * ray.dy + normal[2] * ray.dz > 0 ? -1 : 1;
  // Adding 0 turns -0 into 0.
  out.normalX = normal[0] * side + 0;
  out.normalY = normal[1] * side + 0;
  out.normalZ = normal[2] * side + 0;
  out.triangle = ray.triangle;
}
