import { Frustum, Matrix4, Sphere } from 'three';
import type { Entity } from 'tickwork/sim';
import { type FigureModel, readBone } from 'tickwork/three';
import type { View } from '../../../sim/schema.ts';
import { Actor } from '../kit/cast.ts';
import type { Stage } from '../stage.ts';
import { modelWeapons, poseWeapon } from '../weapons/armoury.ts';
import { sample } from '../weapons/motion.ts';
import { Bone } from './bones.ts';
import { Fallen } from './fallen.ts';
import { modelSoldier } from './model.ts';
import { Soldier } from './soldier.ts';
import { UNIFORMS } from './uniforms.ts';

/** A soldier this near to the screen may still cast a shadow on it. */
const SHADOW_METRES = 4;
/** Others' hands stay on their hit capsules, so their weapons turn in them only this much. */
const GESTURE_SHARE = 0.6;
const STILL = {};

const actor = new Actor();
const frustum = new Frustum();
const matrix = new Matrix4();
const bulk = new Sphere(undefined, SHADOW_METRES);

/** Every soldier, alive or dead, as others see it. */
export class Squad {
  readonly fallen: Fallen;
  readonly #stage: Stage;
  readonly #soldiers: Soldier[] = [];
  readonly #bodies: FigureModel[];
  readonly #weapons: FigureModel[];

  constructor(stage: Stage) {
    const models = UNIFORMS.map(modelSoldier);
    this.#stage = stage;
    this.#bodies = models.map(({ shape }) => stage.cast.define(shape));
    this.#weapons = modelWeapons().map((shape) => stage.cast.define(shape));
    this.fallen = new Fallen(stage, models[0].bones);
  }

  of(entity: Entity): Soldier {
    this.#soldiers[entity] ??= new Soldier();
    return this.#soldiers[entity];
  }

  /** The camera is inside `unseen`. */
  update(view: View, unseen: Entity): void {
    const { nowMs, world } = this.#stage;
    const { projectionMatrix, matrixWorldInverse } = world.camera;
    frustum.setFromProjectionMatrix(matrix.multiplyMatrices(projectionMatrix, matrixWorldInverse));
    const entities = view.query('pose');
    for (let at = 0; at < entities.length; at++) {
      const soldier = this.of(entities[at]);
      soldier.follow(view, entities[at], nowMs);
      bulk.center.fromArray(soldier.joints);
      if (entities[at] !== unseen && soldier.isStanding(nowMs) && frustum.intersectsSphere(bulk))
        this.#drawStanding(soldier);
    }
    this.#drawFallen();
  }

  #drawStanding(soldier: Soldier): void {
    const { cast, nowMs } = this.#stage;
    const { weapon, motion, share } = soldier.handling;
    actor.colour = soldier.colour;
    actor.protection = soldier.isProtected ? 1 : 0;
    actor.hurt = soldier.hurtAt(nowMs);
    actor.faded = 0;
    actor.pose = soldier.bones;
    cast.show(this.#bodies[soldier.uniform], actor);
    soldier.grip.multiply(sample(motion.whole, share, matrix, GESTURE_SHARE).setPosition(0, 0, 0));
    actor.pose = poseWeapon(soldier.grip, motion, share);
    cast.show(this.#weapons[weapon], actor);
  }

  #drawFallen(): void {
    const { cast } = this.#stage;
    const corpses = this.fallen.update();
    actor.protection = 0;
    actor.hurt = 0;
    for (let at = 0; at < corpses.length; at++) {
      const { colour, faded, bones, uniform, weapon } = corpses[at];
      actor.colour = colour;
      actor.faded = faded;
      actor.pose = bones;
      cast.show(this.#bodies[uniform], actor);
      actor.pose = poseWeapon(readBone(bones, Bone.weapon, matrix), STILL, 0);
      cast.show(this.#weapons[weapon], actor);
    }
  }
}
