// Where the computer builds.
import { type Entity, math } from 'tickwork/sim';
import type { Kind } from '../../data/catalogue.ts';
import { snapToTiles, whyNotPlace } from '../economy/placement.ts';
import { Ground, type Spot } from '../map/terrain.ts';
import { isOnMap, levelAt, tileAt } from '../map/tiles.ts';
import { leastBy } from '../units/reach.ts';
import type { Picture } from './picture.ts';
import { distance, walkingDistance } from './ways.ts';

const TRIES = 40;
/** Left open round a building, so that the largest unit can pass. */
const LANE_TILES = 2;
/** Nothing is built this near to the middle of the walk from a hall to its mine. */
const MINERS_TILES = 5;
/** A mine with a building this near belongs to someone. */
const CLAIM_TILES = 12;
const HALL_RING_TILES = 9;

/** A free place near a building of its own, with a lane round it. Each call tries a few, by lot. */
export function findSite(picture: Picture, kind: Kind, anchor: Spot): Spot | undefined {
  const { world } = picture;
  const { side } = world.map;
  const mines = picture.within(world.query('mine'), anchor, CLAIM_TILES).map((mine) => picture.spotOf(mine));
  const walks = mines.map(({ x, y }) => ({ x: (x + anchor.x) / 2, y: (y + anchor.y) / 2 }));
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const reach = 6 + attempt / 3;
    const near = (centre: number): number => snapToTiles(kind, centre + world.random.range(-reach, reach));
    const site = { x: near(anchor.x), y: near(anchor.y) };
    if (whyNotPlace(world, picture.realm, kind, site.x, site.y)) continue;
    if (levelAt(world, side, site.x, site.y) !== levelAt(world, side, anchor.x, anchor.y)) continue;
    const isInTheWay =
      walks.some((walk) => distance(walk, site) < MINERS_TILES) ||
      picture.planned.some((plan) => distance(plan, site) < kind.tiles + plan.kind.tiles);
    if (!isInTheWay && hasLaneRound(picture, site, kind.tiles / 2 + LANE_TILES)) return site;
  }
  return undefined;
}

function hasLaneRound({ world }: Picture, { x, y }: Spot, half: number): boolean {
  const { side } = world.map;
  for (let row = y - half; row < y + half; row++) {
    for (let column = x - half; column < x + half; column++) {
      const tile = tileAt(side, column, row);
      if (
        !isOnMap(side, column, row) ||
        world.blocked.cells[tile] ||
        world.ground.cells[tile] === Ground.ramp
      )
        return false;
    }
  }
  return true;
}

/** The unclaimed mine that is the shortest walk from home and not too near an enemy. */
export function findFreeMine(picture: Picture): Entity | undefined {
  const { world, home, enemyBuildings } = picture;
  const halls = [...picture.withRole('hall'), ...picture.alliedBuildings].map((it) => picture.spotOf(it));
  const claims = [...halls, ...enemyBuildings];
  const free = world
    .query('mine')
    .filter((mine) => claims.every((claim) => distance(claim, picture.spotOf(mine)) > CLAIM_TILES))
    .sort((a, b) => distance(home, picture.spotOf(a)) - distance(home, picture.spotOf(b)) || a - b);
  return leastBy(free.slice(0, 3), (mine) => {
    const spot = picture.spotOf(mine);
    const danger = enemyBuildings.some((building) => distance(building, spot) < 2 * CLAIM_TILES) ? 40 : 0;
    return walkingDistance(world, home, spot) + danger;
  });
}

/** The nearest place to a mine, on its level, where a hall may stand. */
export function findHallSite({ world, realm }: Picture, kind: Kind, mine: Spot): Spot | undefined {
  const { side } = world.map;
  let best: Spot | undefined;
  for (let dy = -HALL_RING_TILES; dy <= HALL_RING_TILES; dy++) {
    for (let dx = -HALL_RING_TILES; dx <= HALL_RING_TILES; dx++) {
      const site = { x: snapToTiles(kind, mine.x + dx), y: snapToTiles(kind, mine.y + dy) };
      if (
        math.hypot(dx, dy) < 6 ||
        distance(site, mine) >= (best ? distance(best, mine) : HALL_RING_TILES + 1)
      )
        continue;
      if (whyNotPlace(world, realm, kind, site.x, site.y)) continue;
      if (levelAt(world, side, site.x, site.y) === levelAt(world, side, mine.x, mine.y)) best = site;
    }
  }
  return best;
}
