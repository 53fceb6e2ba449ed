import { el, primaryButton, show, write } from 'tickwork/dom';
import { NONE } from 'tickwork/sim';
import type { Session } from '../shell/session.ts';
import type { Panel } from './dom.ts';

export const SPEEDS = [0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4];

export const maySetPace = ({ room }: Session): boolean =>
  room?.pace !== undefined && room.player !== NONE && room.phase === 'playing';

export function setPace(session: Session, wish: { isPaused?: boolean; speed?: number }): void {
  if (maySetPace(session)) session.room?.setPace(wish);
}

export function togglePause(session: Session): void {
  setPace(session, { isPaused: !session.room?.pace?.isPaused });
}

/** Shows a pause, and any speed but the usual. */
export function createPace(session: Session): Panel {
  const { room, keys } = session;
  const text = el('b', { role: 'status' });
  const resume = primaryButton('Resume', () => togglePause(session));
  const element = el('p', 'pace frame', text, resume);
  const shift = (steps: number): void => {
    const speed = SPEEDS[SPEEDS.indexOf(room?.pace?.speed ?? 1) + steps];
    if (speed) setPace(session, { speed });
    session.cue('click');
  };
  keys.on('slower', () => shift(-1));
  keys.on('faster', () => shift(1));
  return {
    element,
    refresh() {
      const { isPaused = false, speed = 1 } = room?.pace ?? {};
      show(element, room?.phase === 'playing' && (isPaused || speed !== 1));
      show(resume, isPaused && maySetPace(session));
      write(text, isPaused ? 'Paused' : `Speed ${speed}×`);
    },
  };
}
