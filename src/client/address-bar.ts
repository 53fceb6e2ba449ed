import type { Schema } from '../sim/schema.ts';
import type { Room } from './room.ts';

const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** The room that the page's address asks for: a code, `new`, or empty for quick play. */
export const roomInAddress = (): string => fragment().get('room')?.trim() ?? '';

function showInAddress(code: string | undefined): void {
  const params = fragment();
  if (code) params.set('room', code);
  else params.delete('room');
  history.replaceState(
    history.state,
    '',
    `${location.pathname}${location.search}${params.size ? `#${params}` : ''}`,
  );
}

/** Keeps the address true to the room, so that a reload or a copied address leads back to it, and follows it. */
export function followAddress<S extends Schema>(room: Room<S>, signal: AbortSignal): void {
  const show = (): void => {
    const { code, isPrivate, phase } = room;
    // By the time that a room closes, the address may name the next.
    if (!code || phase === 'connecting' || phase === 'closed' || code === roomInAddress()) return;
    // A public room stays out of the address, so that a bookmark means quick play and not a room long gone.
    showInAddress(isPrivate ? code : undefined);
  };
  room.onChange(show);
  const follow = (): void => {
    const wanted = roomInAddress();
    if (wanted && wanted !== room.code) room.join(wanted);
  };
  addEventListener('hashchange', follow, { signal });
}
