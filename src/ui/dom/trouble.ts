import type { Cancel, Room } from '../../client/index.ts';

type Troubled = Pick<Room, 'phase' | 'notice' | 'onChange'>;

function troubleWith({ phase, notice }: Troubled): string | undefined {
  // The lobby speaks for itself.
  if (phase === 'lobby') return undefined;
  return phase === 'reconnecting' ? 'The connection dropped. Reconnecting…' : notice?.message;
}

/** Calls `tell` when a room drops or falls back, and removes the element that it gives once that is past. */
export function watchTrouble(room: Troubled, tell: (message: string) => Element): Cancel {
  let shown: { message?: string; element?: Element } = {};
  const update = (): void => {
    const message = troubleWith(room);
    if (message === shown.message) return;
    shown.element?.remove();
    shown = { message, element: message ? tell(message) : undefined };
  };
  const stop = room.onChange(update);
  update();
  return () => {
    stop();
    shown.element?.remove();
  };
}
