import { el, mark, setShare, setStyle, write } from 'tickwork/dom';
import { WEAPONS, weaponField } from '../../data/weapons.ts';
import { Action } from '../../sim/schema.ts';
import { busyShare } from '../../sim/weapons/handling.ts';
import { labelOf } from '../control/actions.ts';
import type { Session } from '../shell/session.ts';
import { weaponIcon } from './badges.ts';
import type { Panel } from './hud.ts';

const LOW_SHARE = 0.25;

/** The three weapons, and the magazine of the one in hand. */
export function createArsenal({ controls }: Session): Panel {
  const slots = weaponField.names.map((name) => {
    const key = el('kbd');
    return { name, key, element: el('div', 'slot plate', key, weaponIcon(name)) };
  });
  const [title, left, capacity] = [el('span', 'caption'), el('b', 'figure'), el('span', 'capacity')];
  const pips = el('div', 'bar pips');
  const magazine = el(
    'div',
    { class: 'magazine plate', role: 'group', 'aria-label': 'Ammunition' },
    title,
    el('p', {}, left, capacity),
    pips,
  );
  return {
    element: el(
      'div',
      'arsenal while-alive',
      el('div', 'slots', ...slots.map((slot) => slot.element)),
      magazine,
    ),
    update(view, soldier) {
      const held = weaponField.names[view.gear.weapon[soldier]];
      const weapon = WEAPONS[held];
      const share = view.rounds[held][soldier] / weapon.magazine;
      const isReloading = view.gear.action[soldier] === Action.reloading;
      for (const { name, key, element } of slots) {
        write(key, labelOf(controls, name));
        mark(element, 'data-held', name === held);
      }
      write(title, isReloading ? 'Reloading' : weapon.title);
      write(left, view.rounds[held][soldier]);
      write(capacity, ` / ${weapon.magazine}`);
      mark(magazine, 'data-low', share <= LOW_SHARE);
      setStyle(pips, '--pips', `${weapon.magazine}`);
      setShare(pips, isReloading ? busyShare(view, soldier) : share);
    },
  };
}
