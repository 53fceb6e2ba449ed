import { math, type Random } from 'tickwork/sim';
import type { Spot } from '../terrain.ts';
import { bearing, distance } from './frame.ts';
import { beyond, isBase, isMiddle, type Site, type Zone } from './zones.ts';

/** Half of the narrowest road. Whatever its direction, that holds a unit 3 tiles wide. */
const MIN_HALF_WIDTH = 3.2;
const MAX_HALF_WIDTH = 6;
const MAX_BEND = 0.22;
/** Discs further apart than this are not neighbours. */
const MAX_SPAN_TILES = 16;
/** Room for the cliffs between two roads that are not on one level. */
const WALL_TILES = 4.5;
/** A smaller lake, wood or crag would be all road. */
const CROSSABLE_RADIUS = 10;
/** A road that turns more sharply than this inside one does not cross it. */
const CROSSING_BACK_ANGLE = 4.5;
/** The angle that a base keeps free of roads, for its mine and its forest. */
const MAIN_BACK_ANGLE = 4.4;
const EXPANSION_BACK_ANGLE = 2.6;

/** A way from the centre of one site to that of a neighbour. Nothing may ever block it. */
export interface Road {
  readonly from: Site;
  readonly to: Site;
  /** Where it crosses the border, by a ramp if the levels differ. */
  readonly gate: Spot;
  readonly halfWidth: number;
  /** How far each half swings aside, as a fraction of its length. */
  readonly bend: number;
  /** The same for the copies of one road. */
  readonly design: number;
}

/** Joins as many neighbours as leave room for one another. None, if a main base has no way to its natural. */
export function layRoads(zones: readonly Zone[], random: Random): Road[] {
  const [main, natural] = zones;
  const options = random.shuffled(possibleRoads(zones, random));
  const wayOut = options.find(({ from, to }) => from.zone === main && to === natural.sites[0]);
  if (!wayOut) return [];
  const roads = copiesOf(wayOut);
  let wantsBackDoor = random.chance(0.3);
  for (const road of options) {
    const isDoor = road.from.zone === main;
    if (isDoor && !(wantsBackDoor && !isBase(road.to.zone) && road.to.zone.level < main.level)) continue;
    const copies = copiesOf(road);
    if (!leavesRoom(road, [...roads, ...copies])) continue;
    roads.push(...copies);
    if (isDoor) wantsBackDoor = false;
  }
  return roads;
}

export const roadsAt = ({ place }: Site, roads: readonly Road[]): Road[] =>
  roads.filter(({ from, to }) => from.place === place || to.place === place);

const isObstacle = (zone: Zone): boolean => !isBase(zone) && zone.kind !== 'field';

/** The widest angle at a site that no road leaves by, and the direction of its middle. */
export function backOf(site: Site, roads: readonly Road[]): { direction: number; angle: number } {
  const exits = roadsAt(site, roads)
    .map(({ gate }) => bearing(site, gate))
    .sort((a, b) => a - b);
  const angles = exits.map((exit, index) => (exits[index + 1] ?? exits[0] + math.TAU) - exit);
  const angle = Math.max(...angles);
  return { direction: exits[angles.indexOf(angle)] + angle / 2, angle };
}

/** One copy of each road that could be: between sites at most a level apart, that share enough border. */
function possibleRoads(zones: readonly Zone[], random: Random): Road[] {
  const sites = zones.flatMap((zone) => zone.sites);
  const roads: Road[] = [];
  for (const { sites: copies } of zones) {
    const [from] = copies;
    for (const to of sites) {
      const span = beyond(to, from) - from.zone.radius;
      if (span > MAX_SPAN_TILES || !isFirstOfItsKind(from, to) || !mayJoin(from.zone, to.zone)) continue;
      const along = (from.zone.radius + span / 2) / distance(from, to);
      const gate = { x: math.lerp(from.x, to.x, along), y: math.lerp(from.y, to.y, along) };
      let room = Math.min(MAX_HALF_WIDTH, Math.min(from.zone.radius, to.zone.radius) - WALL_TILES / 2);
      for (const other of sites) {
        if (other.place === from.place || other.place === to.place) continue;
        room = Math.min(room, (beyond(other, gate) - span / 2) * 0.7);
      }
      if (room < MIN_HALF_WIDTH) continue;
      const isChoke = from.zone.kind === 'main' || isObstacle(from.zone) || isObstacle(to.zone);
      const halfWidth = math.lerp(MIN_HALF_WIDTH, room, random.range(0, isChoke ? 0.3 : 1));
      const bend = random.range(-MAX_BEND, MAX_BEND);
      roads.push({ from, to, gate, halfWidth, bend, design: roads.length });
    }
  }
  return roads;
}

/** Each pair of sites comes up from both ends, and a pair with the middle once for every turn. */
function isFirstOfItsKind(from: Site, to: Site): boolean {
  if (from.zone === to.zone) return to.turn === 1 && !isMiddle(to.zone);
  return from.zone.index < to.zone.index && (to.turn === 0 || !(isMiddle(from.zone) || isMiddle(to.zone)));
}

function mayJoin(from: Zone, to: Zone): boolean {
  const isRush = from === to && (from.kind === 'main' || from.kind === 'natural');
  return !isRush && Math.abs(from.level - to.level) <= 1;
}

function copiesOf(road: Road): Road[] {
  const { from, to, gate } = road;
  const along = distance(from, gate) / distance(from, to);
  // With two players, a road between the copies of one zone is its own copy.
  const starts = from.zone === to.zone && to.zone.sites.length === 2 ? [from] : from.zone.sites;
  return starts.map((start) => {
    const end = to.zone.sites[(to.turn + start.turn) % to.zone.sites.length];
    const crossing = { x: math.lerp(start.x, end.x, along), y: math.lerp(start.y, end.y, along) };
    return { ...road, from: start, to: end, gate: crossing };
  });
}

/** Whether, among these roads, this one leaves room for cliffs beside it and for the zones at its ends. */
function leavesRoom(road: Road, roads: readonly Road[]): boolean {
  const { level } = road.from.zone;
  const isFlat = ({ from, to }: Road) => from.zone.level === level && to.zone.level === level;
  const isCrowded = roads.some((other) => {
    if ((other.design === road.design && other.from === road.from) || (isFlat(road) && isFlat(other)))
      return false;
    return distance(road.gate, other.gate) < road.halfWidth + other.halfWidth + WALL_TILES;
  });
  return !isCrowded && bearsRoads(road.from, roads) && bearsRoads(road.to, roads);
}

/** Too many roads would leave nothing of a lake, or of a base's forest. */
function bearsRoads(site: Site, roads: readonly Road[]): boolean {
  const { zone } = site;
  if (isMiddle(zone) && roadsAt(site, roads).length > Math.max(zone.sites.length, 4)) return false;
  if (isObstacle(zone)) {
    const count = roadsAt(site, roads).length;
    const isCrossing = count === 1 || (count === 2 && backOf(site, roads).angle <= CROSSING_BACK_ANGLE);
    return zone.radius >= CROSSABLE_RADIUS && (isMiddle(zone) || isCrossing);
  }
  if (!isBase(zone)) return true;
  return backOf(site, roads).angle >= (zone.kind === 'main' ? MAIN_BACK_ANGLE : EXPANSION_BACK_ANGLE);
}
