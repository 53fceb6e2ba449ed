// What neighbours do to each other. Pushes alone would let a crowd press itself flat, so a walker also
// gives up the part of its step that would tread on the one ahead. Walkers that meet head on never push each
// other back, only aside, which is why two armies cannot lock.
import { closedBy } from './detour.ts';
import { lengthOf, type Movers, STEP, Way } from './mover.ts';
import { Role, type Throng } from './throng.ts';

/** Units notice each other across a gap of this much. */
const NOTICE_TILES = 0.5;
/** Bigger units always scan, so that the rest need look no further than for one of this size. */
export const SMALL_RADIUS = 0.5;
/** Units at rest put up with this much overlap. */
const SLACK_TILES = 0.02;
/** A walker squeezes between firm units as if both were this much of their size. */
const SQUEEZE = 0.88;
/** A friend at rest gives way as if it had this much of its weight. */
const IDLE_WEIGHT = 0.15;
/** The most of its stride by which such a friend turns a walker aside. */
const MAX_SWERVE = 0.25;
const SETTLING_STIFFNESS = 0.7;
const WALKING_STIFFNESS = 1;
/** Outweighs a crowd that presses from behind. */
const FIRM_STIFFNESS = 4;
/** Headings whose cosine is below this are head on. */
const HEAD_ON = -0.3;
/** Both pass on their right, which sorts crowds into streams, unless this far over to the left already. */
const KEEP_RIGHT = 0.3;
/** How much of its speed a walker keeps as it squeezes past a friend at rest, a friend, and an enemy. */
const IDLE_THROTTLE = 0.7;
const FRIEND_THROTTLE = 0.4;
const ENEMY_THROTTLE = 0.2;
/** But for those limits, to overlap by this share of both radii would stop a walker. */
const STANDSTILL_OVERLAP = 0.25;
/** From this near, to touch a friend at rest with the same goal is to arrive. */
const GATHERING_TILES = 5;
/** How long a unit that was pushed off its place tries to get back. */
const RETURN_TICKS = 30;

/** Pairs are told by slot, with the unit vector from the first to the second and the gap between their rims. */
export class Contacts {
  private readonly throng: Throng;
  private readonly mover: Movers;
  private towardX = 0.5;
  private towardY = 0.5;
  private gap = 0.5;

  constructor(throng: Throng, mover: Movers) {
    this.throng = throng;
    this.mover = mover;
  }

  /** Meets each pair of neighbours once, unless neither scans. */
  resolve(): void {
    const { count, scans } = this.throng;
    for (let slot = 0; slot < count; slot++) if (scans[slot]) this.scan(slot);
  }

  private scan(slot: number): void {
    const { throng } = this;
    const { x, y, radius, scans, cellStarts, columns } = throng;
    const ownX = x[slot];
    const ownY = y[slot];
    const ownRadius = radius[slot];
    const reach = ownRadius + Math.max(ownRadius, SMALL_RADIUS) + NOTICE_TILES;
    const left = throng.columnAt(ownX - reach);
    const right = throng.columnAt(ownX + reach);
    const bottom = throng.rowAt(ownY + reach);
    for (let row = throng.rowAt(ownY - reach); row <= bottom; row++) {
      const end = cellStarts[row * columns + right + 1];
      for (let other = cellStarts[row * columns + left]; other < end; other++) {
        const dx = x[other] - ownX;
        const dy = y[other] - ownY;
        const otherRadius = radius[other];
        const notice = ownRadius + otherRadius + NOTICE_TILES;
        if (dx * dx + dy * dy >= notice * notice) continue;
        // Of two that scan, the bigger takes the pair, or else the first.
        if (scans[other] && (otherRadius === ownRadius ? other <= slot : otherRadius > ownRadius)) continue;
        this.meet(slot, other);
      }
    }
  }

