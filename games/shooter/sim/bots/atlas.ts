import { type Athlete, type Bounds, type Spot, WalkGraph } from 'tickwork/maps';
import { ACCELERATIONS, BODY, FALLS, SPEEDS } from '../../data/soldier.ts';
import type { Level } from '../levels/level.ts';

/** What every bot knows of a level by heart. */
export interface Atlas {
  readonly level: Level;
  readonly graph: WalkGraph;
  /** For each lane, the places that are worth going to. A level with no lanes is one lane. */
  readonly posts: readonly (readonly Spot[])[];
}

/** The share of a run at which a bot jumps, or steps off an edge. */
export const LEAP_TILT = 4 / 7;
const POSTS_PER_LANE = 48;

const SOLDIER: Athlete = {
  ...BODY,
  gravity: ACCELERATIONS.gravity,
  jumpSpeed: SPEEDS.jump,
  leapSpeed: 0.9 * LEAP_TILT * SPEEDS.run,
  maxDrop: FALLS.safeMetres + 0.1,
};

// tickwork-allow: an atlas depends on its level alone
const atlases = new WeakMap<Level, Atlas>();

export function atlasOf(level: Level): Atlas {
  let atlas = atlases.get(level);
  if (!atlas) {
    const graph = new WalkGraph(level, SOLDIER);
    atlas = { level, graph, posts: postsOf(level, graph) };
    atlases.set(level, atlas);
  }
  return atlas;
}

/** Posts are in the open where there is any, so that a bot who lingers at one blocks no door. */
function postsOf({ lanes }: Level, { spots }: WalkGraph): Spot[][] {
  const open = spots.filter(({ isOpen }) => isOpen);
  const names = [...new Set(lanes.map(({ name }) => name))];
  const groups = names
    .map((name) => open.filter((spot) => lanes.some((lane) => lane.name === name && holds(lane, spot))))
    .filter((group) => group.length > 0);
  if (groups.length > 0) return groups.map(thinOut);
  return [thinOut(open.length >= POSTS_PER_LANE ? open : spots)];
}

const holds = ({ min, max }: Bounds, { x, y, z }: Spot): boolean =>
  x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1] && z >= min[2] && z <= max[2];

/** An even sample. Taking them by height gives each floor its share. */
function thinOut(spots: readonly Spot[]): Spot[] {
  const sorted = spots.toSorted((a, b) => Math.round(b.y) - Math.round(a.y) || a.x - b.x || a.z - b.z);
  const stride = Math.ceil(spots.length / POSTS_PER_LANE);
  return sorted.filter((_, at) => at % stride === 0);
}
