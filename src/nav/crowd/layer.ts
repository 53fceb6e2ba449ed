// One tick of movement for the units on the ground, or for those in the air. It is a row of short passes over
// the throng, because each then keeps its arrays in registers and its branches predictable.
import { Contacts } from './contacts.ts';
import { Detours } from './detour.ts';
import { FLIER_SPACING } from './formation.ts';
import { aim, face, settleSteps } from './gait.ts';
import type { Ground } from './ground.ts';
import {
  type Bodies,
  HOLDING,
  lengthOf,
  MOVED_TICKS,
  MOVING,
  type Movers,
  type Point,
  STEP,
  Way,
} from './mover.ts';
import { Claim, SMALL_RADIUS } from './pairs.ts';
import { Role, Throng } from './throng.ts';

/** How often a standing unit checks for a wall, and for a newcomer, on top of it. Both are powers of two. */
const WALL_PERIOD_TICKS = 8;
const WAKE_PERIOD_TICKS = 16;
const MIN_RADIUS = 0.05;
const MAX_PUSH_TILES = 0.2;
/** Fliers drift apart. */
const MAX_FLIER_PUSH_TILES = 0.06;
/** A standing unit does not move by less than this, so a crowd comes to a complete stop. */
const MIN_SHIFT_TILES = 0.006;

const RETURNING_STIFFNESS = 0.4;

export class Layer {
  readonly throng: Throng;
  private readonly contacts: Contacts;
  private readonly detours: Detours;
  private readonly ground: Ground;
  private readonly body: Bodies;
  private readonly mover: Movers;
  private readonly isAir: boolean;
  private readonly position: Point = { x: 0.5, y: 0.5 };

  constructor(ground: Ground, body: Bodies, mover: Movers, isAir: boolean) {
    this.throng = new Throng(ground.grid, body.x.length, isAir ? MAX_FLIER_PUSH_TILES : MAX_PUSH_TILES);
    this.contacts = new Contacts(this.throng, mover);
    this.detours = new Detours(this.throng, mover, isAir ? undefined : ground.grid);
    this.ground = ground;
    this.body = body;
    this.mover = mover;
    this.isAir = isAir;
  }

  /** Moves the units that were added to the throng, and empties it. */
  step(tick: number): void {
    const { throng, body, mover, detours } = this;
    if (throng.count === 0) return;
    throng.sort(body);
    this.cast(tick);
    aim(throng, mover, detours);
    this.contacts.resolve();
    settleSteps(throng, mover, detours);
    face(throng, body, mover, tick);
    this.moveWalkers();
    this.moveOthers(tick);
    throng.count = 0;
  }

  /** Gives each slot its radius, role and claim, and lists the walkers. */
  private cast(tick: number): void {
    const { throng, mover } = this;
    const { count, radius, role, claim, activeBefore, walkers } = throng;
    const { motion, speed, wakeTicks, ghost } = mover;
    const spacing = this.isAir ? FLIER_SPACING : 1;
    let walkerCount = 0;
    let maxRadius = 0;
    for (let slot = 0; slot < count; slot++) {
      const unit = throng.unit[slot];
      const size = mover.radius[unit] > MIN_RADIUS ? mover.radius[unit] * spacing : MIN_RADIUS;
      let part: number = Role.asleep;
      if (motion[unit] === HOLDING || speed[unit] <= 0) part = Role.firm;
      else if (motion[unit] === MOVING) part = Role.walker;
      else if (wakeTicks[unit] > 0 || isDue(unit, tick, WAKE_PERIOD_TICKS)) part = Role.awake;
      if (part === Role.walker) walkers[walkerCount++] = slot;
      else if (part === Role.awake && wakeTicks[unit] > 0) this.stir(slot, unit);

      let own: number = part >= Role.awake ? Claim.small : Claim.none;
      if (size > SMALL_RADIUS) own = Claim.big;
      if (ghost[unit]) own = Claim.ghost;
      if (size > maxRadius) maxRadius = size;
      radius[slot] = size;
      role[slot] = part;
      claim[slot] = own;
      activeBefore[slot + 1] = activeBefore[slot] + +(part >= Role.awake);
    }
    throng.walkerCount = walkerCount;
    throng.maxRadius = maxRadius;
  }

