import { el, mark } from 'tickwork/dom';
import type { Entity } from 'tickwork/sim';
import type { View } from '../../sim/schema.ts';
import type { Session } from '../shell/session.ts';
import { createArsenal } from './arsenal.ts';
import { createCrosshair } from './crosshair.ts';
import { createDeathScreen } from './death.ts';
import { createHints } from './hints.ts';
import { createHitMarker } from './hit-marker.ts';
import { createKillFeed } from './kill-feed.ts';
import { createNameTags } from './name-tags.ts';
import { createScoreboard } from './scoreboard.ts';
import { createTopBar } from './top-bar.ts';
import { createVitals, createWounds } from './vitals.ts';

export interface Panel {
  readonly element: HTMLElement;
  /** Called on every frame with the player's own soldier, so it touches the page only where something changed. */
  update(view: View, soldier: Entity, elapsedMs: number): void;
}

/** From the back. */
const PANELS = [
  createNameTags,
  createCrosshair,
  createWounds,
  createHitMarker,
  createVitals,
  createArsenal,
  createDeathScreen,
  createTopBar,
  createKillFeed,
  createHints,
  createScoreboard,
];

export function createHud(session: Session): Panel {
  const panels = PANELS.map((create) => create(session));
  const element = el('div', 'hud', ...panels.map((panel) => panel.element));
  return {
    element,
    update(view, soldier, elapsedMs) {
      // On the body, since the engine's touch controls are outside the HUD.
      mark(document.body, 'data-device', session.controls.device);
      mark(document.body, 'data-alive', view.pose.isAlive[soldier] === 1);
      for (const panel of panels) panel.update(view, soldier, elapsedMs);
    },
  };
}
