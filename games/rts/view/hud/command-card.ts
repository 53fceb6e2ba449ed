import { el, fill, mark, setShare, show, textButton, whenChanged, write } from 'tickwork/dom';
import type { Card } from '../control/card.ts';
import { SLOTS, type Slot } from '../control/keys.ts';
import type { Session } from '../shell/session.ts';
import { type Panel, tile } from './dom.ts';
import { explainOffer, labelOf, pictureOf, titleOf } from './offers.ts';

export function createCommandCard(session: Session): Panel {
  let card: Card = {};
  const slots = SLOTS.map((slot) => createSlot(session, slot, () => card));
  const element = el(
    'section',
    { class: 'card frame', 'aria-label': 'Commands' },
    ...slots.map((it) => it.element),
  );
  return {
    element,
    refresh() {
      card = session.commander.card;
      show(element, Object.keys(card).length > 0);
      for (const slot of slots) slot.refresh();
    },
  };
}

function createSlot(session: Session, slot: Slot, card: () => Card): Panel {
  const { commander, keys, tooltip } = session;
  const key = el('kbd');
  const button = tile('', ({ shiftKey }) => commander.press(slot, shiftKey));
  tooltip.attach(button, () => {
    const offer = card()[slot];
    return offer ? explainOffer(session, offer, keys.label(slot)) : [];
  });
  const repaint = whenChanged(() => {
    const offer = card()[slot];
    if (offer) fill(button, pictureOf(session, offer.intent), offer.intent.does !== 'passive' && key);
  });
  return {
    element: el('div', 'socket', button),
    refresh() {
      const offer = card()[slot];
      show(button, offer !== undefined);
      if (!offer) return;
      const { intent, refusal, cooldown = 0 } = offer;
      const label = labelOf(session, intent);
      repaint(label);
      write(key, keys.label(slot));
      mark(button, 'aria-label', label);
      mark(button, 'aria-keyshortcuts', keys.label(slot));
      mark(button, 'aria-disabled', refusal !== undefined || intent.does === 'passive');
      mark(button, 'data-does', intent.does);
      mark(button, 'data-refusal', refusal ?? '');
      mark(button, 'data-active', commander.aim !== undefined && labelOf(session, commander.aim) === label);
      setShare(button, cooldown);
    },
  };
}

/** Says what the next click will do, and lets a finger back out of it. */
export function createPrompt(session: Session): Panel {
  const { commander } = session;
  const text = el('span', { role: 'status' });
  const element = el(
    'p',
    'prompt frame',
    text,
    textButton('Never mind', () => commander.cancel()),
  );
  return {
    element,
    refresh() {
      const { aim } = commander;
      show(element, aim !== undefined);
      if (!aim) return;
      const [place, target] = session.isTouch
        ? ['tap a place, then tap it again', 'tap a target']
        : ['click to place it, with Shift for several', 'click a target'];
      write(text, `${titleOf(session, aim)}: ${aim.does === 'build' ? place : target}`);
    },
  };
}
