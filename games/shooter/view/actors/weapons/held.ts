import { Matrix4 } from 'three';
import { NONE } from 'tickwork/sim';
import { disposeTree, type FigureModel } from 'tickwork/three';
import { SCOPED_SHARE, weaponAt } from '../../../data/weapons.ts';
import { Action, type View } from '../../../sim/schema.ts';
import { createPose } from '../../../sim/skeleton.ts';
import type { Eye } from '../index.ts';
import { Actor, Cast } from '../kit/cast.ts';
import type { Part } from '../kit/parts.ts';
import type { Squad } from '../soldiers/squad.ts';
import { UNIFORMS } from '../soldiers/uniforms.ts';
import type { Stage } from '../stage.ts';
import { modelWeapons, poseWeapon } from './armoury.ts';
import { modelArms, poseArms } from './arms.ts';
import { Carry } from './carry.ts';
import { Handling } from './handling.ts';

/** Narrower than the camera's, or a barrel would dwindle to nothing behind its receiver. */
const FOV_DEGREES = 50;
/** Spawn protection shows on one's own hands too, but must not dazzle. */
const OWN_PROTECTION = 0.15;

const actor = new Actor();
const unshrink = new Matrix4();

/** The weapon in the player's own hands. */
export class Held {
  readonly carry = new Carry();
  readonly #stage: Stage;
  readonly #cast = new Cast();
  readonly #weapons = modelWeapons().map((shape) => this.#define(shape));
  readonly #arms = UNIFORMS.map((uniform) => this.#define(modelArms(uniform)));
  readonly #last = { yaw: 0, pitch: 0 };
  readonly #bearing = {
    pose: createPose(),
    handling: new Handling(),
    turnedYaw: 0,
    turnedPitch: 0,
    sights: 0,
    isSprinting: false,
    isCalm: false,
  };

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.world.hands.fov = FOV_DEGREES;
    stage.world.hands.add(this.#cast);
    stage.world.prepare(this.#cast);
  }

  /** It also moves that soldier's `grip` to where the weapon is seen, so that effects start from there. */
  update(view: View, squad: Squad, eye: Eye, seconds: number): void {
    const { nowMs, isCalm, world } = this.#stage;
    this.#cast.begin(nowMs, isCalm);
    if (eye.soldier === NONE || !squad.of(eye.soldier).isStanding(nowMs)) return;
    const soldier = squad.of(eye.soldier);
    const bearing = this.#bearing;
    bearing.pose = soldier.pose;
    bearing.handling = soldier.handling;
    bearing.turnedYaw = Math.asin(Math.sin(eye.yaw - this.#last.yaw));
    bearing.turnedPitch = eye.pitch - this.#last.pitch;
    bearing.sights = view.arms.sights[eye.soldier];
    bearing.isSprinting = view.gear.action[eye.soldier] === Action.sprinting;
    bearing.isCalm = isCalm;
    this.#last.yaw = eye.yaw;
    this.#last.pitch = eye.pitch;
    this.carry.update(bearing, seconds);

    const { place } = this.carry;
    world.hands.fit(world.camera);
    const stretch = world.hands.scale.x / world.hands.scale.z;
    soldier.grip
      .multiplyMatrices(world.camera.matrixWorld, unshrink.makeScale(stretch, stretch, 1))
      .multiply(place);

    const { weapon, design, motion, share } = soldier.handling;
    if (weaponAt(weapon).sights.isScope && bearing.sights >= SCOPED_SHARE) return;
    actor.colour = soldier.colour;
    actor.protection = soldier.isProtected ? OWN_PROTECTION : 0;
    actor.pose = poseWeapon(place, motion, share);
    this.#cast.show(this.#weapons[weapon], actor);
    actor.pose = poseArms(place, design, motion, share);
    this.#cast.show(this.#arms[soldier.uniform], actor);
  }

  dispose(): void {
    disposeTree(this.#cast);
  }

  #define(shape: Part): FigureModel {
    const model = this.#cast.define(shape);
    model.castShadow = false;
    return model;
  }
}
