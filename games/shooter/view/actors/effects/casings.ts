import { type Matrix4, Vector3 } from 'three';
import type { FigureModel } from 'tickwork/three';
import { weaponField } from '../../../data/weapons.ts';
import { Actor } from '../kit/cast.ts';
import { BRASS } from '../kit/paints.ts';
import { assemble, barrel } from '../kit/parts.ts';
import type { Stage } from '../stage.ts';
import { BORE_Y } from '../weapons/design.ts';
import { shell } from '../weapons/shotgun.ts';
import { Ring } from './ring.ts';
import { Strike } from './strike.ts';

const LIFE_MS = 5000;
const GRAVITY = 9.8;
const RADIUS = 0.008;
/** The share of its speed that a bounce leaves, and the speed below which it lies still. */
const BOUNCE = 0.42;
const REST_SPEED = 0.45;
const SPIN_PER_SECOND = 22;

class Casing {
  readonly point = new Vector3();
  readonly velocity = new Vector3();
  isShell = false;
  isMoving = false;
  spin = 0;
  endMs = -Infinity;
}

const actor = new Actor();
const strike = new Strike();
const direction = new Vector3();

/** Spent cases, which tumble out of a weapon and bounce about the level. */
export class Casings {
  readonly #stage: Stage;
  readonly #casings = new Ring(48, () => new Casing());
  readonly #brass: FigureModel;
  readonly #shell: FigureModel;

  constructor(stage: Stage) {
    const brass = barrel(BRASS, 0, [0.003, -0.02, 0.0035, -0.012, 0.0055, -0.008, 0.0055, 0.02, 0, 0.02], 6);
    [this.#brass, this.#shell] = [brass, shell()].map((part) => {
      const model = stage.cast.define(assemble([part.rotateY(Math.PI / 2)]));
      model.castShadow = false;
      return model;
    });
    this.#stage = stage;
  }

  /** From the right side of a weapon at this place, whose carrier has this velocity. */
  eject(grip: Matrix4, weapon: number, carried: Vector3): void {
    const { random, nowMs } = this.#stage;
    const casing = this.#casings.take();
    casing.point.set(0.03, BORE_Y, -0.11).applyMatrix4(grip);
    casing.velocity.set(1, random.range(0.5, 0.9), random.range(-0.35, 0)).transformDirection(grip);
    casing.velocity.multiplyScalar(random.range(2, 2.8)).add(carried);
    casing.isShell = weapon === weaponField.index.shotgun;
    casing.isMoving = true;
    casing.spin = random.range(0, 2 * Math.PI);
    casing.endMs = nowMs + LIFE_MS;
  }

  update(seconds: number): void {
    const { cast, nowMs } = this.#stage;
    const { all } = this.#casings;
    for (let at = 0; at < all.length; at++) {
      const casing = all[at];
      if (casing.endMs <= nowMs) continue;
      if (casing.isMoving && seconds > 0) this.#move(casing, seconds);
      actor.x = casing.point.x;
      actor.y = casing.point.y;
      actor.z = casing.point.z;
      actor.yaw = casing.spin;
      actor.pitch = casing.isMoving ? 0.6 * casing.spin : 0;
      actor.scale = Math.min((casing.endMs - nowMs) / 400, 1);
      cast.show(casing.isShell ? this.#shell : this.#brass, actor);
    }
  }

  #move(casing: Casing, seconds: number): void {
    const { point, velocity } = casing;
    velocity.y -= GRAVITY * seconds;
    casing.spin += SPIN_PER_SECOND * seconds;
    const metres = velocity.length() * seconds;
    if (!strike.cast(this.#stage.level.mesh, point, direction.copy(velocity).normalize(), metres + RADIUS)) {
      point.addScaledVector(velocity, seconds);
      return;
    }
    point.copy(strike.point).addScaledVector(strike.normal, RADIUS);
    velocity.reflect(strike.normal).multiplyScalar(BOUNCE);
    casing.isMoving = strike.normal.y < 0.7 || velocity.length() > REST_SPEED;
  }
}
