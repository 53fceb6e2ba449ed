// Buttons that stand for keys, so that a finger can do all that a keyboard can.
import { Crown, type IconNode, Pickaxe, Plus, Radar, Swords } from 'lucide';
import { GROUPS, type Group, type KeyName } from '../control/keys.ts';
import { squadsOf } from '../control/selection.ts';
import type { Session } from '../shell/session.ts';
import { el, fill, icon, mark, show, tile, whenChanged, write } from './dom.ts';
import type { Panel } from './hud.ts';
import { portraitOf } from './realms.ts';
import { explain } from './tooltip.ts';

export interface KeyButton {
  key: KeyName;
  name: string;
  shape: IconNode;
  text: string;
  press(isShifted: boolean): void;
}

/** It also binds the key. */
export function keyButton(
  { keys, tooltip }: Session,
  { key, name, shape, text, press }: KeyButton,
): HTMLButtonElement {
  keys.on(key, press);
  const button = tile(name, ({ shiftKey }) => press(shiftKey), icon(shape));
  return tooltip.attach(button, () => explain(name, text, keys.label(key)));
}

export function createQuickButtons(session: Session): Panel {
  const { shortcuts, commander } = session;
  const counted = (button: KeyButton, count: () => number): Panel => {
    const element = keyButton(session, button);
    const badge = element.appendChild(el('b', 'count'));
    element.classList.add(button.key);
    return {
      element,
      refresh() {
        const now = count();
        write(badge, now > (button.key === 'hero' ? 1 : 0) ? now : '');
        mark(element, 'aria-disabled', now === 0);
      },
    };
  };
  const again = 'Press twice to go there.';
  const buttons = [
    counted(
      {
        key: 'idleWorker',
        name: 'Idle worker',
        shape: Pickaxe,
        text: 'Go to the next. With Shift, select them all.',
        press: (isShifted) => shortcuts.nextIdleWorker(isShifted),
      },
      () => shortcuts.idleWorkers.length,
    ),
    counted(
      {
        key: 'army',
        name: 'Army',
        shape: Swords,
        text: `Select every soldier. ${again}`,
        press: () => shortcuts.selectArmy(),
      },
      () => shortcuts.army.length,
    ),
    counted(
      {
        key: 'hero',
        name: 'Hero',
        shape: Crown,
        text: `Select your hero. ${again}`,
        press: () => shortcuts.selectHero(),
      },
      () => shortcuts.heroes.length,
    ),
  ];
  const ping = keyButton(session, {
    key: 'ping',
    name: 'Ping',
    shape: Radar,
    text: 'Show your allies a place. Alt and a click does too.',
    press: () => commander.intend({ does: 'ping' }),
  });
  const element = el(
    'nav',
    { class: 'quick', 'aria-label': 'Shortcuts' },
    ...buttons.map((it) => it.element),
    ping,
  );
  return {
    element,
    refresh() {
      show(element, session.mayOrder);
      if (session.mayOrder) for (const button of buttons) button.refresh();
    },
  };
}

export function createGroupButtons(session: Session): Panel {
  const { commander, shortcuts, tooltip, keys } = session;
  const { groups } = commander.selection;
  const freeGroup = (): Group | undefined => GROUPS.find((group) => !groups.get(group)?.length);
  const add = tile('Make a group', () => shortcuts.group(freeGroup() as Group, true), icon(Plus));
  tooltip.attach(add, () =>
    explain('Make a group', 'Keep this selection under a number.', `Shift+${keys.label(freeGroup() ?? '1')}`),
  );
  const buttons = GROUPS.map((group) => groupButton(session, group));
  return {
    element: el('nav', { class: 'groups', 'aria-label': 'Groups' }, ...buttons.map((it) => it.element), add),
    refresh() {
      for (const button of buttons) button.refresh();
      const isKept = [...groups.values()].includes(commander.selection.entities);
      show(add, commander.isInCommand && !isKept && freeGroup() !== undefined);
    },
  };
}

function groupButton(session: Session, group: Group): Panel {
  const { commander, shortcuts, keys, tooltip } = session;
  const members = (): readonly number[] => commander.selection.groups.get(group) ?? [];
  const element = tile(`Group ${group}`, ({ shiftKey }) => shortcuts.group(group, shiftKey));
  tooltip.attach(element, () =>
    explain(`Group ${group}`, 'Press twice to go there, or with Shift to set it anew.', keys.label(group)),
  );
  const rebuild = whenChanged(() => {
    const [lead] = squadsOf(session.view, members());
    show(element, lead !== undefined);
    if (!lead) return;
    const portrait = portraitOf(lead.kind, session.view.unit.realm[lead.units[0]]);
    fill(element, portrait, el('kbd', {}, keys.label(group)), el('b', 'count', `${members().length}`));
  });
  return { element, refresh: () => rebuild(`${members().length} ${members()[0]}`) };
}
