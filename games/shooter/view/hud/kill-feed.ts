import { Crosshair } from 'lucide';
import { el, icon } from 'tickwork/dom';
import { NONE } from 'tickwork/sim';
import type { Session } from '../shell/session.ts';
import { causeIcon, nameBadge } from './badges.ts';
import type { Panel } from './hud.ts';

const MAX_LINES = 5;
const LINE_MS = 6000;

export function createKillFeed({ room }: Session): Panel {
  const element = el('ol', { class: 'feed', 'aria-label': 'Kills' });
  room.on('killed', ({ victim, killer, cause, isHeadshot }) => {
    if (victim === NONE) return;
    const line = el(
      'li',
      { class: 'plate', 'data-own': `${room.avatar === victim || room.avatar === killer}` },
      killer !== NONE && nameBadge(room, killer),
      causeIcon(cause),
      isHeadshot && icon(Crosshair, { class: 'headshot' }),
      el('span', 'tickwork-spoken', killer === NONE ? ' A fall killed ' : ' killed '),
      nameBadge(room, victim),
    );
    element.append(line);
    if (element.children.length > MAX_LINES) element.firstElementChild?.remove();
    room.clock.after(LINE_MS, () => line.remove());
  });
  return { element, update() {} };
}
