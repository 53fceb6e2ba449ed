// What walkers do to each other. Pushes alone would let a crowd press itself flat, so a walker also gives up
// the part of its step that would tread on the one ahead. Walkers that meet head on never push each other
// back, only aside, which is why two armies cannot lock.
import { lengthOf, type Movers, STEP } from './mover.ts';
import { NOTICE_TILES, type Pairs } from './pairs.ts';
import { shareOf, type Throng } from './throng.ts';

/** Both pass on their right, which sorts crowds into streams, unless this far over to the left already. */
const KEEP_RIGHT = 0.1;
/** How much of its speed a walker keeps as it squeezes past a friend, and past an enemy. */
const FRIEND_THROTTLE = 0.4;
const ENEMY_THROTTLE = 0.2;

/** For pairs that go much the same way. */
export function keepDistance({ first, second, count }: Pairs, throng: Throng, mover: Movers): void {
  const { unit, x, y, radius, headingX, headingY, stepX, stepY } = throng;
  const { stepX: lastStepX, stepY: lastStepY } = mover;
  for (let pair = 0; pair < count; pair++) {
    const a = first[pair];
    const b = second[pair];
    const along = (headingX[a] + headingX[b]) * (x[b] - x[a]) + (headingY[a] + headingY[b]) * (y[b] - y[a]);
    const follower = b + (a - b) * +(along > 0);
    const leader = a + b - follower;
    const distance = lengthOf(x[b] - x[a], y[b] - y[a]);
    const towardX = (x[leader] - x[follower]) / distance;
    const towardY = (y[leader] - y[follower]) / distance;
    const gap = distance - radius[a] - radius[b];
    const share = shareOf(radius[follower], radius[leader]);

    const leaving = (lastStepX[unit[leader]] * towardX + lastStepY[unit[leader]] * towardY) / STEP;
    const room = positive(leaving) + positive(gap) / 2;
    const excess = positive(stepX[follower] * towardX + stepY[follower] * towardY - room);
    const given = share < 0.5 ? 2 * share * excess : excess;
    stepX[follower] -= towardX * given;
    stepY[follower] -= towardY * given;
    if (gap < 0) throng.pushApart(follower, leader, towardX * gap, towardY * gap, share);
  }
}

/** For pairs that meet head on. */
export function sidestep({ first, second, count }: Pairs, throng: Throng, mover: Movers): void {
  const { unit, x, y, radius, headingX, headingY } = throng;
  for (let pair = 0; pair < count; pair++) {
    const a = first[pair];
    const b = second[pair];
    const dx = x[b] - x[a];
    const dy = y[b] - y[a];
    const closing = lengthOf(headingX[a] - headingX[b], headingY[a] - headingY[b]);
    const forwardX = (headingX[a] - headingX[b]) / closing;
    const forwardY = (headingY[a] - headingY[b]) / closing;
    const isAhead = forwardX * dx + forwardY * dy > 0;
    const rightward = forwardX * dy - forwardY * dx;
    const both = radius[a] + radius[b];
    const gap = lengthOf(dx, dy) - both;
    const lacking = both - Math.abs(rightward);
    if (lacking <= 0 || (gap >= 0 && !isAhead)) continue;

    const side = 1 - 2 * +(rightward > both * KEEP_RIGHT);
    const shift = side * (lacking - positive(lacking - (NOTICE_TILES - gap) / 2));
    throng.pushApart(a, b, -forwardY * shift, forwardX * shift, shareOf(radius[a], radius[b]));
    if (!isAhead) continue;
    const least = mover.team[unit[a]] === mover.team[unit[b]] ? FRIEND_THROTTLE : ENEMY_THROTTLE;
    throng.slow(a, -gap / both, least);
    throng.slow(b, -gap / both, least);
  }
}

/** `Math.max(value, 0)` without its branches. */
const positive = (value: number): number => (value + Math.abs(value)) / 2;
