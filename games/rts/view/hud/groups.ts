import { Plus } from 'lucide';
import { el, fill, icon, show, whenChanged } from 'tickwork/dom';
import { GROUPS, type Group } from '../control/keys.ts';
import { squadsOf } from '../control/selection.ts';
import type { Session } from '../shell/session.ts';
import { type Panel, tile } from './dom.ts';
import { portraitOf } from './realms.ts';
import { explain } from './tooltip.ts';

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
      const { entities } = commander.selection;
      const isKept = [...groups.values()].some(
        (it) => it.length === entities.length && it[0] === entities[0],
      );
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
