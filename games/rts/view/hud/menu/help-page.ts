import { Lightbulb } from 'lucide';
import { type Child, el, textButton } from 'tickwork/dom';
import { NONE } from 'tickwork/sim';
import { galleryLink } from '../../shell/address.ts';
import type { Session } from '../../shell/session.ts';
import { settings } from '../../shell/settings.ts';
import { crestOf, factionOf } from '../realms.ts';
import { withKeys } from '../words.ts';

type Lesson = [what: string, how: string];

const TOUCH: Lesson[] = [
  ['Select', 'Tap something of yours, or twice for all of its kind. Hold, then drag, for a box.'],
  ['Order', 'With units selected, tap the ground, an enemy, a mine or a tree.'],
  ['Look', 'Drag the map or the minimap. Pinch to zoom.'],
  ['Build', 'Select a worker, press Build, choose, tap a place, and tap it again.'],
  ['Learn', 'Hold any button to read about it.'],
];

const MOUSE: Lesson[] = [
  ['Select', 'Click, or drag a box. Double-click for all of a kind. Shift adds or removes.'],
  ['Order', 'Right-click the ground, an enemy, a mine or a tree. Shift queues orders.'],
  ['Fight', 'Press {A} and click, to march there and fight all on the way.'],
  ['Look', 'The edges, the arrows, the middle button or the minimap. The wheel zooms.'],
  ['Groups', 'Shift and a digit sets one. The digit selects it, and twice goes there.'],
  ['Find', 'Idle worker {idleWorker}, army {army}, hero {hero}, hall {hall}, last alert {alert}.'],
];

export function helpPage(session: Session, close: () => void): Child[] {
  const lessons = session.isTouch ? TOUCH : MOUSE;
  const replayHints = (): void => {
    settings.hintsDone.value = '0';
    close();
  };
  return [
    el('p', {}, 'Gather gold and wood, raise an army, and destroy every enemy building.'),
    aboutFaction(session),
    el(
      'dl',
      {},
      ...lessons.flatMap(([what, how]) => [el('dt', {}, what), el('dd', {}, ...withKeys(session, how))]),
    ),
    session.mayOrder && el('div', 'buttons', textButton('Show the hints again', replayHints, Lightbulb)),
  ];
}

function aboutFaction({ match, stage }: Session): Child {
  if (stage.realm === NONE) return undefined;
  const { title, text, mechanic } = factionOf(match, stage.realm);
  const rule = el('p', {}, el('b', {}, `${mechanic.title}. `), mechanic.text);
  const gallery = el(
    'a',
    galleryLink(match.view.realm.get(stage.realm).faction),
    'See its units and buildings',
  );
  return el(
    'section',
    'faction',
    crestOf(match, stage.realm),
    el('div', {}, el('h3', {}, title), el('p', {}, text), rule, gallery),
  );
}
