// Buttons that stand for keys, so that a finger can do all that a keyboard can.

import { Crown, type IconNode, Menu, MessageSquare, Pause, Pickaxe, Radar, Swords, Users } from 'lucide';
import { el, icon, mark, show, write } from 'tickwork/dom';
import { SHORTCUT_TITLES, type Shortcut } from '../control/keys.ts';
import type { Session } from '../shell/session.ts';
import { type Panel, tile } from './dom.ts';
import { explain } from './tooltip.ts';

const FACES = {
  idleWorker: [Pickaxe, 'Go to the next. With Shift, select them all.'],
  army: [Swords, 'Select every soldier. Press twice to go there.'],
  hero: [Crown, 'Select your hero. Press twice to go there.'],
  ping: [Radar, 'Show your allies a place. Alt and a click does too.'],
  players: [Users, 'Who leads each realm.'],
  chat: [MessageSquare, 'Say something to everyone.'],
  pause: [Pause, 'Stop the match for everyone, or go on.'],
  menu: [Menu, 'Invite, save, settings, keys and help.'],
} satisfies Partial<Record<Shortcut, [IconNode, string]>>;

/** It also binds the key. */
export function keyButton(
  { keys, tooltip }: Session,
  key: keyof typeof FACES,
  press: (isShifted: boolean) => void,
): HTMLButtonElement {
  const [shape, text] = FACES[key];
  const button = tile(SHORTCUT_TITLES[key], ({ shiftKey }) => press(shiftKey), icon(shape));
  keys.on(key, press);
  return tooltip.attach(button, () => explain(SHORTCUT_TITLES[key], text, keys.label(key)));
}

/** Those above the minimap. */
export function createQuickButtons(session: Session): Panel {
  const { shortcuts, commander } = session;
  const idle = keyButton(session, 'idleWorker', (isShifted) => shortcuts.nextIdleWorker(isShifted));
  const army = keyButton(session, 'army', () => shortcuts.selectArmy());
  const hero = keyButton(session, 'hero', () => shortcuts.selectHero());
  const ping = keyButton(session, 'ping', () => commander.intend({ does: 'ping' }));
  const element = el('nav', { class: 'quick', 'aria-label': 'Shortcuts' }, idle, army, hero, ping);
  for (const button of [idle, army]) button.append(el('b', 'count'));
  const tally = (button: HTMLElement, { length }: readonly unknown[]): void => {
    write(button.lastElementChild as Element, length || '');
    mark(button, 'aria-disabled', length === 0);
  };
  return {
    element,
    refresh() {
      show(element, session.mayOrder);
      if (!session.mayOrder) return;
      tally(idle, shortcuts.idleWorkers);
      tally(army, shortcuts.army);
      mark(hero, 'aria-disabled', shortcuts.heroes.length === 0);
    },
  };
}
