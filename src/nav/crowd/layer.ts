// One tick of movement for the units on the ground, or for those in the air.
import { atan2, PI, TAU } from '../../sim/math.ts';
import { Contacts, SMALL_RADIUS } from './contacts.ts';
import { Detours } from './detour.ts';
import { FLIER_SPACING } from './formation.ts';
import type { Ground } from './ground.ts';
import {
  type Bodies,
  COARSE,
  FINE,
  HOLDING,
  isOnRoute,
  lengthOf,
  MOVING,
  type Movers,
  type Point,
  STEP,
  Way,
} from './mover.ts';
import { Role, Throng } from './throng.ts';

/** Standing units check this often for a wall or a newcomer on top of them. */
const WAKE_PERIOD_TICKS = 8;
const MIN_RADIUS = 0.05;
const MAX_PUSH_TILES = 0.2;
/** Fliers drift apart. */
const MAX_FLIER_PUSH_TILES = 0.06;
/** A standing unit does not move by less than this, so a crowd comes to a complete stop. */
const MIN_SHIFT_TILES = 0.006;
/** How much of its last step a walker keeps when others are in its way. It smooths their shoves. */
const INERTIA = 0.4;
const DRIFT_STIFFNESS = 0.4;
/** After this long without progress, a walker stops waiting for the one ahead, who may be waiting for it. */
const IMPATIENT_TICKS = 12;
const IMPATIENT_SHARE = 0.25;
/** A walker stops this far inside the distance that it was given, so that rounding cannot leave it outside. */
const OVERSHOOT_TILES = 0.01;
const MAX_TURN_RADIANS = 0.7;
const TURN_EASING = 0.5;
const SNAP_RADIANS = 0.02;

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
    this.throng = new Throng(ground.grid, body.x.length);
    this.contacts = new Contacts(this.throng, mover);
    this.detours = new Detours(this.throng, mover, isAir ? undefined : ground.grid);
    this.ground = ground;
    this.body = body;
    this.mover = mover;
    this.isAir = isAir;
  }

  /** Moves the units that were added to the throng, and empties it. */
  step(tick: number): void {
    const { throng } = this;
    const { count, role, stiffness } = throng;
    if (count === 0) return;
    throng.sort(this.body);
    for (let slot = 0; slot < count; slot++) this.prepare(slot, tick);
    this.contacts.resolve();
    for (let slot = 0; slot < count; slot++) {
      if (role[slot] === Role.walker) this.walk(slot);
      else if (role[slot] === Role.awake || stiffness[slot] > 0 || isDue(throng.unit[slot], tick))
        this.shift(slot);
    }
    throng.count = 0;
  }

  private prepare(slot: number, tick: number): void {
    const { throng, mover } = this;
    const unit = throng.unit[slot];
    const radius = Math.max(mover.radius[unit], MIN_RADIUS) * (this.isAir ? FLIER_SPACING : 1);
    const isBig = radius > SMALL_RADIUS;
    let role: number = Role.asleep;
    if (mover.motion[unit] === HOLDING || mover.speed[unit] <= 0) role = Role.firm;
    else if (mover.motion[unit] === MOVING) role = Role.walker;
    else if (mover.wakeTicks[unit] > 0 || isDue(unit, tick)) role = Role.awake;
    if (mover.wakeTicks[unit] > 0) mover.wakeTicks[unit]--;
    throng.radius[slot] = radius;
    throng.role[slot] = role;
    throng.scans[slot] = (role >= Role.awake || isBig) && !mover.ghost[unit] ? 1 : 0;
    if (role === Role.walker) this.aim(slot, unit);
    else if (role === Role.awake && mover.wakeTicks[unit] > 0 && mover.way[unit] === Way.placed)
      this.drift(slot, unit);
  }

  private drift(slot: number, unit: number): void {
    const { throng, mover } = this;
    const dx = mover.goalX[unit] - throng.x[slot];
    const dy = mover.goalY[unit] - throng.y[slot];
    const share = Math.min(1, mover.speed[unit] / lengthOf(dx, dy));
    throng.push(slot, dx * share, dy * share, DRIFT_STIFFNESS);
  }

  private aim(slot: number, unit: number): void {
    const { throng, mover } = this;
    const followsRoute = isOnRoute(mover, unit);
    const dx = (followsRoute ? mover.aimX[unit] / COARSE : mover.goalX[unit]) - throng.x[slot];
    const dy = (followsRoute ? mover.aimY[unit] / COARSE : mover.goalY[unit]) - throng.y[slot];
    const distance = lengthOf(dx, dy);
    const stopShort = followsRoute ? 0 : Math.max(0, mover.within[unit] / FINE - OVERSHOOT_TILES);
    const pace = mover.pace[unit] === 0 ? Infinity : mover.pace[unit] / FINE;
    const stride = Math.min(mover.speed[unit], pace, distance - stopShort);
    const headingX = distance === 0 ? 1 : dx / distance;
    const headingY = distance === 0 ? 0 : dy / distance;
    throng.headingX[slot] = headingX;
    throng.headingY[slot] = headingY;
    throng.remaining[slot] = followsRoute ? Infinity : distance - stopShort;
    throng.stride[slot] = stride;
    throng.stepX[slot] = headingX * stride;
    throng.stepY[slot] = headingY * stride;
    throng.throttle[slot] = 1;
    throng.closed[slot] = 0;
    // Its neighbours meet it going the way that it was.
    if (mover.detourTurn[unit] !== 0) this.detours.turn(slot, mover.detourTurn[unit]);
  }

  private walk(slot: number): void {
    const { throng, mover } = this;
    const { headingX, headingY } = throng;
    const unit = throng.unit[slot];
    if ((throng.closed[slot] | mover.detourTurn[unit] | mover.detourTicks[unit]) !== 0)
      this.detours.steer(slot);

    let stepX = throng.stepX[slot];
    let stepY = throng.stepY[slot];
    if (mover.stalledTicks[unit] > IMPATIENT_TICKS) {
      stepX += (headingX[slot] * throng.stride[slot] - stepX) * IMPATIENT_SHARE;
      stepY += (headingY[slot] * throng.stride[slot] - stepY) * IMPATIENT_SHARE;
    }
    stepX *= throng.throttle[slot];
    stepY *= throng.throttle[slot];
    if (mover.detourTicks[unit] !== 0 || throng.stiffness[slot] > 0) {
      const scale = this.pushScale(slot);
      stepX = (stepX + throng.pushX[slot] * scale) * (1 - INERTIA) + (mover.stepX[unit] / STEP) * INERTIA;
      stepY = (stepY + throng.pushY[slot] * scale) * (1 - INERTIA) + (mover.stepY[unit] / STEP) * INERTIA;
    }
    this.travel(slot, stepX, stepY);
    this.commit(slot, unit);
    this.turn(unit, headingX[slot], headingY[slot]);
  }

  private shift(slot: number): void {
    const { throng, mover, position } = this;
    const unit = throng.unit[slot];
    const scale = this.pushScale(slot);
    this.travel(slot, throng.pushX[slot] * scale, throng.pushY[slot] * scale);
    if (lengthOf(position.x - throng.x[slot], position.y - throng.y[slot]) < MIN_SHIFT_TILES) {
      position.x = throng.x[slot];
      position.y = throng.y[slot];
    } else mover.wakeTicks[unit] ||= 1;
    this.commit(slot, unit);
  }

  /** Many pushes at once are averaged, since their sum would overshoot. */
  private pushScale(slot: number): number {
    const { pushX, pushY, stiffness } = this.throng;
    const most = this.isAir ? MAX_FLIER_PUSH_TILES : MAX_PUSH_TILES;
    return 1 / Math.max(1, stiffness[slot], lengthOf(pushX[slot], pushY[slot]) / most);
  }

  /** Leaves in `position` where a step takes the slot. */
  private travel(slot: number, stepX: number, stepY: number): void {
    const { throng, position } = this;
    const radius = this.mover.radius[throng.unit[slot]];
    position.x = throng.x[slot];
    position.y = throng.y[slot];
    if (this.isAir) {
      position.x += stepX;
      position.y += stepY;
      this.ground.keepOnMap(position, radius);
    } else this.ground.slide(position, stepX, stepY, radius);
  }

  private commit(slot: number, unit: number): void {
    const { throng, body, mover, position } = this;
    mover.stepX[unit] = toStep(position.x - throng.x[slot]);
    mover.stepY[unit] = toStep(position.y - throng.y[slot]);
    body.x[unit] = position.x;
    body.y[unit] = position.y;
  }

  private turn(unit: number, headingX: number, headingY: number): void {
    const { facing } = this.body;
    const wanted = atan2(headingY, headingX);
    const left = wrapOnce(wanted - facing[unit]);
    const turn = Math.max(-MAX_TURN_RADIANS, Math.min(left * TURN_EASING, MAX_TURN_RADIANS));
    facing[unit] = Math.abs(left) < SNAP_RADIANS ? wanted : wrapOnce(facing[unit] + turn);
  }
}

const isDue = (unit: number, tick: number): boolean => (unit + tick) % WAKE_PERIOD_TICKS === 0;
const toStep = (tiles: number): number => Math.floor(Math.max(-127, Math.min(tiles * STEP, 127)) + 0.5);

/** `wrapAngle` for an angle within a turn of the range, without its slow remainder. */
function wrapOnce(radians: number): number {
  if (radians > PI) return radians - TAU;
  return radians < -PI ? radians + TAU : radians;
}
