import { expect, test } from 'vitest';
import { FACTION_NAMES } from '../games/rts/data/factions.ts';
import { importBundled } from './bundled.js';

test('hard beats easy in nine games of ten, from either seat and with every faction', async () => {
  const { duel } = await importBundled('games/rts/balance/duel.ts');
  const wins = Array.from({ length: 10 }, (_, seed) => {
    const hardSeat = seed % 2;
    const bySeat = (hard, easy) => (hardSeat === 0 ? [hard, easy] : [easy, hard]);
    const faction = bySeat(FACTION_NAMES[seed % 9], FACTION_NAMES[(2 * seed + 4) % 9]);
    return duel(seed, { faction, skill: bySeat('hard', 'easy') }).winner === hardSeat;
  });
  expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(9);
}, 300_000);
