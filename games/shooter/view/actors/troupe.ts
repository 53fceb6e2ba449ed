import { Group } from 'three';
import { createRandom, type Entity, NONE } from 'tickwork/sim';
import { disposeTree } from 'tickwork/three';
import type { Zone } from '../../data/weapons.ts';
import type { Level } from '../../sim/levels/level.ts';
import type { View } from '../../sim/schema.ts';
import type { Shot } from '../../sim/weapons/spread.ts';
import type { World } from '../world/index.ts';
import { stirAir } from './effects/air.ts';
import { Gunfire } from './effects/gunfire.ts';
import { Spray } from './effects/spray.ts';
import type { Eye } from './index.ts';
import { KillCam } from './kill-cam.ts';
import { Cast } from './kit/cast.ts';
import { Squad } from './soldiers/squad.ts';
import type { Stage } from './stage.ts';
import { Held } from './weapons/held.ts';

/** After a longer frame, as in a hidden tab, things go on from where they were. */
const MAX_FRAME_MS = 250;
/** Frames can stop while events go on. No more shots than this wait for one. */
const MAX_WAITING_SHOTS = 20;

/** All the actors of one level. */
export class Troupe {
  readonly stage: Stage;
  readonly squad: Squad;
  readonly killCam: KillCam;
  readonly #held: Held;
  readonly #spray: Spray;
  readonly #gunfire: Gunfire;
  readonly #root: Group;
  /** Events come before the frame, and a tracer has to start where the muzzle is drawn in it. */
  readonly #shots: (Shot & { shooter: Entity })[] = [];
  /** Whose eyes the camera was in, in the last frame. */
  #own: Entity = NONE;

  constructor(world: World, level: Level) {
    const stage = { world, level, cast: new Cast(), random: createRandom('actors'), nowMs: 0, isCalm: false };
    this.stage = stage;
    this.squad = new Squad(stage);
    this.killCam = new KillCam(stage, this.squad);
    this.#held = new Held(stage);
    this.#spray = new Spray(stage);
    this.#gunfire = new Gunfire(stage, this.squad, this.#spray);
    this.#root = new Group().add(stage.cast, this.#gunfire.marks, this.#spray.mesh, this.#spray.streaks);
    world.scene.add(this.#root);
    world.prepare(stage.cast);
  }

  shoot(shot: Shot & { shooter: Entity }): void {
    if (this.#shots.length < MAX_WAITING_SHOTS) this.#shots.push(shot);
  }

  land(soldier: Entity, speed: number): void {
    if (soldier === this.#own) this.#held.carry.land(speed);
  }

  wound(victim: Entity, zone: Zone, bearing: number): void {
    const soldier = this.squad.of(victim);
    soldier.push.set(Math.sin(bearing), 0, Math.cos(bearing));
    soldier.woundedMs = this.stage.nowMs;
    if (victim !== this.#own && soldier.isStanding(this.stage.nowMs)) this.#gunfire.wound(soldier, zone);
  }

  deflect(victim: Entity, zone: Zone): void {
    this.#gunfire.deflect(this.squad.of(victim), zone);
  }

  update(view: View, elapsedMs: number, eye: Eye): void {
    const { stage, squad } = this;
    const frameMs = Math.min(elapsedMs, MAX_FRAME_MS);
    const shots = this.#shots;
    this.#own = eye.soldier;
    stage.nowMs += frameMs;
    stage.cast.begin(stage.nowMs, stage.isCalm);
    stage.world.camera.updateMatrixWorld();
    for (let at = 0; at < shots.length; at++) this.#pullTrigger(shots[at].shooter);
    squad.update(view, eye.soldier);
    this.#held.update(view, squad, eye, frameMs / 1000);
    for (let at = 0; at < shots.length; at++)
      if (view.has(shots[at].shooter, 'pose')) this.#gunfire.shoot(view, shots[at].shooter, shots[at]);
    shots.length = 0;
    stirAir(stage, this.#spray, view, frameMs / 1000);
    this.#spray.advance(frameMs);
    this.#gunfire.update(view, frameMs / 1000);
  }

  dispose(): void {
    this.squad.fallen.dispose();
    this.#held.dispose();
    disposeTree(this.#root);
  }

  #pullTrigger(shooter: Entity): void {
    const { handling } = this.squad.of(shooter);
    handling.fire(this.stage.nowMs);
    if (shooter === this.#own) this.#held.carry.kick(handling.design.power, this.stage.random.range(-1, 1));
  }
}
