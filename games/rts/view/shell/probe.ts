import type { View } from '../../sim/schema.ts';
import type { Point } from '../stage/renderer.ts';
import type { Stage } from '../stage/stage.ts';
import type { ViewMode } from './display.ts';
import type { Session } from './session.ts';

/** What a browser test reads, to know where to click and what came of it. It gives no orders. */
interface Probe {
  readonly view: View;
  /** Its `realm` is the player's, and `marks.selection` what they have selected. */
  readonly stage: Stage;
  readonly renderer: ViewMode;
  /** Where a point of the map, `height` tiles above the ground, is in the window. */
  toScreen(x: number, y: number, height?: number): Point;
}

declare global {
  interface Window {
    /** Unset while no match is on the screen. */
    ninefold: Probe | undefined;
  }
}

export function exposeToTests(session: Session): void {
  const { stage, lens, display } = session;
  window.ninefold = Object.freeze({
    stage,
    get view() {
      return session.view;
    },
    get renderer() {
      return display.mode;
    },
    toScreen(x: number, y: number, height = 0) {
      const place = { x: 0, y: 0 };
      lens.project(stage, x, y, stage.land.surfaceAt(x, y) + height, place);
      return place;
    },
  });
  session.atEnd(() => {
    window.ninefold = undefined;
  });
}
