import { type Entity, NONE } from 'tickwork/sim';
import { TICK_RATE } from '../../sim/limits.ts';
import type { View } from '../../sim/schema.ts';

export type Verdict = 'victory' | 'defeat' | 'draw';

/** The clock turns red, and ticks, for this long before a round ends. */
export const LAST_SECONDS = 10;

export const hasTeams = ({ options }: View): boolean => options.mode === 'teams';

export const secondsUntil = (view: View, tick: number): number =>
  Math.max(Math.ceil((tick - view.tick) / TICK_RATE), 0);

/** Everyone, from the most kills, and among equals from the fewest deaths. */
export function ranking(view: View): Entity[] {
  const { kills, deaths } = view.score;
  return view.query('score').toSorted((a, b) => kills[b] - kills[a] || deaths[a] - deaths[b]);
}

/** The soldier's side's score, and that of the best other side. */
export function raceOf(view: View, soldier: Entity): [ours: number, theirs: number] {
  const { score, round } = view;
  const team = score.team[soldier];
  if (hasTeams(view)) return [round.teamScores.get(team), round.teamScores.get(1 - team)];
  const rival = ranking(view).find((other) => other !== soldier);
  return [score.kills[soldier], rival === undefined ? 0 : score.kills[rival]];
}

/** How the round ended for this soldier. While it is being played, there is none. */
export function verdictOf(view: View, soldier: Entity): Verdict | undefined {
  const { phase, winner } = view.round;
  if (phase === 'playing') return undefined;
  if (winner === NONE) return 'draw';
  return winner === (hasTeams(view) ? view.score.team[soldier] : view.owner(soldier)) ? 'victory' : 'defeat';
}
