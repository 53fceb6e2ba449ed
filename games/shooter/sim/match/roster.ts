import type { Entity, Player } from 'tickwork/sim';
import { TICK_RATE } from '../limits.ts';
import type { View, World } from '../schema.ts';
import { spawn } from './spawning.ts';

const BALANCE_EVERY_TICKS = TICK_RATE / 4;

const isPerson = (world: View, soldier: Entity): boolean => world.seat(world.owner(soldier)) !== 'bot';
const peopleOf = (world: View): Entity[] =>
  world.query('score').filter((soldier) => isPerson(world, soldier));

/** How many more of these are on team 0 than on team 1. */
const surplusOf = ({ score }: View, soldiers: readonly Entity[]): number =>
  soldiers.reduce((surplus, soldier) => surplus + (score.team[soldier] === 0 ? 1 : -1), 0);

/** A person joins the team with fewer people, and a bot the smaller team. */
export function enlist(world: World, player: Player): Entity {
  const peers = world.seat(player) === 'bot' ? world.query('score') : peopleOf(world);
  const team = world.options.mode === 'teams' && surplusOf(world, peers) > 0 ? 1 : 0;
  const soldier = world.spawn(
    { score: { team }, pose: {}, gear: {}, life: {}, deeds: {}, trail: {}, mind: {} },
    player,
  );
  spawn(world, soldier);
  return soldier;
}

/** Keeps the teams within one of each other, in people and in all. A person is never moved out of a fight. */
export function balanceTeams(world: World): void {
  if (world.options.mode !== 'teams' || world.tick % BALANCE_EVERY_TICKS !== 0) return;
  const isAtLeisure = (soldier: Entity): boolean =>
    !world.pose.isAlive[soldier] || world.round.phase === 'intermission';
  transferOne(world, peopleOf(world), isAtLeisure);
  transferOne(world, world.query('score'), (soldier) => !isPerson(world, soldier));
}

function transferOne(world: World, soldiers: readonly Entity[], canMove: (soldier: Entity) => boolean): void {
  const surplus = surplusOf(world, soldiers);
  if (Math.abs(surplus) < 2) return;
  const larger = surplus > 0 ? 0 : 1;
  const mover = soldiers.findLast((soldier) => world.score.team[soldier] === larger && canMove(soldier));
  if (mover === undefined) return;
  world.score.team[mover] = 1 - larger;
  if (world.pose.isAlive[mover]) spawn(world, mover);
}
