import { type Entity, math } from 'tickwork/sim';
import { BUFFS, type Kind } from '../../../data/catalogue.ts';
import { isInSight, kindOf, WINDUP_TICKS } from '../../../sim/questions.ts';
import { Action, Cargo, Order, type View } from '../../../sim/schema.ts';
import { REALM_COLOURS } from '../../art/colours.ts';
import { modelOf } from '../../art/index.ts';
import { CLIPS, STRIKE_PHASE } from '../../art/model.ts';
import { ELEMENTS } from '../effects/elements.ts';
import { DEBRIS, DUST, GLITTER, WOOD_CHIPS } from '../effects/styles.ts';
import { Form } from '../figures.ts';
import { EVERYTHING, type Stage } from '../stage.ts';

export const FLIGHT_HEIGHT = 2.2;
const [IDLE, WALK, ATTACK, CAST, WORK] = (['idle', 'walk', 'attack', 'cast', 'work'] as const).map((clip) =>
  CLIPS.indexOf(clip),
);
const RECOVERY_TICKS = 8;
const WORK_CYCLE_TICKS = 18;
const IDLE_CYCLE_MS = 2400;
const WINGBEAT_MS = 900;
const FLASH_TICKS = 3;
/** Below this speed, in tiles a second, a unit is only being jostled. */
const WALKING_SPEED = 0.45;
/** It goes on walking for this long after it last moved, so that a late tick does not break its stride. */
const STRIDE_GRACE_MS = 120;
const TURN_PER_MS = 0.014;
/** A flier takes about this long to follow the ground up a cliff. */
const CLIMB_MS = 400;
const JUMP_TILES = 2.5;

/** How white something is, so soon after a blow. */
export function flashOf({ isCalm, ticks }: Stage, hurtTick: number): number {
  return isCalm || hurtTick === 0 ? 0 : 0.55 * math.clamp(1 - (ticks.tick - hurtTick) / FLASH_TICKS, 0, 1);
}

/** Shows the units that move. It keeps, for each, the little that a smooth picture needs of the last frame. */
export class Units {
  private readonly stage: Stage;
  private frame = 1;
  private shownFrame = new Uint32Array(0);
  private x = new Float32Array(0);
  private y = new Float32Array(0);
  private facing = new Float32Array(0);
  private ground = new Float32Array(0);
  private stride = new Float32Array(0);
  private stillMs = new Float32Array(0);

  constructor(stage: Stage) {
    this.stage = stage;
  }

  show(view: View, elapsedMs: number): void {
    const { camera, land, team } = this.stage;
    const { body } = view;
    if (this.x.length !== body.x.length) this.resize(body.x.length);
    this.frame++;
    const units = view.query('unit', '!building');
    for (let at = 0; at < units.length; at++) {
      const it = units[at];
      if (!camera.isNearBody(body, it)) continue;
      if (team === EVERYTHING || isInSight(view, land.side, team, it)) this.showOne(view, it, elapsedMs);
    }
  }

  private resize(capacity: number): void {
    this.shownFrame = new Uint32Array(capacity);
    for (const column of ['x', 'y', 'facing', 'ground', 'stride', 'stillMs'] as const) {
      this[column] = new Float32Array(capacity);
    }
  }

  private showOne(view: View, it: Entity, elapsedMs: number): void {
    const { figures, timeMs, isCalm } = this.stage;
    const kind = kindOf(view, it);
    this.follow(view, it, kind, elapsedMs);
    const bob = isCalm ? 0 : 0.1 * Math.sin(timeMs / 420 + it);
    const figure = figures.addUnplaced(Form.unit, modelOf(kind), it);
    figures.x[figure] = this.x[it];
    figures.y[figure] = this.y[it];
    figures.height[figure] = this.ground[it] + (kind.flies ? FLIGHT_HEIGHT + bob : 0);
    figures.radius[figure] = kind.radius;
    figures.facing[figure] = this.facing[it];
    figures.colour[figure] = REALM_COLOURS[view.unit.realm[it]];
    figures.flash[figure] = flashOf(this.stage, view.unit.hurtTick[it]);
    if (!view.stats.isStunned[it]) this.animate(view, it, kind, figure);
    if (view.buffed.checkTick[it] !== 0) this.showBuffs(view, it, figure);
    if (view.worker.cargo[it] !== Cargo.none) this.showLoad(view.worker.cargo[it], figure);
  }