  /** Counts down a resting unit's time awake, in which it is drawn back to its place, if it has one. */
  private stir(slot: number, unit: number): void {
    const { throng, mover } = this;
    if (--mover.wakeTicks[unit] < MOVED_TICKS || mover.way[unit] !== Way.placed) return;
    const dx = mover.goalX[unit] - throng.x[slot];
    const dy = mover.goalY[unit] - throng.y[slot];
    const share = Math.min(1, mover.speed[unit] / lengthOf(dx, dy));
    throng.push(slot, dx * share, dy * share, RETURNING_STIFFNESS);
  }

  private moveWalkers(): void {
    const { throng, ground, isAir } = this;
    const { walkers, walkerCount, x, y, radius, stepX, stepY } = throng;
    const { x: bodyX, y: bodyY } = this.body;
    const { stepX: lastStepX, stepY: lastStepY } = this.mover;
    for (let index = 0; index < walkerCount; index++) {
      const slot = walkers[index];
      const unit = throng.unit[slot];
      let toX = x[slot] + stepX[slot];
      let toY = y[slot] + stepY[slot];
      if (isAir || !ground.isPlainStep(toX, toY, stepX[slot], stepY[slot], radius[slot])) {
        this.travel(slot);
        toX = this.position.x;
        toY = this.position.y;
      }
      lastStepX[unit] = toStep(toX - x[slot]);
      lastStepY[unit] = toStep(toY - y[slot]);
      bodyX[unit] = toX;
      bodyY[unit] = toY;
    }
  }

  private moveOthers(tick: number): void {
    const { count, unit, x, y, radius, role, stiffness } = this.throng;
    for (let slot = 0; slot < count; slot++) {
      if (role[slot] === Role.walker) continue;
      const mayBeInWall =
        isDue(unit[slot], tick, WALL_PERIOD_TICKS) &&
        !this.ground.isPlainStep(x[slot], y[slot], 0, 0, radius[slot]);
      if (stiffness[slot] > 0 || mayBeInWall) this.shift(slot);
    }
  }

  private shift(slot: number): void {
    const { throng, body, mover, position } = this;
    const unit = throng.unit[slot];
    const scale = throng.pushScale(slot);
    throng.stepX[slot] = throng.pushX[slot] * scale;
    throng.stepY[slot] = throng.pushY[slot] * scale;
    this.travel(slot);
    if (lengthOf(position.x - throng.x[slot], position.y - throng.y[slot]) < MIN_SHIFT_TILES) return;
    body.x[unit] = position.x;
    body.y[unit] = position.y;
    mover.wakeTicks[unit] = Math.max(mover.wakeTicks[unit], MOVED_TICKS);
  }

  /** Leaves in `position` where the slot's step takes it. */
  private travel(slot: number): void {
    const { position, ground } = this;
    const { unit, x, y, stepX, stepY } = this.throng;
    const radius = this.mover.radius[unit[slot]];
    position.x = x[slot];
    position.y = y[slot];
    if (this.isAir) {
      position.x += stepX[slot];
      position.y += stepY[slot];
      ground.keepOnMap(position, radius);
    } else ground.slide(position, stepX[slot], stepY[slot], radius);
  }
}

const isDue = (unit: number, tick: number, periodTicks: number): boolean =>
  ((unit + tick) & (periodTicks - 1)) === 0;

function toStep(tiles: number): number {
  const parts = tiles * STEP;
  return Math.abs(parts) < 127 ? Math.floor(parts + 0.5) : Math.sign(parts) * 127;
}
