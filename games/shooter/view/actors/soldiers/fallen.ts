import type * as Rapier from '@dimforge/rapier3d';
import { Matrix4, type Vector3 } from 'three';
import { Ragdolls, type Bone as RigBone, readBone } from 'tickwork/three';
import { SPEEDS } from '../../../data/soldier.ts';
import { MAX_PLAYERS } from '../../../sim/limits.ts';
import type { Cause } from '../../../sim/schema.ts';
import type { Stage } from '../stage.ts';
import { Bone, createBones } from './bones.ts';
import type { Soldier } from './soldier.ts';
import { Topple } from './topple.ts';

const LIFE_MS = 7000;
const FADE_MS = 900;
/** The speed that each gives to a head, in metres a second. */
const PUSH_SPEEDS: Record<Cause, number> = { carbine: 3.5, shotgun: 7, marksman: 6, fall: 1, void: 0 };
const LIFT_SHARE = 0.2;
/** How much of its own run a body keeps. */
const MOMENTUM_SHARE = 0.5;

interface Corpse {
  readonly soldier: Soldier;
  readonly uniform: number;
  readonly colour: number;
  readonly weapon: number;
  readonly bornMs: number;
  readonly bones: Float32Array;
  /** A ragdoll has none. */
  readonly topple?: Topple;
  faded: number;
}

const matrix = new Matrix4();

/** The dead, who fall, lie a while and fade. */
export class Fallen {
  readonly #stage: Stage;
  readonly #bones: readonly RigBone[];
  readonly #corpses: Corpse[] = [];
  #ragdolls: Ragdolls<Soldier> | undefined;

  constructor(stage: Stage, bones: readonly RigBone[]) {
    this.#stage = stage;
    this.#bones = bones;
  }

  /** From now on, bodies are ragdolls. A second call changes nothing. */
  adoptPhysics(rapier: typeof Rapier): void {
    if (this.#ragdolls) return;
    const { triangles } = this.#stage.level.mesh;
    const corners = new Uint32Array(triangles.length / 3).map((_, at) => at);
    this.#ragdolls = new Ragdolls(rapier, { maxMoving: MAX_PLAYERS, moveMs: 3000, lifeMs: LIFE_MS });
    this.#ragdolls.world.createCollider(rapier.ColliderDesc.trimesh(triangles, corners));
  }

  add(soldier: Soldier, cause: Cause): void {
    const { nowMs, level } = this.#stage;
    if (!soldier.canFall(nowMs)) return;
    soldier.fellMs = nowMs;
    const { uniform, colour, handling, pose, push } = soldier;
    if (cause === 'fall' || cause === 'void') push.set(-Math.sin(pose.yaw), 0, -Math.cos(pose.yaw));
    const corpse = { soldier, uniform, colour, weapon: handling.weapon, bornMs: nowMs, faded: 0 };
    const bones = this.#throw(soldier, PUSH_SPEEDS[cause]);
    const topple = bones ? undefined : new Topple(soldier, level.mesh);
    this.#corpses.push({ ...corpse, bones: bones ?? createBones(), topple });
  }

  update(): readonly Corpse[] {
    const { nowMs } = this.#stage;
    const corpses = this.#corpses;
    this.#ragdolls?.advanceTo(nowMs);
    while (corpses.length > 0 && nowMs - corpses[0].bornMs > LIFE_MS) corpses.shift();
    for (let at = 0; at < corpses.length; at++) {
      const corpse = corpses[at];
      corpse.topple?.pose((nowMs - corpse.bornMs) / 1000, corpse.bones);
      corpse.faded = Math.max(1 - (corpse.bornMs + LIFE_MS - nowMs) / FADE_MS, 0);
    }
    return corpses;
  }

  /** Writes where the chest of a soldier's latest body is. Until it has fallen, it returns false. */
  find(soldier: Soldier, out: Vector3): boolean {
    for (let at = this.#corpses.length - 1; at >= 0; at--) {
      const { soldier: whose, bones } = this.#corpses[at];
      if (whose !== soldier || soldier.canFall(this.#stage.nowMs)) continue;
      out.fromArray(this.#bones[Bone.chest].centre).applyMatrix4(readBone(bones, Bone.chest, matrix));
      return true;
    }
    return false;
  }

  dispose(): void {
    this.#ragdolls?.dispose();
  }

  /** Gives the bones that the physics will move, if it can take another body. */
  #throw(soldier: Soldier, speed: number): Float32Array | undefined {
    const { pace, heading } = soldier.pose;
    const run = MOMENTUM_SHARE * pace * SPEEDS.sprint;
    const push = {
      x: speed * soldier.push.x - run * Math.sin(heading),
      y: speed * LIFT_SHARE,
      z: speed * soldier.push.z - run * Math.cos(heading),
    };
    const rig = { bones: this.#bones, poses: soldier.bones };
    const ragdolls = this.#ragdolls;
    ragdolls?.advanceTo(this.#stage.nowMs);
    return ragdolls?.add(rig, { x: 0, y: 0, z: 0, yaw: 0, push }, soldier)
      ? ragdolls.all.at(-1)?.pose
      : undefined;
  }
}
