// `npm run balance -- [ROUNDS] [FIRST_ROUND]`: the computer plays every pairing of the RTS's factions.
import { importBundled } from './bundled.js';
import { installIfStale } from './install.js';
import { fail } from './run.js';

const FAIR_PERCENT = [35, 65];

const [rounds = 4, firstRound = 0] = process.argv.slice(2).map(Number);
if (!(Number.isInteger(rounds) && rounds > 0 && Number.isInteger(firstRound))) {
  fail('Usage: npm run balance -- [ROUNDS] [FIRST_ROUND]');
}
installIfStale();
const { playTournament } = await importBundled('games/rts/balance/tournament.ts');
let played = 0;
const standings = playTournament(rounds, firstRound, () =>
  console.error(`${++played} of ${rounds} rounds played`),
);
for (const { faction, games, wins } of standings) {
  const percent = (100 * wins) / games;
  const isFair = percent >= FAIR_PERCENT[0] && percent <= FAIR_PERCENT[1];
  console.log(
    `${faction.padEnd(10)} ${wins} of ${games}, ${Math.round(percent)}%${isFair ? '' : ' (out of balance)'}`,
  );
  if (!isFair) process.exitCode = 1;
}
