import { type Command, type OptionsOf, type Seed, Simulation } from 'tickwork/sim';
import game from '../sim/game.ts';
import { ticksOf } from '../sim/limits.ts';
import type { schema } from '../sim/schema.ts';

const LONGEST_TICKS = ticksOf(40 * 60);

/** Plays computers against each other to the end. `winner` is a seat, or `undefined` for a draw. */
export function duel(
  seed: Seed,
  options: Partial<OptionsOf<typeof schema>>,
): { winner: number | undefined; ticks: number } {
  const simulation = new Simulation(game, { seed, options });
  const { world } = simulation;
  simulation.step({ commands: [0, 1].map((player): Command => ({ type: 'bot', player })) });
  while (!simulation.finished && simulation.tick < LONGEST_TICKS) simulation.step();
  const winner = world.query('realm').find((realm) => world.realm.get(realm).status === 'won');
  return { winner, ticks: simulation.tick };
}
