import { math, type Random } from 'tickwork/sim';
import type { Spot } from '../terrain.ts';
import { distance, type Frame, polar } from './frame.ts';
import { soundNetwork, trailsAmong } from './network.ts';
import { backOf, layRoads, type Road, roadsAt } from './roads.ts';
import type { Style } from './styles.ts';
import { isBase, packZones, type Site, type Zone } from './zones.ts';

/**
 * Where a mine may lie from its hall. These are turns and mirror images of one another on the grid, so
 * every worker on the map has the very same walk.
 */
const MINE_OFFSETS: readonly Spot[] = [-7.5, 7.5].flatMap((far) =>
  [-2.5, 2.5].flatMap((near) => [
    { x: far, y: near },
    { x: near, y: far },
  ]),
);

export interface Base {
  readonly site: Site;
  readonly hall: Spot;
  readonly mine: Spot;
  /** The direction from the hall to the middle of its forest, as a vector of length 1. */
  readonly forest: Spot;
}

/** A map as shapes, before it has tiles. */
export interface Layout {
  readonly frame: Frame;
  readonly style: Style;
  readonly zones: readonly Zone[];
  readonly roads: readonly Road[];
  /** The roads that have a dirt trail along them. */
  readonly trails: readonly Road[];
  /** The main bases come first, in order round the map. */
  readonly bases: readonly Base[];
}

/** Draws layouts until one is sound. A draw has no tiles, and so costs little. */
export function drawLayout(frame: Frame, style: Style, random: Random): Layout {
  for (;;) {
    const zones = packZones(frame, style, random);
    const roads = zones && soundNetwork(zones, layRoads(zones, random));
    if (!zones || !roads) continue;
    overgrowRoadless(zones, roads, style, random);
    const bases = zones.filter(isBase).flatMap((zone) => settle(zone, roads, frame, random));
    return { frame, style, zones, roads, trails: trailsAmong(zones, roads), bases };
  }
}

/** A field that no road leads to would be land that nobody can use. */
function overgrowRoadless(
  zones: readonly Zone[],
  roads: readonly Road[],
  style: Style,
  random: Random,
): void {
  for (const zone of zones) {
    if (zone.kind !== 'field' || roadsAt(zone.sites[0], roads).length > 0) continue;
    const kind = random.pick(style.landscapes.filter((landscape) => landscape !== 'field'));
    zone.kind = kind === 'lake' && zone.level > 0 ? 'crag' : kind;
  }
}

/** Puts the mine and the forest on the side that has no roads. In a main base they stand side by side. */
function settle(zone: Zone, roads: readonly Road[], frame: Frame, random: Random): Base[] {
  const { direction } = backOf(zone.sites[0], roads);
  const aside = zone.kind === 'main' ? random.pick([-1, 1]) : 0;
  return zone.sites.map((site) => {
    const back = direction + site.turn * frame.sector;
    const wanted = polar(back + (aside * math.PI) / 2.6, 8);
    const offset = MINE_OFFSETS.reduce((best, next) =>
      distance(next, wanted) < distance(best, wanted) ? next : best,
    );
    const hall = { x: Math.round(site.x), y: Math.round(site.y) };
    const mine = { x: hall.x + offset.x, y: hall.y + offset.y };
    return { site, hall, mine, forest: polar(back - aside * 0.45, 1) };
  });
}
