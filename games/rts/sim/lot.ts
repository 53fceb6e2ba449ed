import type { World } from './schema.ts';

/** Rounds up or down by chance, so that many small amounts come to what their sum would. */
export const roundByLot = (world: World, amount: number): number => Math.floor(amount + world.random.float());
