// Tells taps, drags, pinches and long presses apart. It knows neither the page nor the game.
import type { Clock } from 'tickwork/client';
import type { Point } from '../stage/renderer.ts';

const SLOP_PX = 10;
const LONG_PRESS_MS = 400;

export interface Gestures {
  tap(at: Point): void;
  drag(from: Point, to: Point): void;
  /** `factor` is above 1 when the fingers part. */
  pinch(centre: Point, factor: number): void;
  /** A long press has become a box, which grows until the finger lifts. */
  box(from: Point, to: Point): void;
  endBox(isKept: boolean): void;
}

export const distanceBetween = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);
const midpoint = (from: Point, to: Point): Point => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });

export class Fingers {
  private readonly gestures: Gestures;
  private readonly clock: Clock;
  private readonly places = new Map<number, Point>();
  private gesture: 'undecided' | 'drag' | 'box' = 'undecided';
  private start: Point = { x: 0, y: 0 };
  private cancelLongPress: (() => void) | undefined;

  constructor(gestures: Gestures, clock: Clock) {
    this.gestures = gestures;
    this.clock = clock;
  }

  land(finger: number, at: Point): void {
    this.places.set(finger, at);
    if (this.places.size > 1) {
      this.become('drag');
      return;
    }
    this.become('undecided');
    this.start = at;
    this.cancelLongPress = this.clock.after(LONG_PRESS_MS, () => {
      this.become('box');
      this.gestures.box(at, at);
    });
  }

  move(finger: number, to: Point): void {
    const from = this.places.get(finger);
    if (!from) return;
    if (this.gesture === 'undecided') {
      if (distanceBetween(this.start, to) < SLOP_PX) return;
      this.become('drag');
    }
    const other = [...this.places].find(([id]) => id !== finger)?.[1];
    this.places.set(finger, to);
    if (this.gesture === 'box') this.gestures.box(this.start, to);
    else if (!other) this.gestures.drag(from, to);
    else {
      const spread = Math.max(distanceBetween(other, to), 1) / Math.max(distanceBetween(other, from), 1);
      this.gestures.drag(midpoint(other, from), midpoint(other, to));
      this.gestures.pinch(midpoint(other, to), spread);
    }
  }

  /** The browser may cancel a touch, which then does nothing. */
  lift(finger: number, isCancelled = false): void {
    if (!this.places.delete(finger)) return;
    this.cancelLongPress?.();
    if (this.gesture === 'box') this.gestures.endBox(!isCancelled);
    if (this.gesture === 'undecided' && !isCancelled) this.gestures.tap(this.start);
    this.gesture = 'drag';
  }

  private become(gesture: Fingers['gesture']): void {
    this.cancelLongPress?.();
    if (this.gesture === 'box') this.gestures.endBox(false);
    this.gesture = gesture;
  }
}
