// Tells each moving unit where to head: straight for its goal if it sees it, and otherwise along a route.
// A unit checks its line of sight every few ticks, which is how it notices a new building, or that it has
// been pushed behind a wall. It is then lost, and waits its turn for a search, which serves its neighbours too.
import { sizeForRadius } from '../grid/footprint.ts';
import { type Course, plotCourse } from './course.ts';
import type { Ground } from './ground.ts';
import {
  type Bodies,
  COARSE,
  centreOf,
  directionOf,
  FINE,
  isOnRoute,
  lengthOf,
  MAX_U16,
  type Movers,
  type Point,
  Way,
} from './mover.ts';
import { NO_ROW, type Routes } from './routes.ts';

const LOOK_PERIOD_TICKS = 8;
/** From this near to a gate, a unit looks on every other tick for the next. */
const NEAR_GATE_TILES = 1.5;
/** A unit joins a route at one of its first few gates. */
const LAST_JOINING_GATE = 3;
const MIN_SEARCHES = 4;
const UNITS_PER_SEARCH = 500;
/** A group narrows a little to turn. */
const GATE_TILES_PER_FILE = 0.75;
const MAX_GATE_TILES = 10;

/** How far apart units may start or end, and still share a route. */
export const sharingTiles = (units: number): number => 8 + Math.sqrt(units);

export class Wayfinder {
  private readonly ground: Ground;
  private readonly body: Bodies;
  private readonly mover: Movers;
  private readonly routes: Routes;
  private readonly lost: number[] = [];

  constructor(ground: Ground, body: Bodies, mover: Movers, routes: Routes) {
    this.ground = ground;
    this.body = body;
    this.mover = mover;
    this.routes = routes;
  }

  /** Call it for each moving unit on each tick, and then `search`. */
  guide(unit: number, tick: number): void {
    const way = this.mover.way[unit];
    const turn = tick + unit;
    const isDue =
      way === Way.unknown ||
      turn % LOOK_PERIOD_TICKS === 0 ||
      (turn % 2 === 0 && isOnRoute(this.mover, unit) && this.distanceToAim(unit) < NEAR_GATE_TILES);
    if (isDue) this.look(unit);
    if (this.mover.way[unit] === Way.lost) this.lost.push(unit);
  }

  /** Serves the lost in turn, within a budget that grows with the crowd. */
  search(crowdSize: number): void {
    const { lost, mover, routes } = this;
    let budget = MIN_SEARCHES + Math.floor(crowdSize / UNITS_PER_SEARCH);
    const first = lost.length - lost.filter((unit) => unit > routes.lastServed).length;
    for (let turn = 0; turn < lost.length && budget > 0; turn++) {
      const unit = lost[(first + turn) % lost.length];
      if (mover.way[unit] !== Way.lost) continue;
      this.searchFor(unit);
      routes.lastServed = unit;
      budget--;
    }
    lost.length = 0;
  }

  /** The course that a group takes from its leader's position, wide enough for all of it. */
  plot(leader: number, groupSize: number, goal: Point, radius: number, within: number): Course | undefined {
    const start = { x: this.body.x[leader], y: this.body.y[leader] };
    const widthTiles = Math.min((Math.sqrt(groupSize) - 1) * GATE_TILES_PER_FILE, MAX_GATE_TILES);
    return plotCourse(this.ground, { start, goal, radius, within, widthTiles });
  }

  /** Puts units on a course, in lanes as they stand. One that cannot see the way is lost. */
  share(course: Course, units: readonly number[]): void {
    const { body, mover, routes } = this;
    const ticket = routes.add(course.start, course.gates, course.fallsShort);
    const row = routes.open(ticket);
    const forward = directionOf(centreOf(units, body), course.gates[0].corner);
    const rightward = (unit: number): number => forward.x * body.y[unit] - forward.y * body.x[unit];
    for (const [place, unit] of units.toSorted((a, b) => rightward(a) - rightward(b)).entries()) {
      mover.route[unit] = ticket;
      mover.lane[unit] = (256 * (place + 0.5)) / units.length;
      mover.way[unit] = Way.lost;
      let gate = Math.min(routes.lastGate(row), LAST_JOINING_GATE);
      while (gate >= 0 && !this.tryGate(unit, row, gate)) gate--;
    }
  }

