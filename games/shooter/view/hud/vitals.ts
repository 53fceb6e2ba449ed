import { Cross, Shield } from 'lucide';
import { el, icon, mark, setShare, setStyle, show, write } from 'tickwork/dom';
import { BODY } from '../../data/soldier.ts';
import type { Session } from '../shell/session.ts';
import { flash } from './fade.ts';
import type { Panel } from './hud.ts';
import { secondsUntil } from './standings.ts';

const LOW_HEALTH = 35;
const WOUND_ARCS = 4;
const ARC_MS = 1400;

/** Health and spawn protection. */
export function createVitals(): Panel {
  const amount = el('b', 'figure');
  const bar = el('div', 'bar');
  const health = el(
    'div',
    { class: 'health plate', role: 'group', 'aria-label': 'Health' },
    icon(Cross),
    amount,
    bar,
  );
  const seconds = el('span');
  const protection = el('p', 'protection plate', icon(Shield), seconds, el('small', {}, 'Firing ends it'));
  return {
    element: el('div', 'vitals while-alive', health, protection),
    update(view, soldier) {
      const { life, gear } = view;
      write(amount, life.health[soldier]);
      setShare(bar, life.health[soldier] / BODY.health);
      mark(health, 'data-low', life.health[soldier] <= LOW_HEALTH);
      show(protection, gear.isProtected[soldier] === 1);
      write(seconds, `Protected: ${secondsUntil(view, life.protectedUntilTick[soldier])} s`);
    },
  };
}

/** Arcs that keep pointing to where each wound came from, and an edge that reddens as health runs out. */
export function createWounds({ room, world }: Session): Panel {
  const edge = el('div', 'layer bleeding');
  const arcs = Array.from({ length: WOUND_ARCS }, () => ({
    element: el('div', 'arc'),
    bearing: 0,
    untilMs: 0,
  }));
  let wounds = 0;
  room.on('wounded', ({ victim, bearing }) => {
    if (victim !== room.avatar) return;
    const arc = arcs[wounds++ % WOUND_ARCS];
    arc.bearing = bearing;
    arc.untilMs = room.clock.now() + ARC_MS;
    flash(arc.element, ARC_MS);
  });
  return {
    element: el('div', 'layer while-alive', edge, ...arcs.map((arc) => arc.element)),
    update({ life }, soldier) {
      show(edge, life.health[soldier] <= LOW_HEALTH);
      setShare(edge, 1 - life.health[soldier] / (2 * LOW_HEALTH));
      for (const { element, bearing, untilMs } of arcs)
        if (room.clock.now() < untilMs)
          setStyle(element, 'rotate', `${(world.camera.rotation.y - bearing).toFixed(2)}rad`);
    },
  };
}
