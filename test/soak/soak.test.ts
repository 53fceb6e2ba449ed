import { expect, test } from 'vitest';
import { soakMatch } from './match.js';

test.each(Array.from({ length: 60 }, (_, seed) => seed))(
  'seed %i ends with no desync, stall or lost command',
  async (seed) => {
    await expect(soakMatch(seed)).resolves.toBeUndefined();
  },
);
