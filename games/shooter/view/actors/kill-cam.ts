import { MathUtils, Vector3 } from 'three';
import { type Entity, NONE } from 'tickwork/sim';
import type { View } from '../../sim/schema.ts';
import { Joint } from '../../sim/skeleton.ts';
import { Strike } from './effects/strike.ts';
import type { Squad } from './soldiers/squad.ts';
import type { Stage } from './stage.ts';

/** Where the camera goes while the player is dead. */
export interface KillCamShot {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly pitch: number;
  /** Whom it shows: first the player's own soldier as it falls, then its killer, live. */
  readonly subject: Entity;
}

/** How long the fall is shown. */
const FALL_MS = 1200;
const DISTANCE_METRES = 2.6;
/** How much of a wall's distance the camera keeps clear of. */
const CLEARANCE_SHARE = 0.15;
/** Turns from the best side of a subject, tried in this order for room to stand back. */
const TURNS = [0.45, -0.45, 0, 1.2, -1.2, 2, -2, Math.PI];

const strike = new Strike();
const target = new Vector3();

/**
 * Shows the fall, then cuts to the killer. The killer is shown live, never replayed: before the shot, this client
 * may not have been sent them at all.
 */
export class KillCam {
  readonly #stage: Stage;
  readonly #squad: Squad;
  readonly #shot = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, subject: NONE };
  readonly #focus = new Vector3();
  /** From the focus towards the camera. */
  readonly #away = new Vector3();
  #metres = 0;
  #deadMs = 0;

  constructor(stage: Stage, squad: Squad) {
    this.#stage = stage;
    this.#squad = squad;
  }

  update(view: View, own: Entity, elapsedMs: number): KillCamShot | undefined {
    const shot = this.#shot;
    if (own === NONE || !view.has(own, 'pose') || view.pose.isAlive[own]) {
      shot.subject = NONE;
      this.#deadMs = 0;
      return undefined;
    }
    this.#deadMs += elapsedMs;
    const killer = view.life.killer.get(own);
    const subject = this.#deadMs > FALL_MS && killer !== NONE && view.has(killer, 'pose') ? killer : own;
    const soldier = this.#squad.of(subject);
    if (!this.#squad.fallen.find(soldier, target)) target.fromArray(soldier.joints, Joint.chest).y += 0.1;
    if (subject !== shot.subject) this.#cutTo(subject, subject === own);

    const seconds = elapsedMs / 1000;
    const { x, y, z } = this.#away;
    this.#focus.lerp(target, 1 - Math.exp(-12 * seconds));
    // It backs away gently, but gets out of a wall's way at once.
    const room = this.#roomBehind();
    this.#metres = Math.min(room, MathUtils.damp(this.#metres, room, 5, seconds));
    shot.x = this.#focus.x + x * this.#metres;
    shot.y = this.#focus.y + y * this.#metres;
    shot.z = this.#focus.z + z * this.#metres;
    shot.yaw = Math.atan2(x, z);
    shot.pitch = -Math.asin(y);
    return shot;
  }

  /** One's own body is seen from behind and above, facing as one did, and a killer from the front. */
  #cutTo(subject: Entity, isOwn: boolean): void {
    const side = this.#squad.of(subject).pose.yaw + (isOwn ? 0 : Math.PI);
    const rise = isOwn ? 0.6 : 0.1;
    const face = (turn: number): number => {
      this.#away.setFromSphericalCoords(1, Math.PI / 2 - rise, side + turn);
      return this.#roomBehind();
    };
    this.#shot.subject = subject;
    this.#focus.copy(target);
    const rooms = TURNS.map(face);
    const room = face(TURNS[rooms.indexOf(Math.max(...rooms))]);
    this.#metres = this.#stage.isCalm ? room : room * (isOwn ? 0.45 : 0.8);
  }

  #roomBehind(): number {
    strike.cast(this.#stage.level.mesh, this.#focus, this.#away, DISTANCE_METRES / (1 - CLEARANCE_SHARE));
    return strike.metres * (1 - CLEARANCE_SHARE);
  }
}
