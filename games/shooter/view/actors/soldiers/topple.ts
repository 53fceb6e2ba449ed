import { MathUtils, Matrix4, Vector3 } from 'three';
import type { TriangleMesh } from 'tickwork/collide';
import { ACCELERATIONS, BODY } from '../../../data/soldier.ts';
import { createSkeleton } from '../../../sim/skeleton.ts';
import { poseBones, REST_JOINTS } from './bones.ts';
import type { Soldier } from './soldier.ts';

const TOPPLE_SECONDS = 0.6;
/** Half a body's thickness. */
const LYING_HEIGHT = 0.15;
const MAX_DROP_METRES = 60;
/** Each turn from the way that it was pushed, in the order in which they are tried for room to lie in. */
const TURNS = [0, 1, -1, 2, -2, Math.PI];
const UP = new Vector3(0, 1, 0);

const joints = createSkeleton();
const moved = new Matrix4();
const aim = { yaw: 0, pitch: 0 };

/** A fall without physics: the body goes slack, and tips over its feet to where there is room. */
export class Topple {
  readonly #feet: Vector3;
  readonly #floorY: number;
  readonly #axis: Vector3;
  readonly #yaw: number;
  readonly #pitch: number;
  /** Both are about the feet. */
  readonly #from: Float64Array;
  readonly #to = createSkeleton();

  constructor({ pose, joints, push }: Soldier, mesh: TriangleMesh) {
    const { x, y, z, yaw, pitch } = pose;
    const floorY = Math.max(mesh.floorBelow(x, y + 0.5, z, MAX_DROP_METRES), y - MAX_DROP_METRES);
    const ways = TURNS.map((turn) => push.clone().applyAxisAngle(UP, turn));
    const way = ways.find((it) => mesh.raycast(x, floorY + 0.3, z, it.x, 0, it.z, BODY.height) === Infinity);
    this.#feet = new Vector3(x, y, z);
    this.#floorY = floorY;
    this.#axis = UP.clone().cross(way ?? push);
    this.#yaw = yaw;
    this.#pitch = pitch;
    this.#from = joints.map((value, at) => value - this.#feet.getComponent(at % 3));
    for (let at = 0; at < joints.length; at += 3)
      new Vector3().fromArray(REST_JOINTS, at).applyAxisAngle(UP, yaw).toArray(this.#to, at);
  }

  pose(seconds: number, out: Float32Array): void {
    const { x, y, z } = this.#feet;
    const share = Math.min(seconds / TOPPLE_SECONDS, 1);
    const height = Math.max(y - (ACCELERATIONS.gravity * seconds * seconds) / 2, this.#floorY);
    for (let at = 0; at < joints.length; at++)
      joints[at] = MathUtils.lerp(this.#from[at], this.#to[at], share);
    aim.yaw = this.#yaw;
    aim.pitch = MathUtils.lerp(this.#pitch, -1.4, share);
    moved.makeRotationAxis(this.#axis, (Math.PI / 2) * share * (0.25 + 0.75 * share));
    poseBones(joints, aim, out, moved.setPosition(x, height + LYING_HEIGHT * share, z));
  }
}