  distanceToAim(unit: number): number {
    const { body, mover } = this;
    return lengthOf(mover.aimX[unit] / COARSE - body.x[unit], mover.aimY[unit] / COARSE - body.y[unit]);
  }

  distanceToGoal(unit: number): number {
    const { body, mover } = this;
    return lengthOf(mover.goalX[unit] - body.x[unit], mover.goalY[unit] - body.y[unit]);
  }

  private look(unit: number): void {
    const { mover, routes } = this;
    const row = isOnRoute(this.mover, unit) ? routes.open(mover.route[unit]) : NO_ROW;
    // A group keeps to its lanes until the last leg, or all would cut each corner at the same spot.
    const keepsLane = row !== NO_ROW && mover.within[unit] === 0 && mover.gate[unit] < routes.lastGate(row);
    if (!keepsLane && this.tryGoal(unit)) return;
    if (row === NO_ROW ? this.canFinishLeg(unit) : this.follow(unit, row)) return;
    if (mover.way[unit] === Way.pressing || mover.way[unit] === Way.lost) return;
    mover.way[unit] = Way.lost;
    mover.setbacks[unit]++;
  }

  /** A unit whose route has been given away needs no other until the next turn. */
  private canFinishLeg(unit: number): boolean {
    const { mover } = this;
    if (!isOnRoute(mover, unit) || this.distanceToAim(unit) < mover.radius[unit]) return false;
    return this.sees(unit, mover.aimX[unit] / COARSE, mover.aimY[unit] / COARSE, true);
  }

  /** Returns whether the route is still of use. */
  private follow(unit: number, row: number): boolean {
    const { mover, routes } = this;
    const gate = mover.gate[unit];
    const isNear = this.distanceToAim(unit) < NEAR_GATE_TILES;
    if (gate === routes.lastGate(row)) {
      if (isNear) return this.leaveRoute(unit, row);
    } else if (isNear || this.hasPassed(unit, row, gate)) {
      if (gate + 1 === routes.lastGate(row) && this.tryGoal(unit)) return true;
      if (this.tryGate(unit, row, gate + 1)) return true;
      // At its own point on the gate with no view of the next, only the corner is sure to have one.
      if (this.distanceToAim(unit) < mover.radius[unit]) {
        return mover.way[unit] === Way.lane
          ? this.tryAim(unit, row, gate, Way.corner)
          : this.canCloseIn(unit);
      }
    }
    if (mover.way[unit] === Way.lane && this.tryAim(unit, row, gate, Way.lane)) return true;
    return this.tryAim(unit, row, gate, Way.corner);
  }

  private canCloseIn(unit: number): boolean {
    return this.distanceToAim(unit) > 1 / COARSE;
  }

  private leaveRoute(unit: number, row: number): boolean {
    const isLastStep = this.distanceToGoal(unit) < NEAR_GATE_TILES;
    if (!isLastStep && !this.routes.fallsShort(row)) return false;
    if (this.distanceToAim(unit) < this.mover.radius[unit]) this.setWay(unit, Way.pressing);
    return true;
  }

  /** Whether the unit is nearer to the next corner than its point on this gate is. */
  private hasPassed(unit: number, row: number, gate: number): boolean {
    const { body, mover, routes } = this;
    const x = routes.pointOn(row, gate + 1, 0, 0);
    const y = routes.pointOn(row, gate + 1, 0, 1);
    const leg = lengthOf(x - mover.aimX[unit], y - mover.aimY[unit]);
    return lengthOf(x - body.x[unit] * COARSE, y - body.y[unit] * COARSE) < leg;
  }

