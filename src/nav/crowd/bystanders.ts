// What happens between two neighbours when at least one of them is standing.
import { closedBy } from './detour.ts';
import { lengthOf, type Movers, Way } from './mover.ts';
import { NOTICE_TILES } from './pairs.ts';
import { Role, shareOf, type Throng } from './throng.ts';

/** Units at rest put up with this much overlap. */
const SLACK_TILES = 0.02;
/** A walker squeezes between firm units as if both were this much of their size. */
const SQUEEZE = 0.88;
/** A friend at rest gives way as if it were this much of its size. */
const IDLE_SIZE = 0.4;
/** The most of its stride by which such a friend turns a walker aside, and the least that it leaves it. */
const MAX_SWERVE = 0.25;
const IDLE_THROTTLE = 0.7;
const SETTLING_STIFFNESS = 0.7;
/** Outweighs a crowd that presses from behind. */
const FIRM_STIFFNESS = 4;
/** From this near, to touch a friend at rest with the same goal is to arrive. */
const GATHERING_TILES = 5;
/** How long a unit that was pushed off its place tries to get back. */
const RETURN_TICKS = 30;

export class Bystanders {
  private readonly throng: Throng;
  private readonly mover: Movers;
  /** For the pair in hand: the unit vector from the first to the second, and the gap between their rims. */
  private towardX = 0.5;
  private towardY = 0.5;
  private gap = 0.5;

  constructor(throng: Throng, mover: Movers) {
    this.throng = throng;
    this.mover = mover;
  }

  meet(first: number, second: number): void {
    const { x, y, radius, role, unit } = this.throng;
    const { team } = this.mover;
    // The one that is more on the move comes first.
    const a = role[first] >= role[second] ? first : second;
    const b = first + second - a;
    const distance = lengthOf(x[b] - x[a], y[b] - y[a]);
    this.towardX = (x[b] - x[a]) / distance;
    this.towardY = (y[b] - y[a]) / distance;
    this.gap = distance - radius[a] - radius[b];

    if (role[a] !== Role.walker) this.settle(a, b);
    else if (role[b] === Role.firm || team[unit[a]] !== team[unit[b]]) this.avoid(a, b);
    else this.shoulder(a, b);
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
    const { headingX, headingY, radius } = throng;
    const ahead = Math.max(0, headingX[walker] * towardX + headingY[walker] * towardY);
    const overlap = ahead * throng.stride[walker] - gap;
    if (overlap <= 0) return;
    this.compareGoals(walker, friend);
    // Aside as well as away, or the friend would be driven along in front.
    const right = headingX[walker] * towardY - headingY[walker] * towardX;
    const aside = right < 0 ? -ahead : ahead;
    const awayX = towardX * (1 - ahead / 2) - headingY[walker] * aside;
    const awayY = towardY * (1 - ahead / 2) + headingX[walker] * aside;
    const share = shareOf(radius[walker], radius[friend] * IDLE_SIZE);
    throng.push(friend, awayX * overlap, awayY * overlap, 1 - share);
    // The walker is slowed and turned, but never pushed back: a friend with nowhere to go must not be a wall.
    const swerve = -Math.min(overlap * share, throng.stride[walker] * MAX_SWERVE) * (aside + right / 2);
    throng.push(walker, -headingY[walker] * swerve, headingX[walker] * swerve, 1);
    if (ahead > 0) throng.slow(walker, -gap / (radius[walker] + radius[friend]), IDLE_THROTTLE);
  }

  /** A friend will go back to its place once the walker has passed, unless the walker is to stand there. */
  private compareGoals(walker: number, friend: number): void {
    const { unit, radius, remaining } = this.throng;
    const { goalX, goalY, within, way, wakeTicks } = this.mover;
    const own = unit[walker];
    const other = unit[friend];
    const apart = lengthOf(goalX[own] - goalX[other], goalY[own] - goalY[other]);
    if (apart === 0 && within[own] === 0 && remaining[walker] < GATHERING_TILES) way[own] = Way.gathered;
    if (way[other] !== Way.placed) return;
    if (apart < (radius[walker] + radius[friend]) * SQUEEZE) way[other] = Way.unknown;
    else wakeTicks[other] = RETURN_TICKS;
  }

  /** A sleeper is woken rather than pushed: it would feel this neighbour and not those behind it. */
  private settle(a: number, b: number): void {
    const { throng, mover, towardX, towardY } = this;
    const { role, unit, radius } = throng;
    const depth = this.gap + SLACK_TILES;
    if (depth >= 0 || role[a] !== Role.awake) return;
    const share = shareOf(radius[a], radius[b]);
    throng.push(
      a,
      towardX * depth,
      towardY * depth,
      role[b] === Role.firm ? FIRM_STIFFNESS : SETTLING_STIFFNESS * share,
    );
    if (role[b] === Role.awake) {
      throng.push(b, -towardX * depth, -towardY * depth, SETTLING_STIFFNESS * (1 - share));
    } else if (role[b] === Role.asleep) {
      mover.wakeTicks[unit[b]] = Math.max(mover.wakeTicks[unit[b]], mover.wakeTicks[unit[a]]);
    }
  }
}
