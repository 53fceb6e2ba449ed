import { el, show, write } from 'tickwork/dom';
import { labelOf } from '../control/actions.ts';
import type { Session } from '../shell/session.ts';
import { settings } from '../shell/settings.ts';
import type { Panel } from './hud.ts';
import { Course } from './lessons.ts';

export function createHints({ controls, pilot, menu }: Session): Panel {
  const course = new Course(settings.lessonsDone);
  const [key, text] = [el('kbd'), el('span')];
  const element = el('p', { class: 'hint plate', role: 'status', hidden: '' }, key, text);
  return {
    element,
    update({ pose }, soldier, elapsedMs) {
      const lesson = pose.isAlive[soldier] && !menu.isOpen ? course.advance(pilot, elapsedMs) : undefined;
      show(element, lesson !== undefined);
      if (!lesson) return;
      write(key, labelOf(controls, lesson.action));
      write(text, (controls.device === 'touch' && lesson.touchText) || lesson.text);
    },
  };
}
