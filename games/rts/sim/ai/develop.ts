// What the computer builds, researches and trains, most urgent first.
import { type Entity, NONE } from 'tickwork/sim';
import { KINDS, type Kind, kindFor, UPGRADES } from '../../data/catalogue.ts';
import { FACTIONS } from '../../data/factions.ts';
import type { BuildingRole, Role } from '../../data/types.ts';
import { hasUpgrade, missingFor } from '../economy/costs.ts';
import { MAX_SUPPLY } from '../limits.ts';
import { Order } from '../schema.ts';
import { isSoldier, kindOf, worthOf } from '../units/kinds.ts';
import { minesOf, spareWorker, wantedWorkers } from './labour.ts';
import type { Picture } from './picture.ts';
import { Purse } from './purse.ts';
import { findFreeMine, findHallSite, findSite } from './sites.ts';
import { type Goal, PLAN } from './skills.ts';
import { command } from './ways.ts';

/** The share of its army's worth that it would like in each role. */
const MIX: Partial<Record<Role, number>> = {
  melee: 3,
  ranged: 3,
  caster: 1,
  heavy: 2.5,
  siege: 1,
  flier: 1.2,
  champion: 2.5,
};
/** Casters have a building to themselves, which would otherwise never rest. This is their share of the army. */
const MOST_CASTERS = 0.12;
/** A mine with less than this is as good as empty, and it is time to find the next. */
const NEARLY_SPENT_GOLD = 1500;
/** Gold beyond this puts it ahead of its plan, by so many seconds a coin. */
const RICH_GOLD = 400;
const LEAD_SECONDS_A_COIN = 0.5;

export function develop(picture: Picture, isThreatened: boolean): void {
  const purse = new Purse(picture);
  const halls = picture.withRole('hall');
  if (countOf(picture, 'hall') === 0) expand(picture, purse);
  keepSupplied(picture, purse);
  if (picture.workers.length < wantedWorkers(picture)) {
    for (const hall of halls) purse.produce([hall], kindFor(picture.faction, 'worker'));
  }
  purse.produce(picture.withRole('sanctum'), kindFor(picture.faction, 'hero'));
  const isOutmatched = isThreatened || picture.powerOf(picture.soldiers) < 0.7 * picture.mind.enemyPower;
  if (isOutmatched) recruit(picture, purse);
  followPlan(picture, purse);
  if (!isOutmatched) recruit(picture, purse);
}

const countOf = (picture: Picture, role: BuildingRole): number =>
  picture.withRole(role).length + picture.planned.filter(({ kind }) => kind.role === role).length;

function raise(picture: Picture, purse: Purse, role: BuildingRole): void {
  const { world } = picture;
  const kind = kindFor(picture.faction, role);
  const halls = picture.withRole('hall');
  // Towers go to the newest hall. The rest go to the first, until it is hard to find room there.
  const isAtHome = halls.length === 0 || (role !== 'tower' && world.random.chance(0.75));
  const other = (): Entity => (role === 'tower' ? halls[halls.length - 1] : world.random.pick(halls));
  purse.build(kind, () => findSite(picture, kind, isAtHome ? picture.home : picture.spotOf(other())));
}

function keepSupplied(picture: Picture, purse: Purse): void {
  const { world, buildings, planned } = picture;
  const kinds = [...buildings.map((it) => kindOf(world, it)), ...planned.map(({ kind }) => kind)];
  const soon = kinds.reduce((sum, { provides }) => sum + provides, 0);
  const headroom = 2 + 2.5 * kinds.filter(({ trains }) => trains.length > 0).length;
  if (soon < MAX_SUPPLY && world.realm.get(picture.realm).supply + headroom > soon)
    raise(picture, purse, 'house');
}

