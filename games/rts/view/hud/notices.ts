// What the player must know about the page and its connection, as opposed to the match.
import { CircleAlert, X } from 'lucide';
import type { GameRoom } from '../shell/match.ts';
import { byId, el, icon, primaryButton, tile } from './dom.ts';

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

function troubleWith({ phase, notice, net }: GameRoom): string | undefined {
  if (phase === 'reconnecting') return 'The connection dropped. Reconnecting…';
  return notice && (net === 'solo' ? `${notice.message} You are playing solo.` : notice.message);
}

export function watchConnection(room: GameRoom, signal: AbortSignal): void {
  let shown: { message: string | undefined; element?: HTMLElement } = { message: undefined };
  const update = (): void => {
    // The lobby speaks for itself.
    const message = room.phase === 'lobby' ? undefined : troubleWith(room);
    if (message === shown.message) return;
    shown.element?.remove();
    const remedies =
      room.notice?.reason === 'version' ? [primaryButton('Reload', () => location.reload())] : [];
    shown = { message, element: message ? notify(message, ...remedies) : undefined };
  };
  const stop = room.onChange(update);
  signal.addEventListener('abort', () => {
    stop();
    shown.element?.remove();
  });
  update();
}
