import { type Entity, NONE } from 'tickwork/sim';
import { ticksIn } from '../limits.ts';
import type { World } from '../schema.ts';
import { spawn } from './spawning.ts';

export function beginRound(world: World): void {
  const { round, score } = world;
  round.number++;
  round.phase = 'playing';
  round.endTick = world.tick + ticksIn(world.options.roundSeconds);
  round.winner = NONE;
  round.teamScores.clear();
  round.teamScores.push(0);
  round.teamScores.push(0);
  score.kills.fill(0);
  score.deaths.fill(0);
  // Where they stood as the last round ended has no bearing on which spawns are safe.
  world.pose.isAlive.fill(0);
  for (const soldier of world.query('pose')) spawn(world, soldier);
}

export function countKill({ round, score, options }: World, victim: Entity, killer: Entity): void {
  if (round.phase !== 'playing') return;
  score.deaths[victim]++;
  if (killer === NONE) return;
  score.kills[killer]++;
  const team = score.team[killer];
  if (options.mode === 'teams') round.teamScores.set(team, round.teamScores.get(team) + 1);
}

/** Ends a round at the score limit or by the clock, and begins the next after the intermission. */
export function keepTime(world: World): void {
  const { round, options } = world;
  const isTimeUp = world.tick >= round.endTick;
  if (round.phase === 'intermission') {
    if (isTimeUp) beginRound(world);
  } else if (isTimeUp || bestScore(world) >= options.scoreLimit) {
    round.phase = 'intermission';
    round.endTick = world.tick + ticksIn(options.intermissionSeconds);
    round.winner = winnerOf(world);
  }
}

function bestScore({ round, score, options }: World): number {
  if (options.mode === 'teams') return Math.max(round.teamScores.get(0), round.teamScores.get(1));
  let best = 0;
  for (let soldier = 0; soldier < score.kills.length; soldier++) best = Math.max(best, score.kills[soldier]);
  return best;
}

function winnerOf(world: World): number {
  const best = bestScore(world);
  const leaders =
    world.options.mode === 'teams'
      ? [0, 1].filter((team) => world.round.teamScores.get(team) === best)
      : world.players.filter((player) => world.score.kills[world.avatar(player)] === best);
  return leaders.length === 1 ? leaders[0] : NONE;
}