function followPlan(picture: Picture, purse: Purse): void {
  const { skill, seconds } = picture;
  for (const goal of PLAN) {
    const lead = (Math.max(0, purse.gold - RICH_GOLD) * LEAD_SECONDS_A_COIN) / skill.tardiness;
    if (goal.seconds * skill.tardiness > seconds + lead) return;
    const { gold } = purse;
    pursue(picture, purse, goal);
    // It saves for one goal at a time, so that the army is never starved for long.
    if (purse.gold < gold && purse.gold < 0) return;
  }
}

function pursue(picture: Picture, purse: Purse, goal: Goal): void {
  const { world, skill } = picture;
  if ('research' in goal) {
    const [speciality] = Object.keys(FACTIONS[picture.faction].upgrades);
    const name = goal.research === 'speciality' ? speciality : goal.research;
    const offering = picture.buildings.filter((it) => kindOf(world, it).researches.includes(name));
    if (!hasUpgrade(world, picture.realm, name)) purse.produce(offering, UPGRADES.named(name));
  } else if ('build' in goal) {
    if (countOf(picture, goal.build) < Math.min(goal.count, skill.mostOfAKind))
      raise(picture, purse, goal.build);
  } else {
    const rich = minesOf(picture, picture.withRole('hall')).filter(
      (mine) => world.mine.get(mine).gold > NEARLY_SPENT_GOLD,
    );
    if (rich.length < Math.min(goal.mines, skill.mostMines)) expand(picture, purse);
  }
}

/** A settler walks to a free mine, and builds a hall once it has seen the ground there. */
function expand(picture: Picture, purse: Purse): void {
  const { world, mind } = picture;
  if (picture.planned.some(({ kind }) => kind.role === 'hall')) return;
  const mine = findFreeMine(picture);
  if (mine === undefined) {
    mind.settler = NONE;
    return;
  }
  const spot = picture.spotOf(mine);
  const hall = kindFor(picture.faction, 'hall');
  if (mind.settler === NONE && purse.gold >= hall.gold / 2)
    mind.settler = spareWorker(picture, spot.x, spot.y) ?? NONE;
  const { settler } = mind;
  const hasArrived = settler !== NONE && picture.within([settler], spot, 5).length > 0;
  if (hasArrived) {
    purse.build(hall, () => findHallSite(picture, hall, spot), settler);
    if (world.order.kind[settler] === Order.build) mind.settler = NONE;
    return;
  }
  purse.setAside(hall);
  if (settler !== NONE && world.order.kind[settler] !== Order.move) command(picture, [settler], 'move', spot);
}

function recruit(picture: Picture, purse: Purse): void {
  const { world, mind } = picture;
  const worthByRole: Partial<Record<Role, number>> = {};
  const note = (kind: Kind, worth: number): void => {
    worthByRole[kind.role] = (worthByRole[kind.role] ?? 0) + worth;
  };
  for (const it of picture.soldiers) note(kindOf(world, it), worthOf(world, kindOf(world, it)));
  const airShare = mind.enemyAirPower / Math.max(mind.enemyPower, 1);
  const fullness = (kind: Kind): number =>
    ((worthByRole[kind.role] ?? 0) + (kind.gold + kind.wood) / 2) /
    ((MIX[kind.role] ?? 1) * (kind.weapon?.hitsAir ? 1 + 2 * airShare : 1));

  const producers = picture.buildings.filter((it) => kindOf(world, it).trains.length > 0 && purse.isFree(it));
  const choices = [...new Set(producers.flatMap((it) => kindOf(world, it).trains))]
    .map((name) => KINDS.named(name))
    .filter((kind) => isSoldier(kind) && missingFor(world, picture.realm, kind).length === 0)
    .sort((a, b) => fullness(a) - fullness(b) || a.id - b.id);
  for (const kind of choices) {
    const isGlut =
      kind.role === 'caster' && (worthByRole.caster ?? 0) > MOST_CASTERS * picture.powerOf(picture.soldiers);
    if (purse.gold > 0 && !isGlut) purse.produce(producers, kind);
  }
}
