// Keeps the computer's workers busy.
import { type Entity, NONE } from 'tickwork/sim';
import { mineNear } from '../economy/gathering.ts';
import { canRepair } from '../economy/repair.ts';
import { findTree } from '../economy/trees.ts';
import { Cargo, Order } from '../schema.ts';
import { kindOf } from '../units/kinds.ts';
import { leastBy, nearestOf } from '../units/reach.ts';
import type { Picture } from './picture.ts';
import { command } from './ways.ts';

const WOOD_SHARE = 0.3;
/** With this much more wood than gold, only one worker chops. */
const WOOD_GLUT = 400;
const REPAIR_BELOW = 0.7;
const REPAIR_GOLD = 100;

/** The mines that its halls serve. */
export function minesOf(picture: Picture, halls: readonly Entity[]): Entity[] {
  const { world } = picture;
  const mines = halls.map((hall) => mineNear(world, world.body.x[hall], world.body.y[hall]));
  return [...new Set(mines)].filter((mine) => mine !== NONE);
}

export function wantedWorkers(picture: Picture): number {
  const { minersAMine, mostWorkers } = picture.skill;
  const miners = Math.max(1, minesOf(picture, picture.withRole('hall')).length) * minersAMine;
  return Math.min(mostWorkers, Math.round(miners / (1 - WOOD_SHARE)) + 1);
}

/** The gatherer nearest to a place, who can be spared for an errand. */
export function spareWorker(picture: Picture, x: number, y: number): Entity | undefined {
  const { world, mind } = picture;
  const { kind } = world.order;
  const isFree = (it: Entity): boolean =>
    kind[it] === Order.idle || kind[it] === Order.mine || kind[it] === Order.chop;
  return nearestOf(
    world,
    picture.workers.filter((it) => isFree(it) && it !== mind.scout && it !== mind.settler),
    x,
    y,
  );
}

export function directWorkers(picture: Picture): void {
  mendBuildings(picture);
  const { world, workers, mind, skill } = picture;
  const { order } = world;
  const halls = picture.withRole('hall').filter((it) => !world.has(it, 'site'));
  if (halls.length === 0) return;
  const mines = minesOf(picture, halls);
  const minersOf = (mine: Entity): Entity[] =>
    workers.filter((it) => order.kind[it] === Order.mine && order.target.get(it) === mine);
  const choppers = workers.filter((it) => order.kind[it] === Order.chop);
  const { gold, wood } = world.realm.get(picture.realm);
  const wantedChoppers = wood > gold + WOOD_GLUT ? 1 : Math.floor((workers.length - 2) * WOOD_SHARE);
  const emptiest = leastBy(mines, (mine) => minersOf(mine).length);
  const hasRoom = emptiest !== undefined && minersOf(emptiest).length < skill.minersAMine;

  const idle = workers.filter(
    (it) => order.kind[it] === Order.idle && it !== mind.scout && it !== mind.settler,
  );
  const surplus = mines.flatMap((mine) => minersOf(mine).slice(skill.minersAMine));
  const spare = [...idle, ...surplus];
  const emptyHanded = (some: Entity[]): Entity[] =>
    some.filter((it) => world.worker.cargo[it] === Cargo.none).slice(0, 1);
  if (hasRoom && choppers.length >= wantedChoppers) {
    const movers =
      spare.length > 0 ? spare.slice(0, 3) : choppers.length > wantedChoppers ? emptyHanded(choppers) : [];
    command(picture, movers, 'gather', picture.spotOf(emptiest), emptiest);
  } else if (spare.length > 0 || choppers.length < wantedChoppers) {
    sendForWood(picture, spare.length > 0 ? spare.slice(0, 2) : emptyHanded(mines.flatMap(minersOf)), halls);
  }
}

function sendForWood(picture: Picture, workers: Entity[], halls: Entity[]): void {
  if (workers.length === 0) return;
  const { world } = picture;
  const { x, y } = picture.spotOf(workers[0]);
  // When the trees by the nearest hall are gone, a worker's own surroundings or another hall may have some.
  for (const near of [nearestOf(world, halls, x, y) as Entity, workers[0], world.random.pick(halls)]) {
    const tree = findTree(world, workers[0], world.body.x[near], world.body.y[near]);
    if (!tree) continue;
    command(picture, workers, 'gather', tree);
    return;
  }
}

/** Sends a worker to one building that has lost its builder, or much of its health. */
function mendBuildings(picture: Picture): void {
  const { world, workers } = picture;
  if (workers.length === 0) return;
  const canPay = world.realm.get(picture.realm).gold >= REPAIR_GOLD;
  const isNeedy = (it: Entity): boolean =>
    world.has(it, 'site') || (canPay && world.unit.health[it] < world.stats.maxHealth[it] * REPAIR_BELOW);
  const isTended = (it: Entity): boolean =>
    workers.some(
      (worker) => world.order.kind[worker] === Order.repair && world.order.target.get(worker) === it,
    );
  const isSafe = (it: Entity): boolean =>
    picture.within(picture.enemies, picture.spotOf(it), kindOf(world, it).sight).length === 0;
  const building = picture.buildings.find(
    (it) => isNeedy(it) && canRepair(world, workers[0], it) && !isTended(it) && isSafe(it),
  );
  if (building === undefined) return;
  const spot = picture.spotOf(building);
  const worker = spareWorker(picture, spot.x, spot.y);
  if (worker !== undefined) command(picture, [worker], 'repair', spot, building);
}
