/** An upright capsule, by its feet. */
export interface Capsule {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly radius: number;
  readonly height: number;
}

/** Measures the shortest way between an upright capsule and one obstacle. */
export class Gap {
  // The capsule. Set these, then call a `to` method.
  x = 0.5;
  y = 0.5;
  z = 0.5;
  radius = 0.5;
  height = 1.5;

  /** Negative where they overlap. */
  width = 0.5;
  // The unit direction from the obstacle to the capsule.
  normalX = 0.5;
  normalY = 0.5;
  normalZ = 0.5;

  /** The triangle's corners are in `corners` from `at` on, and its normal in `normals` from `normalAt` on. */
  toTriangle(corners: Float32Array, at: number, normals: Float64Array, normalAt: number): void {
    const { x, z, radius } = this;
    const nx = normals[normalAt];
    const ny = normals[normalAt + 1];
    const nz = normals[normalAt + 2];
    const lowY = this.y + radius;
    const length = this.height - 2 * radius;
    const low = (x - corners[at]) * nx + (lowY - corners[at + 1]) * ny + (z - corners[at + 2]) * nz;
    const high = low + length * ny;
    const side = low + high < 0 ? -1 : 1;
    const planeDistance = Math.min(low * side, high * side);

    // The point of the axis that is nearest to the plane, or in it.
    let y = high * side < low * side ? lowY + length : lowY;
    if (planeDistance < 0) y = lowY - low / ny;
    let isOverFace = true;
    for (let edge = 0; edge < 9 && isOverFace; edge += 3) {
      const from = at + edge;
      const to = edge === 6 ? at : from + 3;
      const ex = corners[to] - corners[from];
      const ey = corners[to + 1] - corners[from + 1];
      const ez = corners[to + 2] - corners[from + 2];
      const inward =
        (x - corners[from]) * (ny * ez - nz * ey) +
        (y - corners[from + 1]) * (nz * ex - nx * ez) +
        (z - corners[from + 2]) * (nx * ey - ny * ex);
      isOverFace = inward >= 0;
    }

    if (!isOverFace) {
      this.width = Infinity;
      this.tryEdge(corners, at, at + 3);
      this.tryEdge(corners, at + 3, at + 6);
      this.tryEdge(corners, at + 6, at);
      if (this.finish()) return;
    }
    this.width = planeDistance - radius;
    this.normalX = nx * side;
    this.normalY = ny * side;
    this.normalZ = nz * side;
  }

  toCapsule(other: Capsule): void {
    const above = this.y + this.radius - (other.y + other.height - other.radius);
    const below = other.y + other.radius - (this.y + this.height - this.radius);
    const dx = this.x - other.x;
    const dy = Math.max(above, 0) - Math.max(below, 0);
    const dz = this.z - other.z;
    this.width = dx * dx + dy * dy + dz * dz;
    this.normalX = dx;
    this.normalY = dy;
    this.normalZ = dz;
    if (!this.finish()) this.normalX = 1;
    this.width -= other.radius;
  }

  /** Keeps the offset from an edge to the axis, and its square in `width`, if it is the shortest so far. */
  private tryEdge(corners: Float32Array, from: number, to: number): void {
    const ex = corners[to] - corners[from];
    const ey = corners[to + 1] - corners[from + 1];
    const ez = corners[to + 2] - corners[from + 2];
    const x = this.x - corners[from];
    const z = this.z - corners[from + 2];
    const lowY = this.y + this.radius - corners[from + 1];
    const highY = lowY + this.height - 2 * this.radius;
    const flatSquare = ex * ex + ez * ez;
    const flatDot = x * ex + z * ez;

    // Seen from above the axis is a point. If the edge passes that over or under the axis, an end is nearest.
    let fraction = flatDot <= 0 ? 0 : flatDot >= flatSquare ? 1 : flatDot / flatSquare;
    let y = ey * fraction;
    if (y < lowY || y > highY) {
      y = y < lowY ? lowY : highY;
      const dot = flatDot + y * ey;
      const square = flatSquare + ey * ey;
      fraction = dot <= 0 ? 0 : dot >= square ? 1 : dot / square;
    }
    const dx = x - ex * fraction;
    const dy = y - ey * fraction;
    const dz = z - ez * fraction;
    const square = dx * dx + dy * dy + dz * dz;
    if (square >= this.width) return;
    this.width = square;
    this.normalX = dx;
    this.normalY = dy;
    this.normalZ = dz;
  }

  /** Turns an offset and its square into a normal and a width. Returns false if it has no direction. */
  private finish(): boolean {
    const distance = Math.sqrt(this.width);
    this.width = distance - this.radius;
    if (distance < 1e-9) return false;
    this.normalX /= distance;
    this.normalY /= distance;
    this.normalZ /= distance;
    return true;
  }
}
