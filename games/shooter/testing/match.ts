import { type Entity, type OptionsOf, Simulation } from 'tickwork/sim';
import type { schema, World } from '../sim/schema.ts';
import { withoutBots } from './scene.ts';

/** Three people on the range, with no network. In teams, the first has a `mate` and an `enemy`. */
export function startMatch(options: Partial<OptionsOf<typeof schema>> = {}): {
  world: World;
  soldier: Entity;
  enemy: Entity;
  mate: Entity;
} {
  const simulation = new Simulation(withoutBots, { seed: 1, options: { map: 'range', ...options } });
  simulation.step({ commands: [0, 1, 2].map((player) => ({ type: 'join', player })) });
  const { world } = simulation;
  return { world, soldier: world.avatar(0), enemy: world.avatar(1), mate: world.avatar(2) };
}
