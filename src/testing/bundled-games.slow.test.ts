import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { syncTest } from './sync-test.ts';

/** Every part of every tick is hashed, which is slow in a large world. That game's own fuzz reaches its battles. */
const SHORTER = { rts: 60 };

test.each(readdirSync('games'))('the bundled game "%s" passes the sync test', async (name) => {
  const load = async () => {
    vi.resetModules();
    return (await import(`../../games/${name}/sim/game.ts`)).default;
  };
  expect((await syncTest(load, { ticks: SHORTER[name] })).faults).toEqual([]);
});
