// Where the computer's soldiers go.
import type { Entity } from 'tickwork/sim';
import { MAX_SUPPLY, MAX_UNITS_PER_ORDER, ticksOf } from '../limits.ts';
import type { Spot } from '../map/terrain.ts';
import { Order } from '../schema.ts';
import { distanceTo, leastBy } from '../units/reach.ts';
import { isVisible } from '../vision/sight.ts';
import { minesOf } from './labour.ts';
import type { Picture } from './picture.ts';
import { placeToSearch } from './scouting.ts';
import { alongTheWay, command, distance } from './ways.ts';

/** Enemies this near to a building threaten it. */
const THREAT_TILES = 11;
const CAMP_TILES = 11;
/** An attack goes forward in bounds of this length, so that the quick wait for the slow. */
const BOUND_TILES = 16;
const BOUND_TICKS = ticksOf(14);
const BATTLE_TILES = 15;
const RETREAT_TICKS = ticksOf(14);
/** Each minute it wants this much more before it sets out. */
const POWER_A_MINUTE = 130;

/** A person whose place it keeps will want to find their guards and patrols as they left them. */
const LEFT_ALONE = [Order.cast, Order.hold, Order.patrol];

export interface Threat extends Spot {
  readonly power: number;
}

/** The strongest force that it sees by a building of its own or an ally's. */
export function findThreat(picture: Picture): Threat | undefined {
  const { world, enemies } = picture;
  if (enemies.length === 0) return undefined;
  const isHurt = (it: Entity): boolean => world.tick - world.unit.hurtTick[it] < ticksOf(5);
  const guarded = [
    ...picture.withRole('hall'),
    ...[...picture.buildings, ...picture.alliedBuildings].filter(isHurt),
  ];
  let worst: Threat | undefined;
  for (const building of guarded) {
    const [intruder] = picture.within(enemies, picture.spotOf(building), THREAT_TILES + 3);
    if (intruder === undefined) continue;
    const spot = picture.spotOf(intruder);
    const power = picture.powerOf(picture.within(enemies, spot, BATTLE_TILES));
    if (power > (worst?.power ?? 0) || (!worst && isHurt(building))) worst = { ...spot, power };
  }
  return worst;
}

export function leadArmy(picture: Picture, threat: Threat | undefined): void {
  const { world, mind } = picture;
  const army = picture.soldiers.filter(
    (it) => it !== mind.scout && !LEFT_ALONE.includes(world.order.kind[it]),
  );
  const camp = campOf(picture);
  const power = picture.powerOf(army);
  if (mind.stance === 'retreat') {
    if (world.tick - mind.frontTick < RETREAT_TICKS && !threat) return;
    mind.stance = 'gather';
  }
  if (threat && threat.power > power / 4) mind.stance = 'gather';
  if (mind.stance === 'attack') pressOn(picture, army, camp, threat);
  else if (threat || !isReady(picture, power)) send(picture, army, threat ?? camp);
  else {
    mind.stance = 'attack';
    bound(picture, army, camp);
  }
}

/** In front of the hall that lies nearest to the middle of the map. */
function campOf(picture: Picture): Spot {
  const { world } = picture;
  const middle = { x: world.map.side / 2, y: world.map.side / 2 };
  const hall = leastBy(picture.withRole('hall'), (it) => distanceTo(world, it, middle.x, middle.y));
  return alongTheWay(world, hall === undefined ? picture.home : picture.spotOf(hall), middle, CAMP_TILES);
}

function isSpent(picture: Picture): boolean {
  const { supply } = picture.world.realm.get(picture.realm);
  return supply >= MAX_SUPPLY - 8 || minesOf(picture, picture.withRole('hall')).length === 0;
}

function isReady(picture: Picture, power: number): boolean {
  const { skill, seconds, mind } = picture;
  if (power === 0 || seconds < skill.firstAttackSeconds) return false;
  const minutes = Math.min((seconds - skill.firstAttackSeconds) / 60, 10);
  return (
    isSpent(picture) || power >= Math.max(skill.attackPower + POWER_A_MINUTE * minutes, 1.1 * mind.enemyPower)
  );
}

