import { type Difference, diff } from '../../sim/diff.ts';
import type { Schema } from '../../sim/schema.ts';
import type { State } from '../../sim/state.ts';
import { World } from '../../sim/world.ts';
import type { ViewOf } from '../../sim/world-types.ts';

/** A spare world with the layout of `state`, holding a snapshot. */
export function worldFrom(state: State, bytes: Uint8Array): World {
  const world = new World(state.blank());
  world.state.restore(bytes);
  return world;
}

export const compare = (left: World, right: World): Difference[] =>
  diff(left as unknown as ViewOf<Schema>, right as unknown as ViewOf<Schema>);

/** The difference to show a developer: in a field of the game's own if there is one, else in the engine's. */
export function firstDifference(left: World, right: World): Difference | undefined {
  const differences = compare(left, right);
  return differences.find(({ component }) => !component.startsWith('(')) ?? differences[0];
}
