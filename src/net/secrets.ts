import type { AnyGame } from '../sim/game.ts';
import { componentsOf } from '../sim/schema.ts';

/** Names the first thing that a game hides from some player, if it hides anything. */
export function firstSecret({ schema, sees }: AnyGame): string | undefined {
  if (sees) return 'its "sees" function';
  const components = componentsOf(schema);
  const [hidden] = components.find(([, { visible }]) => visible === 'owner' || visible === 'server') ?? [];
  if (hidden) return `the component "${hidden}"`;
  const holders = [
    ...components.map(([name, { fields }]) => [name, fields] as const),
    ...Object.entries(schema.singletons),
    ...Object.entries(schema.grids).map(([name, { cell }]) => [name, { cells: cell }] as const),
  ];
  for (const [holder, fields] of holders) {
    const [name] = Object.entries(fields).find(([, { audience }]) => audience !== 'everyone') ?? [];
    if (name) return `the field ${holder}.${name}`;
  }
  return undefined;
}

/** Why a game cannot share inputs, if it cannot. */
export function whyNoSharedInputs(game: AnyGame): string | undefined {
  const secret = firstSecret(game);
  return (
    secret &&
    `In lockstep and rollback every player holds the whole world, so "${game.name}" could not keep ${secret} secret. Use net: 'server'.`
  );
}
