// The two ways to put the crowd into Colyseus's state.
import { type SchemaType, schema, t } from '@colyseus/schema';
import { STEP_X_PX, STEP_Y_PX, STILL } from '../crowd.ts';

export const Walker = schema({ x: t.int16(), y: t.int16(), heading: t.uint8(), since: t.uint8() }, 'Walker');
export type Walker = SchemaType<typeof Walker>;

export const State = schema({ walkers: t.map(Walker).view() }, 'State');
export type State = SchemaType<typeof State>;

/** Keys travel whenever a walker comes into view, so they are shorter than the customary session id. */
export const keyOf = (walker: number): string => walker.toString(36);
export const walkerOf = (key: string): number => Number.parseInt(key, 36);

const TICK_MASK = 0xff;

export interface Form {
  write(walker: Walker, x: number, y: number, heading: number, tick: number): void;
  read(walker: Walker, tick: number): { x: number; y: number };
}

export const forms = {
  /** The position on every tick. Fields that are never assigned are never sent. */
  usual: {
    write(walker, x, y) {
      walker.x = Math.round(x);
      walker.y = Math.round(y);
    },
    read: ({ x, y }) => ({ x, y }),
  },
  /** Dead reckoning: where and when the walker last turned, renewed before the one-byte tick wraps. */
  expert: {
    write(walker, x, y, heading, tick) {
      const wrapping = heading !== STILL && walker.since === (tick & TICK_MASK);
      if (heading === walker.heading && !wrapping) return;
      walker.x = Math.round(x);
      walker.y = Math.round(y);
      walker.heading = heading;
      if (heading !== STILL) walker.since = tick & TICK_MASK;
    },
    read({ x, y, heading, since }, tick) {
      const ticks = (tick - since) & TICK_MASK;
      return { x: x + STEP_X_PX[heading] * ticks, y: y + STEP_Y_PX[heading] * ticks };
    },
  },
} satisfies Record<string, Form>;

export type FormName = keyof typeof forms;
