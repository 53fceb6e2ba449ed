import { RotateCcw } from 'lucide';
import { type Child, createKeyCaps, el, textButton } from 'tickwork/dom';
import { BUTTON_TITLES, type ButtonName } from '../../control/actions.ts';
import type { Session } from '../../shell/session.ts';

const STEPS = [
  ['up', 'Forward'],
  ['down', 'Back'],
  ['left', 'Left'],
  ['right', 'Right'],
] as const;

export function keysPage({ controls }: Session): Child[] {
  const caps = createKeyCaps(controls, { wheel: true });
  const steps = STEPS.map(([direction, title]) => el('div', {}, title, caps.of('move', title, direction)));
  const buttons = Object.entries(BUTTON_TITLES).map(([name, title]) =>
    el('div', {}, title, caps.of(name as ButtonName, title)),
  );
  return [
    el('small', {}, 'Press an action’s button, and then the key that you want.'),
    el('div', 'caps', ...steps, ...buttons),
    el('footer', 'buttons', textButton('Reset keys', caps.reset, RotateCcw)),
  ];
}
