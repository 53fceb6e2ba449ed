import type { ActionName } from '../control/actions.ts';
import type { Pilot } from '../control/pilot.ts';

type Pupil = Pick<Pilot, 'wants' | 'weapon'>;

export interface Lesson {
  readonly action: ActionName;
  readonly text: string;
  /** For a touch screen, where it differs. */
  readonly touchText?: string;
  isDone(pupil: Pupil): boolean;
}

export const LESSONS: readonly Lesson[] = [
  {
    action: 'move',
    text: 'Move',
    touchText: 'Move. Drag on the right to look',
    isDone: ({ wants }) => wants.forward !== 0 || wants.right !== 0,
  },
  {
    action: 'sprint',
    text: 'Sprint, while moving forward',
    touchText: 'Push the stick all the way up to sprint',
    isDone: ({ wants }) => wants.sprint,
  },
  { action: 'fire', text: 'Fire', touchText: 'Hold it, and drag to aim', isDone: ({ wants }) => wants.fire },
  { action: 'sights', text: 'Use the sights for a tighter spread', isDone: ({ wants }) => wants.sights },
  { action: 'reload', text: 'Fill the magazine', isDone: ({ wants }) => wants.reload },
  { action: 'nextWeapon', text: 'Change weapon', isDone: ({ weapon }) => weapon !== 'carbine' },
  { action: 'jump', text: 'Jump. Walk into a ladder to climb it', isDone: ({ wants }) => wants.jump },
  { action: 'crouch', text: 'Crouch, and your steps are silent', isDone: ({ wants }) => wants.crouch },
];

/** A lesson stays long enough to be read, and gives way in the end to the next. */
const LEAST_MS = 1500;
const MOST_MS = 8000;

/** The first minute: one control at a time, until the player has tried it. */
export class Course {
  private readonly done: { value: number };
  private shownMs = 0;
  private wasTried = false;

  constructor(done: { value: number }) {
    this.done = done;
  }

  /** Call it on each frame of play. It gives the lesson to show, if any is left. */
  advance(pupil: Pupil, elapsedMs: number): Lesson | undefined {
    const lesson = LESSONS.at(this.done.value);
    if (!lesson) return undefined;
    this.shownMs += elapsedMs;
    this.wasTried ||= lesson.isDone(pupil);
    if (this.shownMs >= (this.wasTried ? LEAST_MS : MOST_MS)) {
      this.done.value++;
      this.shownMs = 0;
      this.wasTried = false;
    }
    return lesson;
  }
}
