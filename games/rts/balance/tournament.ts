import { FACTION_NAMES, type FactionName } from '../data/factions.ts';
import { duel } from './duel.ts';

export interface Standing {
  readonly faction: FactionName;
  games: number;
  wins: number;
}

/** Hard computers play every pairing once a round, changing seats. Each game has a map of its own. */
export function playTournament(rounds: number, firstRound: number, onRound: () => void): Standing[] {
  const standings = FACTION_NAMES.map((faction) => ({ faction, games: 0, wins: 0 }));
  const pairings = standings.flatMap((one, at) => standings.slice(at + 1).map((other) => [one, other]));
  for (let round = firstRound; round < firstRound + rounds; round++) {
    for (const pairing of pairings) {
      const seats = round % 2 === 0 ? pairing : pairing.toReversed();
      const faction = seats.map((standing) => standing.faction);
      const { winner } = duel(`${faction} ${round}`, { faction, skill: ['hard', 'hard'] });
      for (const standing of seats) standing.games++;
      if (winner !== undefined) seats[winner].wins++;
    }
    onRound();
  }
  return standings;
}
