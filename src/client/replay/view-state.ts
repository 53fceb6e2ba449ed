import { type Description, mapValues } from '../../net/replay/description.ts';
import { checkWorldSize } from '../../net/replay/limits.ts';
import { translateOptions } from '../../net/replay/translate.ts';
import type { AnyGame } from '../../sim/game.ts';
import { componentsOf } from '../../sim/schema.ts';
import { State } from '../../sim/state.ts';

const MAX_SIDE_ROWS = 32_767;

/** A viewer shows the nearest fit of whatever the present schema has no place for. */
export const ignoreLoss = (): void => {};

/** A blank state in the present game's schema, with the sizes of the recorded match. */
export function viewState(game: AnyGame, recorded: Description): State {
  const options = translateOptions(game, recorded.options, ignoreLoss);
  const sizes = game.sizes?.(options) ?? {};
  const components = mapValues(Object.fromEntries(componentsOf(game.schema)), (component, name) => ({
    ...component,
    // The recording says who teleported.
    teleport: undefined,
    capacity:
      component.capacity &&
      (recorded.components[name]?.capacity ?? Math.min(recorded.capacity, MAX_SIDE_ROWS)),
  }));
  const grids = mapValues(game.schema.grids, (grid, name) => {
    const { width, height } = recorded.grids[name] ?? sizes.grids?.[name] ?? grid;
    return { ...grid, width, height };
  });
  const resized: AnyGame = {
    ...game,
    schema: { ...game.schema, components, grids },
    players: { ...game.players, max: recorded.seats },
    capacity: recorded.capacity,
    sizes: undefined,
  };
  checkWorldSize(resized);
  return State.create(resized, options);
}