function pressOn(picture: Picture, army: Entity[], camp: Spot, threat: Threat | undefined): void {
  const { world, mind, skill } = picture;
  const front = { x: mind.frontX, y: mind.frontY };
  const isAttacker = (it: Entity): boolean =>
    distance(aimOf(picture, it), front) <= distance(aimOf(picture, it), camp);
  const attackers = army.filter(isAttacker);
  const reserve = army.filter((it) => !isAttacker(it));
  const power = picture.powerOf(attackers);
  const heart = heartOf(picture, attackers) ?? front;
  const towers = picture.enemyBuildings.filter((building) => distance(building, heart) < BATTLE_TILES);
  const foes = picture.within(picture.enemies, heart, BATTLE_TILES + spreadOf(attackers));
  const opposition = picture.powerOf(foes) + picture.powerOfLandmarks(towers);
  if (attackers.length === 0 || (opposition > power * skill.retreatOdds && !isSpent(picture))) {
    mind.stance = 'retreat';
    mind.frontTick = world.tick;
    command(picture, attackers.slice(0, MAX_UNITS_PER_ORDER), 'move', camp);
    return;
  }

  const isReserveReady = !threat && picture.powerOf(reserve) > power / 3;
  send(picture, reserve, isReserveReady ? front : (threat ?? camp));
  const arrived = picture.within(attackers, front, 4 + spreadOf(attackers));
  const isLate = world.tick - mind.frontTick > BOUND_TICKS;
  if (picture.powerOf(foes) > power / 5 && world.tick - mind.frontTick > ticksOf(2)) {
    const foe = leastBy(foes, (it) => distanceTo(world, it, heart.x, heart.y)) as Entity;
    moveFront(picture, attackers, picture.spotOf(foe));
  } else if (isLate || arrived.length >= 0.6 * attackers.length)
    bound(picture, attackers, isLate ? heart : front);
  else send(picture, attackers, front);
}

/** Moves the front one bound towards the nearest enemy building, or towards where one may be. */
function bound(picture: Picture, attackers: Entity[], from: Spot): void {
  const { world, mind, enemyBuildings } = picture;
  const nearest = leastBy([...enemyBuildings.keys()], (at) => distance(enemyBuildings[at], from));
  const search = { x: mind.searchX, y: mind.searchY };
  const goal = nearest === undefined ? search : enemyBuildings[nearest];
  const next = alongTheWay(world, from, goal, BOUND_TILES);
  const isSearched =
    search.x === 0 || isVisible(world, picture.team, search.x, search.y) || distance(next, from) < 2;
  if (nearest === undefined && isSearched) {
    const { x, y } = placeToSearch(picture, from);
    [mind.searchX, mind.searchY] = [Math.max(1, x | 0), y | 0];
  } else moveFront(picture, attackers, next);
}

function moveFront(picture: Picture, attackers: Entity[], front: Spot): void {
  const { mind } = picture;
  [mind.frontX, mind.frontY, mind.frontTick] = [front.x | 0, front.y | 0, picture.world.tick];
  send(picture, attackers, front);
}

/** Attack-moves those who are not there or on their way already. */
function send(picture: Picture, units: Entity[], to: Spot): void {
  const slack = 2 + spreadOf(units);
  const { kind } = picture.world.order;
  const astray = units.filter((it) => kind[it] === Order.move || distance(aimOf(picture, it), to) > slack);
  command(picture, astray.slice(0, MAX_UNITS_PER_ORDER), 'attack', to);
}

/** Where a unit's order will take it. */
const aimOf = ({ world: { order } }: Picture, unit: Entity): Spot => ({ x: order.x[unit], y: order.y[unit] });

/** About the radius of the ground that a group stands on. */
const spreadOf = (units: readonly Entity[]): number => 0.8 * Math.sqrt(units.length);

/** The place of the unit that is nearest to the middle of a group. */
function heartOf(picture: Picture, units: readonly Entity[]): Spot | undefined {
  const { world } = picture;
  const median = (axis: Float32Array): number =>
    Float32Array.from(units, (it) => axis[it]).sort()[units.length >> 1];
  const [x, y] = [median(world.body.x), median(world.body.y)];
  const heart = leastBy(units, (it) => distanceTo(world, it, x, y));
  return heart === undefined ? undefined : picture.spotOf(heart);
}
