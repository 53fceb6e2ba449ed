// Decides what a capsule can stand on. The normal of a contact is not enough: on the edge of a step the round
// bottom makes it as steep as a wall's. So a steep contact is judged by what lies just behind it.

import { type Body, MAX_CONTACTS, TOUCH } from './body.ts';
import type { SurfaceHit, TriangleMesh } from './mesh.ts';

/** How far behind a contact a tread is sought, in radii. The farther places find it behind a bevel. */
const TREAD_DEPTHS = [0.03, 0.3, 0.6];
/** How far a tread may fall away from its edge at the first of those places, in radii. */
const TREAD_DIP = 0.035;
/** A contact whose normal has less y than this, up or down, is at the capsule's side. */
export const SIDE_NORMAL_Y = 0.01;
const WEDGE_ROUNDS = 24;

export class Footing {
  minFloorNormalY = 0.5;
  /** The height of what it stands on. On the edge of a step, that is above its feet. */
  groundY = 0.5;
  // How much the ground rises for each unit of x and of z.
  slopeX = 0.5;
  slopeZ = 0.5;
  /** What `findTread` found. */
  treadY = 0.5;
  /** No tread above this counts. */
  maxTreadY = 0.5;

  private readonly body: Body;
  private readonly hit: SurfaceHit = { normalX: 0.5, normalY: 0.5, normalZ: 0.5, triangle: 0 };
  private readonly loads = new Float64Array(MAX_CONTACTS);

  constructor(body: Body) {
    this.body = body;
  }

  /** Whether the contacts of the body's last `feel` hold it up. If so, sets the ground's height and slope. */
  findAmongContacts(mesh: TriangleMesh): boolean {
    const { body } = this;
    let groundY = -Infinity;
    let flattest = 0;
    this.slopeX = 0;
    this.slopeZ = 0;
    for (let at = 0; at < body.contactCount * 3; at += 3) {
      body.normalX = body.contacts[at];
      body.normalY = body.contacts[at + 1];
      body.normalZ = body.contacts[at + 2];
      if (this.isOnFloor()) {
        if (body.normalY <= flattest) continue;
        flattest = body.normalY;
        this.followFloor();
      } else if (body.normalY > SIDE_NORMAL_Y && this.findTread(mesh)) {
        groundY = Math.max(groundY, this.treadY);
      }
    }
    if (flattest > 0) groundY = Math.max(groundY, body.y + body.radius * (1 - flattest));
    if (groundY === -Infinity) {
      if (!this.isWedged()) return false;
      groundY = body.y;
    }
    this.groundY = groundY;
    return true;
  }

  /** Whether the body's normal is that of a surface flat enough to walk on. */
  isOnFloor(): boolean {
    return this.body.normalY >= this.minFloorNormalY;
  }

  /** Takes the slope from the body's normal. */
  followFloor(): void {
    const { normalX, normalY, normalZ } = this.body;
    this.slopeX = -normalX / normalY;
    this.slopeZ = -normalZ / normalY;
  }

  /** Whether a floor in the open lies just behind the contact with the body's normal. If so, sets `treadY`. */
  findTread(mesh: TriangleMesh): boolean {
    const { x, y, z, radius, normalX, normalY, normalZ } = this.body;
    const contactY = y + radius * (1 - normalY);
    const topY = this.maxTreadY + TOUCH;
    if (normalY < -SIDE_NORMAL_Y || contactY > topY) return false;
    const across = Math.sqrt(normalX * normalX + normalZ * normalZ);
    const dip = radius * TREAD_DIP;
    for (let place = 0; place < TREAD_DEPTHS.length; place++) {
      const reach = radius * (1 + TREAD_DEPTHS[place] / across);
      const treadX = x - normalX * reach;
      const treadZ = z - normalZ * reach;
      const treadY = mesh.floorBelow(treadX, topY, treadZ, topY - contactY + dip, this.hit);
      if (treadY === -Infinity || this.hit.normalY < this.minFloorNormalY) continue;
      // A wall of stacked boxes has floors inside it.
      if (!mesh.isClear(x, treadY + dip, z, treadX, treadY + dip, treadZ)) continue;
      this.treadY = Math.max(treadY, contactY);
      return true;
    }
    return false;
  }

  /**
   * Whether steep contacts hold it between them, as in a gully. They share out a unit of weight, and what they
   * cannot carry must be no more than on the steepest floor.
   */
  private isWedged(): boolean {
    const { contacts, contactCount } = this.body;
    if (contactCount < 2) return false;
    const loads = this.loads.fill(0);
    let x = 0;
    let y = -1;
    let z = 0;
    for (let round = 0; round < WEDGE_ROUNDS; round++) {
      for (let contact = 0, at = 0; contact < contactCount; contact++, at += 3) {
        const pressure = -(x * contacts[at] + y * contacts[at + 1] + z * contacts[at + 2]);
        const change = Math.max(pressure, -loads[contact]);
        loads[contact] += change;
        x += contacts[at] * change;
        y += contacts[at + 1] * change;
        z += contacts[at + 2] * change;
      }
    }
    return x * x + y * y + z * z <= 1 - this.minFloorNormalY * this.minFloorNormalY;
  }
}
