// What each engine runs, as one script that needs nothing of its host.
import { rerun } from 'tickwork/replay';
import type { AnyGame } from 'tickwork/sim';
import starter from '../../games/starter/sim/game.ts';
import { RecordedMatch } from '../recorded-match.ts';
import { mathGame } from './math-game.ts';

export { math } from 'tickwork/sim';
export { FORMULAS } from './math-game.ts';

const GAMES: AnyGame[] = [starter, mathGame];

export function record(ticks: number): number[][] {
  return GAMES.map((game) => [...new RecordedMatch(game).play(ticks).bytes()]);
}

/** For each game's recording, how its log ended and the hash after every tick, as JSON. */
export function run(recordings: number[][]): string {
  const results = GAMES.map((game, index) => {
    const hashes: number[] = [];
    const end = rerun(game, Uint8Array.from(recordings[index]), (simulation) =>
      hashes.push(simulation.hash()),
    );
    return { game: game.name, end, hashes };
  });
  return JSON.stringify(results);
}
