import { MathUtils } from 'three';
import type { Entity } from 'tickwork/sim';
import { weaponAt } from '../../../data/weapons.ts';
import { TICK_RATE } from '../../../sim/limits.ts';
import { Action, type View } from '../../../sim/schema.ts';
import { busyShare } from '../../../sim/weapons/handling.ts';
import { DESIGNS } from './armoury.ts';
import type { Motion, Track } from './motion.ts';

const LOWERED: Track = [
  [-1],
  [0, 0.04, -0.26, 0.08, -0.9, 0.3, 0.4],
  [0.75, 0, 0.006, 0, 0.03, 0, -0.04],
  [1],
];
const DRAW: Motion = { whole: LOWERED };

/** What a soldier is doing with its weapon, as a motion and a share of it. */
export class Handling {
  weapon = 0;
  design = DESIGNS[0];
  motion = DRAW;
  share = 1;
  firedMs = -Infinity;
  /** The last shot's case has yet to be thrown out. */
  #holdsCase = false;
  #action: number = Action.ready;
  #beganMs = 0;

  fire(nowMs: number): void {
    this.firedMs = nowMs;
    this.#holdsCase = true;
  }

  /** True once for each shot, as the action opens. */
  takeCase(): boolean {
    const { motion, design } = this;
    if (!this.#holdsCase || (motion === design.cycle && this.share < design.ejectShare)) return false;
    this.#holdsCase = false;
    return true;
  }

  follow(view: View, soldier: Entity, nowMs: number): void {
    const weapon = view.gear.weapon[soldier];
    const action = view.gear.action[soldier];
    if (weapon !== this.weapon) this.firedMs = -Infinity;
    if (weapon !== this.weapon || action !== this.#action) this.#beganMs = nowMs;
    this.weapon = weapon;
    this.design = DESIGNS[weapon];
    this.#action = action;
    const { reloadSeconds, drawSeconds, roundsPerMinute } = weaponAt(weapon);
    if (action === Action.reloading) this.#keepBusy(view, soldier, nowMs, this.design.reload, reloadSeconds);
    else if (action === Action.drawing) this.#keepBusy(view, soldier, nowMs, DRAW, drawSeconds);
    else {
      this.motion = this.design.cycle;
      this.share = ((nowMs - this.firedMs) * roundsPerMinute) / 60_000;
    }
  }

  /** The clock makes it smooth between ticks. For the player's own soldier, the rules hold it to the truth. */
  #keepBusy(view: View, soldier: Entity, nowMs: number, motion: Motion, seconds: number): void {
    const lengthMs = 1000 * seconds;
    if (view.has(soldier, 'arms')) {
      const beganMs = nowMs - busyShare(view, soldier) * lengthMs;
      this.#beganMs = MathUtils.clamp(this.#beganMs, beganMs - 1000 / TICK_RATE, beganMs + 1000 / TICK_RATE);
    }
    this.motion = motion;
    this.share = (nowMs - this.#beganMs) / lengthMs;
  }
}
