// What the player must know about the page and its connection, as opposed to the match.

import { CircleAlert, X } from 'lucide';
import { byId, el, icon, primaryButton, watchTrouble } from 'tickwork/dom';
import type { GameRoom } from '../shell/match.ts';
import { tile } from './dom.ts';

/** It stays until the player dismisses it, or it is removed. */
export function notify(message: string, ...buttons: HTMLElement[]): HTMLElement {
  const notice = el(
    'section',
    { class: 'notice frame', 'aria-label': 'Notice' },
    icon(CircleAlert),
    el('p', { role: 'alert' }, message),
    ...buttons,
    tile('Dismiss', () => notice.remove(), icon(X)),
  );
  byId('notices').append(notice);
  return notice;
}

export function watchConnection(room: GameRoom, signal: AbortSignal): void {
  const stop = watchTrouble(room, (message) => {
    const remedies =
      room.notice?.reason === 'version' ? [primaryButton('Reload', () => location.reload())] : [];
    return notify(room.net === 'solo' ? `${message} You are playing solo.` : message, ...remedies);
  });
  signal.addEventListener('abort', stop);
}
