import { RotateCcw } from 'lucide';
import { GROUPS, type KeyName, SHORTCUT_TITLES, type Shortcut, SLOTS } from '../../control/keys.ts';
import type { Session } from '../../shell/session.ts';
import { type Child, el, mark, textButton, write } from '../dom.ts';

const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;

export function keysPage({ keys: { controls } }: Session): Child[] {
  const relabels: (() => void)[] = [];
  // A key that is given to one action is taken from any other, so every label may change.
  const relabelAll = (): void => {
    for (const relabel of relabels) relabel();
  };
  const keyCap = (title: string, read: () => string, bind: (code: string) => void): HTMLElement => {
    const cap = textButton('', async () => {
      write(cap, '…');
      const code = await controls.captureKey();
      if (code) bind(code);
      relabelAll();
    });
    relabels.push(() => {
      write(cap, read() || '–');
      mark(cap, 'aria-label', `${title}: ${read() || 'no key'}`);
    });
    return cap;
  };
  const capOf = (name: KeyName, title: string): HTMLElement =>
    keyCap(
      title,
      () => controls.label(name),
      (code) => controls.rebind(name, [code]),
    );
  const scrollCap = (direction: (typeof DIRECTIONS)[number]): HTMLElement =>
    keyCap(
      `Scroll ${direction}`,
      () => controls.label('scroll', direction),
      (code) => controls.rebind('scroll', { [direction]: [code] }),
    );
  const section = (title: string, className: string, caps: HTMLElement[]): HTMLElement =>
    el('section', {}, el('h3', {}, title), el('div', `caps ${className}`, ...caps));
  const reset = (): void => {
    controls.resetKeys();
    relabelAll();
  };

  const shortcuts = Object.entries(SHORTCUT_TITLES).map(([name, title]) =>
    el('div', {}, title, capOf(name as Shortcut, title)),
  );
  const page = [
    el(
      'div',
      'labelled',
      'Press a key’s button, and then the key that you want.',
      textButton('Reset keys', reset, RotateCcw),
    ),
    el(
      'div',
      'columns',
      section(
        'Command card',
        'fours',
        SLOTS.map((slot, at) => capOf(slot, `Command ${at + 1}`)),
      ),
      el(
        'div',
        {},
        section(
          'Groups',
          'fives',
          GROUPS.map((group) => capOf(group, `Group ${group}`)),
        ),
        section('Scroll', 'fours', DIRECTIONS.map(scrollCap)),
      ),
    ),
    section('Shortcuts', 'named', shortcuts),
  ];
  relabelAll();
  return page;
}
