import { ShieldBan, Skull } from 'lucide';
import { el, fill, icon, mark, write } from 'tickwork/dom';
import { NONE } from 'tickwork/sim';
import type { Session } from '../shell/session.ts';
import { nameBadge } from './badges.ts';
import { flash } from './fade.ts';
import type { Panel } from './hud.ts';

const SHOWN_MS = { hit: 300, kill: 650, damage: 900, trophy: 2400 };

/** Nothing here is predicted: `hit` and `killed` come only from the server. */
export function createHitMarker({ room }: Session): Panel {
  const marker = el('div', 'hit-marker', el('i'), el('i'), el('i'), el('i'));
  const tally = el('b', 'damage');
  const trophy = el('p', { class: 'trophy plate', role: 'status' });
  let burst = { victim: NONE, damage: 0, atMs: 0 };

  room.on('hit', ({ victim, zone, damage, isFatal }) => {
    const atMs = room.clock.now();
    const isSameBurst = victim === burst.victim && atMs - burst.atMs < SHOWN_MS.damage;
    burst = { victim, damage: damage + (isSameBurst ? burst.damage : 0), atMs };
    flash(tally, SHOWN_MS.damage);
    if (damage === 0) return fill(tally, icon(ShieldBan));
    write(tally, burst.damage);
    mark(marker, 'data-zone', zone);
    mark(marker, 'data-fatal', isFatal);
    flash(marker, isFatal ? SHOWN_MS.kill : SHOWN_MS.hit);
  });
  room.on('killed', ({ victim, killer, isHeadshot }) => {
    if (killer !== room.avatar || victim === NONE) return;
    fill(
      trophy,
      icon(Skull),
      el('span', 'caption', isHeadshot ? 'Headshot' : 'Eliminated'),
      ' ',
      nameBadge(room, victim),
    );
    flash(trophy, SHOWN_MS.trophy);
  });
  return { element: el('div', 'layer', marker, tally, trophy), update() {} };
}