  private meet(first: number, second: number): void {
    const { x, y, radius, role, unit } = this.throng;
    // The one that is more on the move comes first.
    const a = role[first] >= role[second] ? first : second;
    const b = first + second - a;
    if (this.mover.ghost[unit[a]] | this.mover.ghost[unit[b]]) return;
    let dx = x[b] - x[a];
    let dy = y[b] - y[a];
    if (dx === 0 && dy === 0) {
      // Two on one spot part in a direction that differs from pair to pair.
      dx = (((unit[a] * 7 + unit[b] * 3) % 8) - 3.5) * 1e-4;
      dy = (((unit[a] * 3 + unit[b] * 5) % 6) - 2.5) * 1e-4;
    }
    const distance = lengthOf(dx, dy);
    this.towardX = dx / distance;
    this.towardY = dy / distance;
    this.gap = distance - radius[a] - radius[b];

    if (role[b] === Role.walker) this.passWalker(a, b);
    else if (role[a] !== Role.walker) this.settle(a, b);
    else if (role[b] === Role.firm || !this.areFriends(a, b)) this.avoid(a, b);
    else this.shoulder(a, b);
  }

  private passWalker(a: number, b: number): void {
    const { throng, towardX, towardY, gap } = this;
    const { headingX, headingY } = throng;
    if (headingX[a] * headingX[b] + headingY[a] * headingY[b] < HEAD_ON && this.betweenGoals(a, b) > 0) {
      this.sidestep(a, b);
      return;
    }
    const aBehind = (headingX[a] + headingX[b]) * towardX + (headingY[a] + headingY[b]) * towardY > 0;
    this.follow(aBehind ? a : b, aBehind ? b : a, aBehind ? 1 : -1);
    if (gap >= 0) return;
    const share = this.shareOf(a, b, 1);
    throng.push(a, towardX * gap, towardY * gap, WALKING_STIFFNESS * share);
    throng.push(b, -towardX * gap, -towardY * gap, WALKING_STIFFNESS * (1 - share));
  }

  /** `sign` turns the pair's direction into the follower's. */
  private follow(follower: number, leader: number, sign: number): void {
    const { stepX, stepY, unit } = this.throng;
    const towardX = this.towardX * sign;
    const towardY = this.towardY * sign;
    const away = (this.mover.stepX[unit[leader]] * towardX + this.mover.stepY[unit[leader]] * towardY) / STEP;
    const room = Math.max(0, away) + Math.max(0, this.gap) / 2;
    const excess = stepX[follower] * towardX + stepY[follower] * towardY - room;
    if (excess <= 0) return;
    const given = excess * Math.min(1, 2 * this.shareOf(follower, leader, 1));
    stepX[follower] -= towardX * given;
    stepY[follower] -= towardY * given;
  }

  private sidestep(a: number, b: number): void {
    const { throng, towardX, towardY, gap } = this;
    const { headingX, headingY, radius } = throng;
    const closingX = headingX[a] - headingX[b];
    const closingY = headingY[a] - headingY[b];
    const closing = lengthOf(closingX, closingY);
    const rightX = -closingY / closing;
    const rightY = closingX / closing;
    const isAhead = closingX * towardX + closingY * towardY > 0;
    if (!isAhead && gap >= 0) return;

    const both = radius[a] + radius[b];
    const offset = (towardX * rightX + towardY * rightY) * (gap + both);
    const lacking = both - Math.abs(offset);
    if (lacking <= 0) return;

    const shift = Math.min(lacking, (NOTICE_TILES - gap) / 2) * (offset > both * KEEP_RIGHT ? -1 : 1);
    const share = this.shareOf(a, b, 1);
    throng.push(a, rightX * shift, rightY * shift, WALKING_STIFFNESS * share);
    throng.push(b, -rightX * shift, -rightY * shift, WALKING_STIFFNESS * (1 - share));
    if (!isAhead || gap >= 0) return;
    const least = this.areFriends(a, b) ? FRIEND_THROTTLE : ENEMY_THROTTLE;
    this.slow(a, b, least);
    this.slow(b, a, least);
  }

  /** The deeper a walker is in another unit, the slower it goes. */
  private slow(walker: number, other: number, least: number): void {
    const { radius, throttle } = this.throng;
    const slowed = 1 + this.gap / (STANDSTILL_OVERLAP * (radius[walker] + radius[other]));
    throttle[walker] = Math.min(throttle[walker], Math.max(slowed, least));
  }

