// Carries out an order to a group: who goes together, by which route, and to which place.
import { sizeForRadius } from '../grid/footprint.ts';
import type { Course } from './course.ts';
import { type Formation, formUp, type Muster, type Place } from './formation.ts';
import type { Ground } from './ground.ts';
import { type Bodies, centreOf, directionOf, lengthOf, type Movers, type Point } from './mover.ts';
import { fitToGround } from './open-ground.ts';
import { splitIntoParties } from './parties.ts';
import { sharingTiles, type Wayfinder } from './wayfinder.ts';

export interface GroupOrder {
  goal: Point;
  formation: Formation;
  rankOf(unit: number): number;
}

export class Dispatcher {
  private readonly ground: Ground;
  private readonly body: Bodies;
  private readonly mover: Movers;
  private readonly wayfinder: Wayfinder;

  constructor(ground: Ground, body: Bodies, mover: Movers, wayfinder: Wayfinder) {
    this.ground = ground;
    this.body = body;
    this.mover = mover;
    this.wayfinder = wayfinder;
  }

  dispatch(units: readonly number[], order: GroupOrder): void {
    const { ground, body, mover } = this;
    const fliers = units.filter((unit) => mover.flies[unit]);
    const walkers = units.filter((unit) => !mover.flies[unit]);
    if (fliers.length > 0) this.fly(fliers, order);
    for (const party of splitIntoParties(walkers, order.goal, ground, body, mover)) this.march(party, order);
  }

  private fly(fliers: readonly number[], order: GroupOrder): void {
    const { ground, body, mover } = this;
    const heading = directionOf(centreOf(fliers, body), order.goal);
    const muster = { ...order, departure: heading, arrival: heading, centre: order.goal };
    const places = formUp(fliers, body, mover, muster);
    for (const place of places) ground.keepOnMap(place, mover.radius[place.unit]);
    this.assign(places);
  }

  private march(party: readonly number[], order: GroupOrder): void {
    const { ground, body, mover, wayfinder } = this;
    const middle = centreOf(party, body);
    const leader = this.leaderOf(party, middle);
    const course = wayfinder.plot(leader, party.length, order.goal, mover.radius[party[0]], 0);
    if (!course) return;
    const muster = { ...order, ...bearingsOf(course, middle, order.goal) };
    const places = formUp(party, body, mover, muster);
    fitToGround(places, muster.centre, ground, mover);
    this.assign(places);

    // The others find their own way: to join this route might be a long way round.
    const range = sharingTiles(party.length);
    const followers = party.filter((unit) => this.distance(unit, course.start) < range);
    // The places can all be reached, so for their units the route does not fall short.
    if (course.gates.length > 1) wayfinder.share({ ...course, fallsShort: false }, followers);
  }

  /** The one nearest to the middle, of those that need as much room as the first. */
  private leaderOf(party: readonly number[], middle: Point): number {
    const { radius } = this.mover;
    return party
      .filter((unit) => sizeForRadius(radius[unit]) === sizeForRadius(radius[party[0]]))
      .reduce((best, unit) => (this.distance(unit, middle) < this.distance(best, middle) ? unit : best));
  }

  private distance(unit: number, { x, y }: Point): number {
    return lengthOf(this.body.x[unit] - x, this.body.y[unit] - y);
  }

  private assign(places: readonly Place[]): void {
    for (const { unit, x, y } of places) {
      this.mover.goalX[unit] = x;
      this.mover.goalY[unit] = y;
    }
  }
}

function bearingsOf(
  { gates, fallsShort }: Course,
  middle: Point,
  goal: Point,
): Pick<Muster, 'departure' | 'arrival' | 'centre'> {
  const centre = fallsShort ? gates[gates.length - 1].corner : goal;
  const lastTurn = gates.at(-2)?.corner;
  return {
    departure: directionOf(middle, lastTurn ? gates[0].corner : centre),
    arrival: directionOf(lastTurn ?? middle, centre),
    centre,
  };
}
