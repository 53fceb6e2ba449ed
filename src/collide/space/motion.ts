/** How many surfaces one slide may meet before it gives up the rest of its time. */
export const MAX_BUMPS = 8;
/** Slower than this into a surface is rounding. */
const MIN_SPEED = 1e-9;

/** A velocity, the time left to move by it, and the surfaces that have turned it in this slide. */
export class Motion {
  vx = 0.5;
  vy = 0.5;
  vz = 0.5;
  seconds = 0.5;

  private count = 0;
  private readonly normals = new Float64Array(MAX_BUMPS * 3);

  forgetSurfaces(): void {
    this.count = 0;
  }

  /** Turns along a surface with this unit normal: along its crease with an earlier one if need be, or stops. */
  turnAlong(nx: number, ny: number, nz: number): void {
    const { normals } = this;
    const at = this.count++ * 3;
    normals[at] = nx;
    normals[at + 1] = ny;
    normals[at + 2] = nz;
    const into = Math.min(this.vx * nx + this.vy * ny + this.vz * nz, 0);
    this.vx -= nx * into;
    this.vy -= ny * into;
    this.vz -= nz * into;
    const other = this.findEntered();
    if (other < 0) return;
    this.followCrease(at, other);
    if (this.findEntered() >= 0) this.stop();
  }

  scale(factor: number): void {
    this.vx *= factor;
    this.vy *= factor;
    this.vz *= factor;
  }

  stop(): void {
    this.vx = 0;
    this.vy = 0;
    this.vz = 0;
  }

  private findEntered(): number {
    const { normals, vx, vy, vz } = this;
    for (let at = this.count * 3 - 3; at >= 0; at -= 3) {
      if (vx * normals[at] + vy * normals[at + 1] + vz * normals[at + 2] < -MIN_SPEED) return at;
    }
    return -1;
  }

  private followCrease(a: number, b: number): void {
    const { normals } = this;
    const x = normals[a + 1] * normals[b + 2] - normals[a + 2] * normals[b + 1];
    const y = normals[a + 2] * normals[b] - normals[a] * normals[b + 2];
    const z = normals[a] * normals[b + 1] - normals[a + 1] * normals[b];
    const square = x * x + y * y + z * z;
    const along = square > 0 ? (this.vx * x + this.vy * y + this.vz * z) / square : 0;
    this.vx = x * along;
    this.vy = y * along;
    this.vz = z * along;
  }
}
