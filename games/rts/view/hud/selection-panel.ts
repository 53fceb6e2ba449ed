import { X } from 'lucide';
import { el, fill, icon, mark, setShare, show, whenChanged, write } from 'tickwork/dom';
import type { Entity } from 'tickwork/sim';
import type { Squad } from '../control/selection.ts';
import type { Session } from '../shell/session.ts';
import { detailsOf } from './details.ts';
import { type Panel, tile } from './dom.ts';
import { portraitOf } from './realms.ts';
import { explain } from './tooltip.ts';

/** Beyond this many, the panel has one picture for each kind. */
const MOST_SHOWN_SINGLY = 20;

export function createSelectionPanel(session: Session): Panel {
  const { commander } = session;
  const { selection } = commander;
  const clear = tile('Clear selection', () => commander.choose([]), icon(X));
  const element = el('section', { class: 'selection frame', 'aria-label': 'Selection' });
  clear.classList.add('clear');
  let content: Panel | undefined;
  const rebuild = whenChanged(() => {
    const { entities } = selection;
    content = undefined;
    if (entities.length === 1) content = detailsOf(session, entities[0], isSeen(session, entities[0]));
    else if (entities.length > 1) content = rosterOf(session);
    fill(element, content?.element, clear);
    show(element, content !== undefined);
  });
  return {
    element,
    refresh() {
      const { entities, squads } = selection;
      const isFew = entities.length <= MOST_SHOWN_SINGLY;
      const sight = entities.length === 1 && isSeen(session, entities[0]);
      rebuild(`${squads.map(({ kind }) => kind.id)} ${isFew && entities} ${sight}`);
      content?.refresh();
    },
  };
}

function isSeen({ view, stage }: Session, entity: Entity): boolean {
  if (!view.has(entity, 'unit')) return stage.sees(view.body.x[entity], view.body.y[entity]);
  return stage.isInSight(view, entity);
}

function rosterOf(session: Session): Panel {
  const { selection } = session.commander;
  const isFew = selection.entities.length <= MOST_SHOWN_SINGLY;
  const cells = selection.squads.flatMap(({ kind, units }, at) =>
    isFew
      ? units.map((unit) => cellOf(session, () => ({ kind, units: [unit] })))
      : [cellOf(session, () => selection.squads[at])],
  );
  const title = el('h2');
  const note = el('small');
  return {
    element: el(
      'div',
      'facts',
      el('header', {}, title, note),
      el('div', 'roster', ...cells.map((it) => it.element)),
    ),
    refresh() {
      const { entities, squads, lead } = selection;
      const next =
        squads.length > 1 && !session.isTouch ? ` · ${session.keys.label('nextKind')} for the next kind` : '';
      write(title, `${entities.length} selected`);
      write(note, `${lead?.kind.title}${next}`);
      for (const cell of cells) cell.refresh();
    },
  };
}

/** A click on another kind brings up its commands. One on the kind that leads keeps only those. */
function cellOf(session: Session, squad: () => Squad): Panel {
  const { commander, tooltip } = session;
  const { selection } = commander;
  const { kind } = squad();
  const realm = session.view.unit.realm[squad().units[0]];
  const count = el('b', 'count');
  const health = el('span', 'meter health');
  const press = ({ shiftKey }: MouseEvent): void => {
    if (shiftKey) selection.remove(squad().units);
    else if (selection.lead?.kind === kind) selection.set(squad().units);
    else selection.leadWith(kind);
    commander.reselected();
  };
  const element = tile(kind.title, press, portraitOf(kind, realm), count, health);
  tooltip.attach(element, () =>
    explain(kind.title, 'Click for its commands, again to keep only this, and with Shift to leave it out.'),
  );
  return {
    element,
    refresh() {
      const { unit, stats, building } = session.view;
      const { units } = squad();
      const sum = (read: (it: Entity) => number): number => units.reduce((total, it) => total + read(it), 0);
      const jobs = kind.tiles > 0 ? sum((it) => building.get(it).jobs.length) : 0;
      write(count, units.length > 1 ? units.length : '•'.repeat(jobs));
      mark(element, 'aria-pressed', selection.lead?.kind === kind);
      setShare(health, sum((it) => unit.health[it]) / sum((it) => stats.maxHealth[it]));
    },
  };
}