  private follow({ body }: View, it: Entity, kind: Kind, elapsedMs: number): void {
    const { land } = this.stage;
    const dx = body.x[it] - this.x[it];
    const dy = body.y[it] - this.y[it];
    const moved = Math.sqrt(dx * dx + dy * dy);
    const ground = kind.flies
      ? land.surfaceAt(body.x[it], body.y[it])
      : land.heightAt(body.x[it], body.y[it]);
    if (this.shownFrame[it] !== this.frame - 1 || moved > JUMP_TILES) {
      this.facing[it] = body.facing[it];
      this.ground[it] = ground;
      this.stride[it] = offsetOf(it);
      this.stillMs[it] = STRIDE_GRACE_MS;
    } else {
      const turn = math.wrapAngle(body.facing[it] - this.facing[it]);
      this.facing[it] += math.clamp(turn, -TURN_PER_MS * elapsedMs, TURN_PER_MS * elapsedMs);
      this.ground[it] += (ground - this.ground[it]) * (kind.flies ? Math.min(elapsedMs / CLIMB_MS, 1) : 1);
      this.stride[it] = fractionOf(this.stride[it] + moved / modelOf(kind).strideTiles);
      this.stillMs[it] = moved * 1000 > WALKING_SPEED * elapsedMs ? 0 : this.stillMs[it] + elapsedMs;
    }
    this.shownFrame[it] = this.frame;
    this.x[it] = body.x[it];
    this.y[it] = body.y[it];
  }

  private animate(view: View, it: Entity, kind: Kind, figure: number): void {
    const { figures, ticks, timeMs } = this.stage;
    const action = view.unit.action[it];
    const since = Math.max(ticks.tick - view.unit.actionTick[it], 0);
    const isWalking = this.stillMs[it] < STRIDE_GRACE_MS;
    const swingTicks = WINDUP_TICKS + (isWalking ? RECOVERY_TICKS / 4 : RECOVERY_TICKS);
    if (action === Action.work) {
      figures.clip[figure] = WORK;
      figures.phase[figure] = fractionOf(since / WORK_CYCLE_TICKS);
      this.showWork(view.order.kind[it], figure);
    } else if (action !== Action.none && since < swingTicks) {
      figures.clip[figure] = action === Action.attack ? ATTACK : CAST;
      figures.phase[figure] =
        since < WINDUP_TICKS
          ? (STRIKE_PHASE * since) / WINDUP_TICKS
          : STRIKE_PHASE + ((1 - STRIKE_PHASE) * (since - WINDUP_TICKS)) / RECOVERY_TICKS;
    } else {
      const idling = fractionOf(timeMs / (kind.flies ? WINGBEAT_MS : IDLE_CYCLE_MS) + offsetOf(it));
      figures.clip[figure] = isWalking ? WALK : IDLE;
      figures.phase[figure] = isWalking && !kind.flies ? this.stride[it] : idling;
    }
  }

  /** Chips fly for a moment after each stroke. */
  private showWork(order: number, figure: number): void {
    const { figures, effects } = this.stage;
    if (figures.phase[figure] < STRIKE_PHASE || figures.phase[figure] > STRIKE_PHASE + 0.12) return;
    const x = figures.x[figure] + 0.6 * Math.cos(figures.facing[figure]);
    const y = figures.y[figure] + 0.6 * Math.sin(figures.facing[figure]);
    if (order === Order.chop) effects.emit(WOOD_CHIPS, 40 * effects.seconds, x, y, 0.4);
    else if (order === Order.mine) effects.emit(GLITTER, 10 * effects.seconds, x, y, 0.2, 0.2, 0.6);
    else {
      effects.emit(DUST, 10 * effects.seconds, x, y, 0.2, 0.4, 0.6);
      effects.emit(DEBRIS, 15 * effects.seconds, x, y, 0.4, 0.5, 0.5);
    }
  }

  /** A helpful buff may lie on a whole army, so it shows far less than a harmful one. */
  private showBuffs(view: View, it: Entity, figure: number): void {
    const { figures, effects } = this.stage;
    const buffs = view.buffed.buffs.get(it);
    for (let at = 0; at < buffs.length; at++) {
      const { element, isHarmful } = BUFFS.named(buffs.get(at));
      const { mote, tint } = ELEMENTS[element];
      if (isHarmful) figures.tint[figure] = tint;
      if (!effects.isDue(isHarmful ? 5 : 0.7)) continue;
      const above = figures.height[figure] - this.ground[it] + figures.model[figure].height * 0.45;
      effects.emit(mote, 1, this.x[it], this.y[it], above, figures.radius[figure]);
    }
  }

  private showLoad(cargo: number, bearer: number): void {
    const { figures, land } = this.stage;
    const facing = figures.facing[bearer];
    const model = land.modelOf(cargo === Cargo.gold ? 'goldLoad' : 'woodLoad');
    const jolt = figures.clip[bearer] === WALK ? 0.03 * Math.sin(figures.phase[bearer] * 2 * math.TAU) : 0;
    const x = figures.x[bearer] - 0.22 * Math.cos(facing);
    const y = figures.y[bearer] - 0.22 * Math.sin(facing);
    const height = figures.height[bearer] + figures.model[bearer].height * 0.62 + jolt;
    figures.facing[figures.add(Form.load, model, x, y, height)] = facing;
  }
}

const fractionOf = (value: number): number => value - Math.floor(value);
/** Keeps neighbours out of step with each other. */
const offsetOf = (entity: Entity): number => fractionOf(entity * 0.618);
