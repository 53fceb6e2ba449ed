import { Euler, MathUtils, Matrix4, Vector3 } from 'three';
import type { Pose } from '../../../sim/skeleton.ts';
import type { Handling } from './handling.ts';
import { sample } from './motion.ts';

/** Where the grip is from the eye, at the hip. */
const HIP = new Vector3(0.165, -0.185, -0.43);
const HIP_YAW = 0.06;
const SPRINT = { x: -0.02, y: 0.01, pitch: -0.3, yaw: 0.5, roll: 0.25 } as const;
/** The weapon is where the aim was this long ago, up to an angle. */
const LAG_SECONDS = 0.022;
const MAX_LAG = 0.09;
/** What is left of a kick's climb through the sights. The camera's own recoil does the rest. */
const SIGHTED_CLIMB = 0.12;

/** A value that is pulled to its target without overshoot, alike at any frame rate. */
class Spring {
  value = 0;
  speed = 0;
  readonly #rate: number;

  constructor(rate: number) {
    this.#rate = rate;
  }

  pull(target: number, seconds: number): number {
    const gap = this.value - target;
    const drift = (this.speed + this.#rate * gap) * seconds;
    const decay = Math.exp(-this.#rate * seconds);
    this.value = target + (gap + drift) * decay;
    this.speed = (this.speed - this.#rate * drift) * decay;
    return this.value;
  }
}

/** What the carrier of a weapon is doing in this frame. */
export interface Bearing {
  readonly pose: Pose;
  readonly handling: Handling;
  /** Radians turned since the last frame. */
  readonly turnedYaw: number;
  readonly turnedPitch: number;
  readonly sights: number;
  readonly isSprinting: boolean;
  readonly isCalm: boolean;
}

const turn = new Euler(0, 0, 0, 'YXZ');
const offset = new Vector3();
const matrix = new Matrix4();

/** Where the player's own weapon is, in the camera's space. Only a kick moves raised sights off the line of the shot. */
export class Carry {
  readonly place = new Matrix4();
  readonly #lagYaw = new Spring(16);
  readonly #lagPitch = new Spring(16);
  readonly #pace = new Spring(12);
  readonly #sprint = new Spring(16);
  readonly #lowered = new Spring(14);
  readonly #dip = new Spring(11);
  readonly #kick = new Spring(26);
  readonly #twist = new Spring(20);
  #seconds = 0;

  /** `twist` is from -1 to 1. */
  kick(power: number, twist: number): void {
    this.#kick.value += 0.5 * power;
    this.#kick.speed += 40 * power;
    this.#twist.speed += 1.2 * power * twist;
  }

  land(metresPerSecond: number): void {
    this.#dip.speed -= 0.12 * Math.min(metresPerSecond, 14);
  }

  update(bearing: Bearing, seconds: number): void {
    const { pose, handling, isCalm } = bearing;
    const { eye } = handling.design;
    const raised = MathUtils.smoothstep(bearing.sights, 0, 1);
    const loose = 1 - raised;
    const lively = isCalm ? 0 : loose;
    const lagYaw = lively * this.#lagYaw.pull(lagOf(bearing.turnedYaw, seconds), seconds);
    const lagPitch = lively * this.#lagPitch.pull(lagOf(bearing.turnedPitch, seconds), seconds);
    const pace = lively * this.#pace.pull(pose.footing === 'air' ? 0 : pose.pace, seconds);
    const sprint = loose * this.#sprint.pull(bearing.isSprinting ? 1 : 0, seconds);
    const lowered = loose * this.#lowered.pull(pose.footing === 'ladder' ? 1 : 0, seconds);
    const dip = lively * this.#dip.pull(pose.footing === 'air' ? 0.012 : 0, seconds);
    const kick = this.#kick.pull(0, seconds) * (isCalm ? 0.4 : 1);
    const twist = this.#twist.pull(0, seconds) * (isCalm ? 0 : 1);
    this.#seconds += seconds;
    const breath = lively * 0.0012 * Math.sin(1.7 * this.#seconds);
    const swing = pace * (1 + sprint) * Math.sin(pose.stride);
    const bounce = pace * (1 + sprint) * Math.cos(2 * pose.stride);

    offset.set(-eye[0], -eye[1], -eye[2]).lerp(HIP, loose);
    offset.x += 0.008 * swing - 0.12 * lagYaw + SPRINT.x * sprint;
    offset.y += 0.005 * bounce + 0.1 * lagPitch + SPRINT.y * sprint + dip + breath - 0.05 * lowered;
    offset.z += kick * MathUtils.lerp(0.022, 0.01, raised);
    turn.x =
      lagPitch + SPRINT.pitch * sprint + 1.5 * dip + 0.03 * kick * MathUtils.lerp(1, SIGHTED_CLIMB, raised);
    turn.y = HIP_YAW * loose + lagYaw + SPRINT.yaw * sprint + 0.012 * swing;
    turn.z =
      0.8 * lagYaw + SPRINT.roll * sprint + twist * MathUtils.lerp(1, SIGHTED_CLIMB, raised) + 0.02 * swing;
    this.place.makeRotationFromEuler(turn).setPosition(offset);
    this.place.multiply(sample(handling.motion.whole, handling.share, matrix, loose));
  }
}

const lagOf = (turned: number, seconds: number): number =>
  seconds > 0 ? MathUtils.clamp((-turned / seconds) * LAG_SECONDS, -MAX_LAG, MAX_LAG) : 0;
