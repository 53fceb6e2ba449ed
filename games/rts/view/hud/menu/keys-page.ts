import { RotateCcw } from 'lucide';
import { type Child, createKeyCaps, el, textButton } from 'tickwork/dom';
import { GROUPS, SHORTCUT_TITLES, type Shortcut, SLOTS } from '../../control/keys.ts';
import type { Session } from '../../shell/session.ts';

const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;

export function keysPage({ keys: { controls } }: Session): Child[] {
  const caps = createKeyCaps(controls);
  const scrollCap = (direction: (typeof DIRECTIONS)[number]): HTMLElement =>
    caps.of('scroll', `Scroll ${direction}`, direction);
  const section = (title: string, className: string, keys: HTMLElement[]): HTMLElement =>
    el('section', {}, el('h3', {}, title), el('div', `caps ${className}`, ...keys));

  const shortcuts = Object.entries(SHORTCUT_TITLES).map(([name, title]) =>
    el('div', {}, title, caps.of(name as Shortcut, title)),
  );
  return [
    el(
      'div',
      'labelled',
      'Press a key’s button, and then the key that you want.',
      textButton('Reset keys', caps.reset, RotateCcw),
    ),
    el(
      'div',
      'columns',
      section(
        'Command card',
        'fours',
        SLOTS.map((slot, at) => caps.of(slot, `Command ${at + 1}`)),
      ),
      el(
        'div',
        {},
        section(
          'Groups',
          'fives',
          GROUPS.map((group) => caps.of(group, `Group ${group}`)),
        ),
        section('Scroll', 'fours', DIRECTIONS.map(scrollCap)),
      ),
    ),
    section('Shortcuts', 'named', shortcuts),
  ];
}