  private avoid(walker: number, obstacle: number): void {
    const { throng, towardX, towardY, gap } = this;
    const { headingX, headingY, radius } = throng;
    const both = radius[walker] + radius[obstacle];
    const ahead = headingX[walker] * towardX + headingY[walker] * towardY;
    const right = headingX[walker] * towardY - headingY[walker] * towardX;
    const lookTiles = Math.min(throng.remaining[walker], NOTICE_TILES);
    throng.closed[walker] |= closedBy(ahead, right, gap + both, both * SQUEEZE, lookTiles);
    const depth = gap + both * (1 - SQUEEZE);
    if (depth < 0) throng.push(walker, towardX * depth, towardY * depth, FIRM_STIFFNESS);
  }

  private shoulder(walker: number, friend: number): void {
    const { throng, towardX, towardY, gap } = this;
    const { headingX, headingY } = throng;
    const ahead = Math.max(0, headingX[walker] * towardX + headingY[walker] * towardY);
    const overlap = ahead * throng.stride[walker] - gap;
    if (overlap <= 0) return;
    this.compareGoals(walker, friend);
    // Aside as well as away, or the friend would be driven along in front.
    const right = headingX[walker] * towardY - headingY[walker] * towardX;
    const aside = right < 0 ? -ahead : ahead;
    const awayX = towardX * (1 - ahead / 2) - headingY[walker] * aside;
    const awayY = towardY * (1 - ahead / 2) + headingX[walker] * aside;
    const share = this.shareOf(walker, friend, IDLE_WEIGHT);
    throng.push(friend, awayX * overlap, awayY * overlap, 1 - share);
    // The walker is slowed and turned, but never pushed back: a friend with nowhere to go must not be a wall.
    const swerve = -Math.min(overlap * share, throng.stride[walker] * MAX_SWERVE) * (aside + right / 2);
    throng.push(walker, -headingY[walker] * swerve, headingX[walker] * swerve, 1);
    if (ahead > 0) this.slow(walker, friend, IDLE_THROTTLE);
  }

  /** A friend will go back to its place once the walker has passed, unless the walker is to stand there. */
  private compareGoals(walker: number, friend: number): void {
    const { unit, radius, remaining } = this.throng;
    const { within, way, wakeTicks } = this.mover;
    const own = unit[walker];
    const other = unit[friend];
    const apart = this.betweenGoals(walker, friend);
    if (apart === 0 && within[own] === 0 && remaining[walker] < GATHERING_TILES) way[own] = Way.gathered;
    if (way[other] !== Way.placed) return;
    if (apart < (radius[walker] + radius[friend]) * SQUEEZE) way[other] = Way.unknown;
    else wakeTicks[other] = RETURN_TICKS;
  }

  /** A sleeper is woken rather than pushed: it would feel this neighbour and not those behind it. */
  private settle(a: number, b: number): void {
    const { throng, mover, towardX, towardY } = this;
    const { role, unit } = throng;
    const depth = this.gap + SLACK_TILES;
    if (depth >= 0 || role[a] !== Role.awake) return;
    const share = role[b] === Role.firm ? 1 : this.shareOf(a, b, 1);
    throng.push(a, towardX * depth, towardY * depth, SETTLING_STIFFNESS * share);
    if (role[b] === Role.awake) {
      throng.push(b, -towardX * depth, -towardY * depth, SETTLING_STIFFNESS * (1 - share));
    } else if (role[b] === Role.asleep && (mover.stepX[unit[a]] | mover.stepY[unit[a]]) !== 0) {
      mover.wakeTicks[unit[b]] = Math.max(1, mover.wakeTicks[unit[a]]);
    }
  }

  private betweenGoals(a: number, b: number): number {
    const { unit } = this.throng;
    const { goalX, goalY } = this.mover;
    return lengthOf(goalX[unit[a]] - goalX[unit[b]], goalY[unit[a]] - goalY[unit[b]]);
  }

  private areFriends(a: number, b: number): boolean {
    const { unit } = this.throng;
    return this.mover.team[unit[a]] === this.mover.team[unit[b]];
  }

  /** How much of the giving way falls to `a`. Weight goes by area. */
  private shareOf(a: number, b: number, weightOfB: number): number {
    const { radius } = this.throng;
    const weight = radius[b] * radius[b] * weightOfB;
    return weight / (weight + radius[a] * radius[a]);
  }
}
