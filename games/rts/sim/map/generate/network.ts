import { type Road, roadsAt } from './roads.ts';
import { isBase, isMiddle, type Site, type Zone } from './zones.ts';

const OPEN_FIELD_RADIUS = 11;

/** The roads that are worth keeping, or null if they would make a poor map. */
export function soundNetwork(zones: readonly Zone[], roads: readonly Road[]): Road[] | null {
  if (!joinsEveryBase(zones, roads)) return null;
  const reached = placesReached(zones[0].sites[0], roads);
  const network = withoutDeadEnds(roads.filter((road) => reached.has(road.from.place)));
  const isVaried = network.some(leadsToHighGround) && network.some(leadsToOpenField);
  return isVaried && hasSecondRoute(zones[1], network) ? network : null;
}

/** Just enough roads to join the bases. Those to the middle go first: they would look like spokes. */
export function trailsAmong(zones: readonly Zone[], roads: readonly Road[]): readonly Road[] {
  const isSpoke = ({ from, to }: Road) => isMiddle(from.zone) || isMiddle(to.zone);
  const originals = roads.filter((road) => road.from.turn === 0).reverse();
  let trails = roads;
  for (const road of [...originals.filter(isSpoke), ...originals.filter((road) => !isSpoke(road))]) {
    const fewer = without(road, trails);
    if (joinsEveryBase(zones, fewer)) trails = fewer;
  }
  return trails;
}

const without = ({ design }: Road, roads: readonly Road[]): Road[] =>
  roads.filter((road) => road.design !== design);

/** Whether a road is a ramp away from everyone's home, and so one to fight over. */
const leadsToHighGround = ({ from, to }: Road): boolean =>
  from.zone.kind !== 'main' && from.zone.kind !== 'natural' && from.zone.level !== to.zone.level;

const leadsToOpenField = ({ from, to }: Road): boolean =>
  [from.zone, to.zone].some(({ kind, radius }) => kind === 'field' && radius >= OPEN_FIELD_RADIUS);

function placesReached(start: Site, roads: readonly Road[]): Set<number> {
  const reached = new Set([start.place]);
  for (let before = 0; before < reached.size; ) {
    before = reached.size;
    for (const { from, to } of roads) {
      if (reached.has(from.place) !== reached.has(to.place)) reached.add(from.place).add(to.place);
    }
  }
  return reached;
}

function joinsEveryBase(zones: readonly Zone[], roads: readonly Road[]): boolean {
  const reached = placesReached(zones[0].sites[0], roads);
  return zones.filter(isBase).every(({ sites }) => sites.every(({ place }) => reached.has(place)));
}

/** A road into a field or a base is worth having, but not one that ends in a lake, nor a back door to nowhere. */
function withoutDeadEnds(roads: Road[]): Road[] {
  const isUseless = (end: Site, { from }: Road) => {
    const isGoal = isBase(end.zone) || (end.zone.kind === 'field' && from.zone.kind !== 'main');
    return !isGoal && roadsAt(end, roads).length === 1;
  };
  const kept = roads.filter((road) => !isUseless(road.from, road) && !isUseless(road.to, road));
  return kept.length === roads.length ? roads : withoutDeadEnds(kept);
}

/**
 * Whether neighbours could meet without going through a main base, and with any one road and its copies
 * closed. A natural may have a single way out, unless that leads straight to the middle.
 */
function hasSecondRoute(natural: Zone, roads: readonly Road[]): boolean {
  const [own, next] = natural.sites;
  const canMeet = (open: readonly Road[]) => placesReached(own, open).has(next.place);
  const outdoors = roads.filter(({ from }) => from.zone.kind !== 'main');
  const closures = outdoors.filter(({ from, to }) => from.turn === 0 && (from !== own || isMiddle(to.zone)));
  return canMeet(outdoors) && closures.every((road) => canMeet(without(road, outdoors)));
}
