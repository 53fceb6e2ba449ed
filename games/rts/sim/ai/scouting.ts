// How the computer finds its enemies.
import { type Entity, NONE } from 'tickwork/sim';
import { ticksOf } from '../limits.ts';
import type { Spot } from '../map/terrain.ts';
import { Order } from '../schema.ts';
import { kindOf, worthOf } from '../units/kinds.ts';
import { leastBy } from '../units/reach.ts';
import { isVisible } from '../vision/sight.ts';
import { spareWorker } from './labour.ts';
import type { Picture } from './picture.ts';
import { command, distance } from './ways.ts';

const FIRST_SCOUT_SECONDS = 50;
const SCOUT_EVERY_TICKS = ticksOf(100);
/** An army smaller than this has nobody to spare. */
const FEWEST_TO_SPARE_ONE = 8;
/** What it has seen of enemy armies counts for this much less a second later. */
const FADE_A_SECOND = 0.006;

export function noteEnemies(picture: Picture): void {
  const { world, mind, enemies } = picture;
  const kept = 1 - FADE_A_SECOND * (picture.skill.thinkTicks / ticksOf(1));
  const fliers = enemies.filter((it) => world.mover.flies[it]);
  mind.enemyPower = Math.floor(Math.max(mind.enemyPower * kept, picture.powerOf(enemies)));
  mind.enemyAirPower = Math.floor(Math.max(mind.enemyAirPower * kept, picture.powerOf(fliers)));
}

/**
 * Where a base may be: by a mine that it has never seen, or else by any that it does not see now. Maps are fair,
 * so its rivals began as far from the middle as it did.
 */
export function placeToSearch(picture: Picture, from: Spot): Spot {
  const { world, team } = picture;
  const { side } = world.map;
  const { startX, startY } = world.realm.get(picture.realm);
  const middle = { x: side / 2, y: side / 2 };
  const ring = distance({ x: startX, y: startY }, middle);
  const mines = world.query('mine');
  const unexplored = mines.filter((mine) => !picture.isExplored(picture.spotOf(mine)));
  const likeliest = leastBy(unexplored, (mine) => {
    const spot = picture.spotOf(mine);
    return (
      6 * Math.abs(distance(spot, middle) - ring) + distance(spot, from) - 0.8 * distance(spot, picture.home)
    );
  });
  if (likeliest !== undefined) return picture.spotOf(likeliest);
  const unseen = mines
    .map((mine) => picture.spotOf(mine))
    .filter(({ x, y }) => !isVisible(world, team, x, y));
  if (unseen.length > 0 && world.random.chance(0.5)) return world.random.pick(unseen);
  return { x: world.random.range(0, side - 1), y: world.random.range(0, side - 1) };
}

export function scout(picture: Picture): void {
  const { world, mind } = picture;
  const isLost = picture.enemyBuildings.length === 0;
  if (mind.scout === NONE) {
    if (picture.seconds < FIRST_SCOUT_SECONDS * picture.skill.tardiness || world.tick < mind.scoutTick)
      return;
    mind.scout = chooseScout(picture, isLost) ?? NONE;
    mind.scoutTick = world.tick + SCOUT_EVERY_TICKS;
    if (mind.scout === NONE) return;
  } else if (world.tick >= mind.scoutTick || (!isLost && kindOf(world, mind.scout).role === 'worker')) {
    command(picture, [mind.scout], 'move', picture.home);
    mind.scout = NONE;
    mind.scoutTick = world.tick + SCOUT_EVERY_TICKS;
    return;
  } else if (world.order.kind[mind.scout] === Order.move) return;
  command(picture, [mind.scout], 'move', placeToSearch(picture, picture.spotOf(mind.scout)));
}

function chooseScout(picture: Picture, isLost: boolean): Entity | undefined {
  const { world, soldiers, home } = picture;
  if (soldiers.length < FEWEST_TO_SPARE_ONE) return isLost ? spareWorker(picture, home.x, home.y) : undefined;
  return leastBy(soldiers, (it) => worthOf(world, kindOf(world, it)) / kindOf(world, it).speed);
}
