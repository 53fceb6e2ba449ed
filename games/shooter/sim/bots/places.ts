import type { Spot } from 'tickwork/maps';
import { math } from 'tickwork/sim';
import { BODY } from '../../data/soldier.ts';
import { areEnemies } from '../match/teams.ts';
import { eyeHeightAt } from '../skeleton.ts';
import { type Bot, metresTo, secondsSinceClue } from './bot.ts';

/** It weighs this many posts, by height, by the noise of a fight, and against team-mates and standing still. */
const POSTS = {
  tried: 3,
  perMetreUp: 0.15,
  perMetreToClue: 0.03,
  taken: 2,
  near: 2,
  nearMetres: 7,
  clueSeconds: 6,
} as const;
/** The search for cover looks at so many spots, nearest first, and casts a ray at one in `every`. */
const COVER = { spots: 70, every: 2 } as const;
const VIEW = { tries: 4, metres: 30 } as const;

/** Somewhere to go next, in a lane of its choosing. */
export function choosePost(bot: Bot): Spot {
  const { random } = bot.world;
  const lane = random.pick(bot.atlas.posts);
  let best = lane[0];
  let most = -Infinity;
  for (let tries = 0; tries < POSTS.tried; tries++) {
    const post = random.pick(lane);
    const appeal = appealOf(bot, post) + random.float();
    if (appeal <= most) continue;
    best = post;
    most = appeal;
  }
  return best;
}

function appealOf(bot: Bot, post: Spot): number {
  const { world, me } = bot;
  const { mind } = world;
  let appeal = post.y * POSTS.perMetreUp;
  if (metresTo(bot, post.x, post.z) < POSTS.nearMetres) appeal -= POSTS.near;
  if (secondsSinceClue(bot) < POSTS.clueSeconds)
    appeal -= POSTS.perMetreToClue * math.hypot(post.x - mind.clueX[me], post.z - mind.clueZ[me]);
  for (const other of world.query('pose'))
    if (mind.post[other] === post.index && !areEnemies(world, me, other)) appeal -= POSTS.taken;
  return appeal;
}

/** A spot a few steps away, no nearer to the threat, where it would be out of sight if it crouched. */
export function findCover(bot: Bot, here: Spot): Spot | undefined {
  const { world, me, atlas } = bot;
  const { clueX, clueY, clueZ } = world.mind;
  const [x, y, z] = [clueX[me], clueY[me] + eyeHeightAt(0), clueZ[me]];
  const leastMetres = 0.75 * metresTo(bot, x, z);
  const near = new Set([here]);
  let count = 0;
  for (const spot of near) {
    if (++count > COVER.spots) break;
    for (const { to, kind } of spot.links) if (kind === 'walk') near.add(to);
    const metres = math.hypot(spot.x - x, spot.z - z);
    if (count % COVER.every !== 0 || metres <= leastMetres) continue;
    // Both shoulders have to be hidden.
    const sideX = ((spot.z - z) / metres) * BODY.radius;
    const sideZ = ((x - spot.x) / metres) * BODY.radius;
    const headY = spot.y + eyeHeightAt(1);
    const isSeen =
      atlas.level.mesh.isClear(x, y, z, spot.x + sideX, headY, spot.z + sideZ) ||
      atlas.level.mesh.isClear(x, y, z, spot.x - sideX, headY, spot.z - sideZ);
    if (!isSeen) return spot;
  }
  return undefined;
}

/** The neighbour that a walk in about this direction reaches, so that a sidestep meets no wall and no edge. */
export function stepAlong(here: Spot, dx: number, dz: number): Spot | undefined {
  let best: Spot | undefined;
  let most = 0.6 * math.hypot(dx, dz);
  for (const { to, kind } of here.links) {
    const along = ((to.x - here.x) * dx + (to.z - here.z) * dz) / math.hypot(to.x - here.x, to.z - here.z);
    if (kind !== 'walk' || along <= most) continue;
    best = to;
    most = along;
  }
  return best;
}

/** Of a few yaws, the one with the longest view. */
export function chooseView({ world: { pose, random }, me, atlas }: Bot): number {
  const eyeY = pose.y[me] + eyeHeightAt(0);
  let best = 0;
  let most = 0;
  for (let tries = 0; tries < VIEW.tries; tries++) {
    const yaw = random.range(-math.PI, math.PI);
    const metres = atlas.level.mesh.raycast(
      pose.x[me],
      eyeY,
      pose.z[me],
      -math.sin(yaw),
      0,
      -math.cos(yaw),
      VIEW.metres,
    );
    if (metres <= most) continue;
    best = yaw;
    most = metres;
  }
  return best;
}