  private tryGoal(unit: number): boolean {
    const { body, mover } = this;
    const x = body.x[unit];
    const y = body.y[unit];
    const share = 1 - mover.within[unit] / FINE / this.distanceToGoal(unit);
    const stopX = x + (mover.goalX[unit] - x) * share;
    const stopY = y + (mover.goalY[unit] - y) * share;
    const isKnown = mover.way[unit] === Way.direct;
    if (!mover.flies[unit] && !this.sees(unit, stopX, stopY, isKnown)) return false;
    if (!isKnown) this.setWay(unit, Way.direct);
    return true;
  }

  private tryGate(unit: number, row: number, gate: number): boolean {
    return this.tryAim(unit, row, gate, Way.lane) || this.tryAim(unit, row, gate, Way.corner);
  }

  /** Heads for a gate's corner, or for the unit's lane through it, if that is in sight. */
  private tryAim(unit: number, row: number, gate: number, way: number): boolean {
    const { mover, routes } = this;
    const share = way === Way.lane ? routes.shareOf(row, gate, mover.lane[unit]) : 0;
    const x = routes.pointOn(row, gate, share, 0);
    const y = routes.pointOn(row, gate, share, 1);
    const isKnown = mover.way[unit] === way && mover.gate[unit] === gate;
    if (!this.sees(unit, x / COARSE, y / COARSE, isKnown)) return false;
    if (isKnown) return true;
    mover.gate[unit] = gate;
    mover.aimX[unit] = x;
    mover.aimY[unit] = y;
    this.setWay(unit, way);
    return true;
  }

  private sees(unit: number, x: number, y: number, isKnown: boolean): boolean {
    const { body, mover, ground } = this;
    return isKnown
      ? ground.stillSees(body.x[unit], body.y[unit], x, y, mover.radius[unit])
      : ground.sees(body.x[unit], body.y[unit], x, y, mover.radius[unit]);
  }

  /** Progress is measured afresh, but a stall goes on until there is some. */
  private setWay(unit: number, way: number): void {
    this.mover.way[unit] = way;
    this.mover.turning[unit] = 1;
    const distance = isOnRoute(this.mover, unit) ? this.distanceToAim(unit) : this.distanceToGoal(unit);
    this.mover.nearest[unit] = Math.min(distance * COARSE, MAX_U16);
  }

  private searchFor(leader: number): void {
    const { mover } = this;
    const goal = { x: mover.goalX[leader], y: mover.goalY[leader] };
    const group = this.lost.filter((unit) => unit === leader || this.canFollow(unit, leader));
    const course = this.plot(leader, group.length, goal, mover.radius[leader], mover.within[leader] / FINE);
    if (!course) {
      this.setWay(leader, Way.pressing);
      return;
    }
    this.share(course, group);
    if (mover.way[leader] !== Way.lost) return;
    // It is in a nook that holds its circle, but from which no path for its size starts.
    this.ground.escape(course.start, sizeForRadius(mover.radius[leader]));
    this.body.x[leader] = course.start.x;
    this.body.y[leader] = course.start.y;
    mover.setbacks[leader]++;
  }

  private canFollow(unit: number, leader: number): boolean {
    const { body, mover } = this;
    const { goalX, goalY, radius } = mover;
    const range = sharingTiles(0);
    const betweenGoals = lengthOf(goalX[unit] - goalX[leader], goalY[unit] - goalY[leader]);
    return (
      mover.way[unit] === Way.lost &&
      betweenGoals < range &&
      lengthOf(body.x[unit] - body.x[leader], body.y[unit] - body.y[leader]) < range &&
      sizeForRadius(radius[unit]) === sizeForRadius(radius[leader]) &&
      (betweenGoals === 0 || this.ground.grid.hasLine(goalX[leader], goalY[leader], goalX[unit], goalY[unit]))
    );
  }
}
