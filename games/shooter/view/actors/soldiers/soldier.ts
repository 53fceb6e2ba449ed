import { Matrix4, Vector3 } from 'three';
import type { Entity } from 'tickwork/sim';
import { readBone } from 'tickwork/three';
import type { View } from '../../../sim/schema.ts';
import { createPose, createSkeleton, Joint, placeJoints, readPose } from '../../../sim/skeleton.ts';
import { Handling } from '../weapons/handling.ts';
import { Bone, createBones, poseBones } from './bones.ts';
import { colourOf, uniformOf } from './uniforms.ts';

const FLINCH_MS = 260;
/** Small enough that a flinching soldier is still where shots find it. */
const FLINCH_METRES = 0.045;
const KICK_MS = 120;
const KICK_METRES = 0.015;
/** The pose and the event of one death can be this far apart, either way. */
const DEATH_SKEW_MS = 400;

/** What the view remembers of one soldier. */
export class Soldier {
  readonly pose = createPose();
  readonly joints = createSkeleton();
  readonly bones = createBones();
  /** Where its weapon is, in the level. */
  readonly grip = new Matrix4();
  readonly handling = new Handling();
  /** The way in which the last shot to hit it was going. */
  readonly push = new Vector3();
  uniform = 0;
  colour = 0;
  isProtected = false;
  woundedMs = -Infinity;
  fellMs = -Infinity;
  #aliveMs = -Infinity;
  #seenMs = -Infinity;

  /** Whether it is in this frame, on its feet. */
  isStanding(nowMs: number): boolean {
    return this.#seenMs === nowMs && this.canFall(nowMs);
  }

  canFall(nowMs: number): boolean {
    return nowMs - this.#aliveMs < DEATH_SKEW_MS && nowMs - this.fellMs > 2 * DEATH_SKEW_MS;
  }

  /** 1 as it is hit, and soon 0. */
  hurtAt(nowMs: number): number {
    return Math.max(1 - (nowMs - this.woundedMs) / FLINCH_MS, 0);
  }

  follow(view: View, entity: Entity, nowMs: number): void {
    const { pose, joints, handling, push } = this;
    placeJoints(readPose(view, entity, pose), joints);
    handling.follow(view, entity, nowMs);
    this.#seenMs = nowMs;
    if (pose.isAlive) this.#aliveMs = nowMs;
    this.uniform = uniformOf(view, entity);
    this.colour = colourOf(view, entity);
    this.isProtected = view.gear.isProtected[entity] === 1;

    const flinch = FLINCH_METRES * Math.sin(Math.PI * this.hurtAt(nowMs) ** 2);
    const kick = KICK_METRES * handling.design.power * Math.max(1 - (nowMs - handling.firedMs) / KICK_MS, 0);
    for (let joint = Joint.chest; joint < Joint.leftHip; joint += 3) {
      const recoil = joint > Joint.head ? kick : 0;
      joints[joint] += flinch * push.x + recoil * Math.sin(pose.yaw);
      joints[joint + 2] += flinch * push.z + recoil * Math.cos(pose.yaw);
    }
    readBone(poseBones(joints, pose, this.bones), Bone.weapon, this.grip);
  }
}
