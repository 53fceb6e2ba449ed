// The two ways in which a walker moves. On the ground it moves in plan, and its height follows from the floor:
// so slopes and steps cost no speed, and nothing steep can lift it. In the air it slides in all three directions.

import { Body, TOUCH } from './body.ts';
import { Footing, SIDE_NORMAL_Y } from './footing.ts';
import type { TriangleMesh } from './mesh.ts';
import { MAX_BUMPS, Motion } from './motion.ts';

const MAX_SETTLES = 3;

export class Mover {
  readonly body = new Body();
  readonly footing = new Footing(this.body);
  readonly motion = new Motion();
  stepHeight = 0.5;
  /** The rise over the run of the steepest floor. */
  maxSlope = 0.5;

  /** Whether the contacts of the body's last `feel` hold it up. */
  isSupported(mesh: TriangleMesh): boolean {
    this.footing.maxTreadY = this.body.y + this.stepHeight;
    return this.footing.findAmongContacts(mesh);
  }

  /** Moves along the ground that `isSupported` found. Returns whether it is still on the ground. */
  walk(mesh: TriangleMesh): boolean {
    const { body, footing, motion } = this;
    const { vx, vz } = motion;
    motion.vy = 0;
    if (vx === 0 && vz === 0) return true;
    const startY = body.y;
    const fall = this.stepHeight + Math.sqrt(vx * vx + vz * vz) * motion.seconds * this.maxSlope;
    const lowestY = footing.groundY - body.radius * (1 - footing.minFloorNormalY) - fall;
    footing.maxTreadY = footing.groundY + this.stepHeight;
    motion.forgetSurfaces();
    for (let bump = 0; bump < MAX_BUMPS; bump++) {
      body.dx = motion.vx * motion.seconds;
      body.dz = motion.vz * motion.seconds;
      body.dy = body.dx * footing.slopeX + body.dz * footing.slopeZ;
      if (!body.sweep()) break;
      motion.seconds *= 1 - body.fraction;
      if (footing.isOnFloor()) footing.followFloor();
      else if (!this.stepUp(mesh)) this.turnAlongWall();
      if (motion.vx * vx + motion.vz * vz > 0) continue;
      motion.stop();
      break;
    }
    return this.settle(mesh, startY, lowestY);
  }

  /** Moves through the air until the time is up or it lands. Returns whether it landed. */
  fly(mesh: TriangleMesh): boolean {
    const { body, footing, motion } = this;
    motion.forgetSurfaces();
    for (let bump = 0; bump < MAX_BUMPS; bump++) {
      body.dx = motion.vx * motion.seconds;
      body.dy = motion.vy * motion.seconds;
      body.dz = motion.vz * motion.seconds;
      if (!body.sweep()) break;
      motion.seconds *= 1 - body.fraction;
      const { normalX, normalY, normalZ } = body;
      if (footing.isOnFloor() || (motion.vy <= 0 && normalY > -SIDE_NORMAL_Y)) {
        body.feel();
        if (this.isSupported(mesh)) return true;
      }
      if (normalY > 0 && normalY < footing.minFloorNormalY) {
        // A steep slope first stops the move towards it, as a wall would, or that would turn into a climb.
        const into = motion.vx * normalX + Math.max(motion.vy, 0) * normalY + motion.vz * normalZ;
        const excess = Math.min(into, 0) / (normalX * normalX + normalZ * normalZ);
        motion.vx -= normalX * excess;
        motion.vz -= normalZ * excess;
      }
      const maxVy = Math.max(motion.vy, 0);
      motion.turnAlong(normalX, normalY, normalZ);
      // Nor may a crease between two of them.
      if (motion.vy > maxVy + TOUCH) motion.scale(maxVy / motion.vy);
    }
    return false;
  }

  /** If the body has met a step, lifts it just enough for the rest of its move, so that low doorways pass. */
  private stepUp(mesh: TriangleMesh): boolean {
    const { body, footing, motion } = this;
    if (body.triangle < 0 || !footing.findTread(mesh)) return false;
    const { radius, normalX, normalY, normalZ } = body;
    const across = Math.sqrt(normalX * normalX + normalZ * normalZ);
    const approach = (-(motion.vx * normalX + motion.vz * normalZ) * motion.seconds) / across;
    const edgeDistance = Math.min(Math.max(radius * across - approach, 0), radius);
    const sag = radius - Math.sqrt(radius * radius - edgeDistance * edgeDistance);
    body.dx = 0;
    body.dy = Math.max(footing.treadY - sag - body.y, 0) + TOUCH;
    body.dz = 0;
    if (body.sweep() && body.dy * body.fraction < TOUCH) {
      body.normalX = normalX;
      body.normalY = normalY;
      body.normalZ = normalZ;
      return false;
    }
    footing.maxTreadY = Math.max(footing.maxTreadY, footing.treadY + this.stepHeight);
    footing.slopeX = 0;
    footing.slopeZ = 0;
    return true;
  }

  /** Turns along the line where the surface that the body has met cuts the plane of the floor. */
  private turnAlongWall(): void {
    const { body, footing, motion } = this;
    const x = body.normalX + body.normalY * footing.slopeX;
    const z = body.normalZ + body.normalY * footing.slopeZ;
    const length = Math.sqrt(x * x + z * z);
    if (length > 0) motion.turnAlong(x / length, 0, z / length);
    else motion.stop();
  }

  /** Goes down to the ground if there is any above `lowestY`, sliding past steep things on the way. */
  private settle(mesh: TriangleMesh, startY: number, lowestY: number): boolean {
    const { body, footing } = this;
    const { x, y, z } = body;
    let freeY = y;
    body.dx = 0;
    body.dz = 0;
    for (let attempt = 0; attempt < MAX_SETTLES && body.y > lowestY; attempt++) {
      body.dy = lowestY - body.y;
      const isStopped = body.sweep();
      if (attempt === 0) freeY = body.y;
      if (!isStopped) break;
      if (footing.isOnFloor()) return true;
      const { normalX, normalY, normalZ } = body;
      body.feel();
      if (footing.findAmongContacts(mesh)) return true;
      if (normalY < 0) break;
      const run = ((body.y - lowestY) * normalY) / (1 - normalY * normalY);
      body.dx = normalX * run;
      body.dz = normalZ * run;
    }
    // It has left the ground, and keeps none of the height that a slope or a step lent it.
    body.x = x;
    body.y = Math.max(freeY, Math.min(y, startY));
    body.z = z;
    return false;
  }
}
