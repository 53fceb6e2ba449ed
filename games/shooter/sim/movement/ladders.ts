import type { Walker } from 'tickwork/collide';
import { math } from 'tickwork/sim';
import { BODY, SPEEDS } from '../../data/soldier.ts';
import type { Ladder } from '../levels/level.ts';
import type { Wish } from './travel.ts';

/** How squarely a soldier must walk at the rungs to take hold, so that passing by does not. */
const MIN_APPROACH = 0.5;
const SHUFFLE_SPEED = 1.5;
/** A climber goes this far above the top, to clear the lip of the floor. */
const OVERSHOOT_METRES = 0.05;

/** From -1, straight away from the rungs, to 1. */
const approachOf = (wish: Wish, { yaw }: Ladder): number => -wish.x * math.sin(yaw) - wish.z * math.cos(yaw);

/** The ladder that it is on for this tick, if any. One that falls past catches hold, and one that jumps does not. */
export function ladderHeldBy(
  walker: Walker,
  wish: Wish,
  wasClimbing: boolean,
  ladders: readonly Ladder[],
): Ladder | undefined {
  for (const ladder of ladders) {
    if (!touches(walker, ladder)) continue;
    if (wasClimbing) return ladder;
    const isBelowTop = walker.y < ladder.max[1] - BODY.stepHeight;
    const takesHold = walker.isGrounded
      ? isBelowTop && approachOf(wish, ladder) > MIN_APPROACH
      : walker.vy <= 0 && walker.y < ladder.max[1] - OVERSHOOT_METRES;
    if (takesHold) return ladder;
  }
  return undefined;
}

/** Steering at the rungs climbs, and at the top steps off. Steering away descends. */
export function climb(walker: Walker, wish: Wish, ladder: Ladder): void {
  const approach = approachOf(wish, ladder);
  const away = Math.min(approach, 0);
  walker.vx = (wish.x + away * math.sin(ladder.yaw)) * SHUFFLE_SPEED;
  walker.vz = (wish.z + away * math.cos(ladder.yaw)) * SHUFFLE_SPEED;
  walker.vy = approach * SPEEDS.climb;
}

function touches({ x, y, z }: Walker, { min, max }: Ladder): boolean {
  const { radius } = BODY;
  if (x < min[0] - radius || x > max[0] + radius || z < min[2] - radius || z > max[2] + radius) return false;
  return y > min[1] - BODY.crouchedHeight && y < max[1] + OVERSHOOT_METRES;
}
