// A walker's own part in a tick: where it wants to step, the step that it takes, and which way it faces.
import { atan2, clamp, PI, TAU } from '../../sim/math.ts';
import type { Detours } from './detour.ts';
import { type Bodies, COARSE, FINE, isOnRoute, lengthOf, type Movers, STEP } from './mover.ts';
import type { Throng } from './throng.ts';

/** A walker stops this far inside the distance that it was given, so that rounding cannot leave it outside. */
const OVERSHOOT_TILES = 0.01;
/** How much of its last step a walker keeps when others are in its way. It smooths their shoves. */
const INERTIA = 0.4;
/** After this long without progress, a walker stops waiting for the one ahead, who may be waiting for it. */
const IMPATIENT_TICKS = 12;
const IMPATIENT_SHARE = 0.25;
const MAX_TURN_RADIANS = 0.7;
const TURN_EASING = 0.5;
const SNAP_RADIANS = 0.02;
/** A walker that faces its way checks that it still does once in this many ticks, a power of two. */
const FACING_PERIOD_TICKS = 4;

/** Sets the step that each walker would take alone. */
export function aim(throng: Throng, mover: Movers, detours: Detours): void {
  const { walkers, walkerCount, x, y, headingX, headingY, stepX, stepY, stride, remaining } = throng;
  const { aimX, aimY, goalX, goalY, within, pace, speed, detourTurn } = mover;
  for (let index = 0; index < walkerCount; index++) {
    const slot = walkers[index];
    const unit = throng.unit[slot];
    const followsRoute = isOnRoute(mover, unit);
    const dx = (followsRoute ? aimX[unit] / COARSE : goalX[unit]) - x[slot];
    const dy = (followsRoute ? aimY[unit] / COARSE : goalY[unit]) - y[slot];
    const distance = lengthOf(dx, dy);
    const stopShort = followsRoute || within[unit] === 0 ? 0 : within[unit] / FINE - OVERSHOOT_TILES;
    let tiles = speed[unit];
    if (pace[unit] !== 0 && pace[unit] / FINE < tiles) tiles = pace[unit] / FINE;
    if (distance - stopShort < tiles) tiles = distance - stopShort;
    const towardX = distance === 0 ? 1 : dx / distance;
    const towardY = distance === 0 ? 0 : dy / distance;
    headingX[slot] = towardX;
    headingY[slot] = towardY;
    stepX[slot] = towardX * tiles;
    stepY[slot] = towardY * tiles;
    stride[slot] = tiles;
    remaining[slot] = followsRoute ? Infinity : distance - stopShort;
    // Its neighbours meet it going the way that it was.
    if (detourTurn[unit] !== 0) detours.turn(slot, detourTurn[unit]);
  }
}

/** Makes each walker's step final, now that its neighbours have had their say. */
export function settleSteps(throng: Throng, mover: Movers, detours: Detours): void {
  const {
    walkers,
    walkerCount,
    headingX,
    headingY,
    stepX,
    stepY,
    pushX,
    pushY,
    stiffness,
    throttle,
    closed,
  } = throng;
  const { detourTicks, stalledTicks, stepX: lastStepX, stepY: lastStepY } = mover;
  for (let index = 0; index < walkerCount; index++) {
    const slot = walkers[index];
    const unit = throng.unit[slot];
    if ((closed[slot] | detourTicks[unit]) !== 0) detours.steer(slot);
    let x = stepX[slot];
    let y = stepY[slot];
    if (stalledTicks[unit] > IMPATIENT_TICKS) {
      x += (headingX[slot] * throng.stride[slot] - x) * IMPATIENT_SHARE;
      y += (headingY[slot] * throng.stride[slot] - y) * IMPATIENT_SHARE;
    }
    x *= throttle[slot];
    y *= throttle[slot];
    if (stiffness[slot] > 0 || detourTicks[unit] !== 0) {
      const scale = throng.pushScale(slot);
      x = (x + pushX[slot] * scale) * (1 - INERTIA) + lastStepX[unit] * (INERTIA / STEP);
      y = (y + pushY[slot] * scale) * (1 - INERTIA) + lastStepY[unit] * (INERTIA / STEP);
    }
    stepX[slot] = x;
    stepY[slot] = y;
  }
}

/** Turns each walker towards its heading, and not with every shove. */
export function face(
  throng: Throng,
  { facing }: Bodies,
  { turning, detourTicks }: Movers,
  tick: number,
): void {
  const { walkers, walkerCount, headingX, headingY } = throng;
  for (let index = 0; index < walkerCount; index++) {
    const slot = walkers[index];
    const unit = throng.unit[slot];
    if ((turning[unit] | detourTicks[unit]) === 0 && (unit + tick) & (FACING_PERIOD_TICKS - 1)) continue;
    const wanted = atan2(headingY[slot], headingX[slot]);
    const left = wrapOnce(wanted - facing[unit]);
    const turn = clamp(left * TURN_EASING, -MAX_TURN_RADIANS, MAX_TURN_RADIANS);
    turning[unit] = Math.abs(left) < SNAP_RADIANS ? 0 : 1;
    facing[unit] = turning[unit] ? wrapOnce(facing[unit] + turn) : wanted;
  }
}

/** `wrapAngle` for an angle within a turn of the range, without its slow remainder. */
function wrapOnce(radians: number): number {
  if (radians > PI) return radians - TAU;
  return radians < -PI ? radians + TAU : radians;
}
