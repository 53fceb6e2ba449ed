import type { MatchView } from 'tickwork/client';
import type { Entity } from 'tickwork/sim';
import type { schema, View } from '../../sim/schema.ts';
import type { World } from '../world/index.ts';

/** Whose eyes the camera is in, and how they are turning. Keep one, and fill it in for each frame. */
export interface Eye {
  /** Its hands are drawn in place of its body. `NONE` while the kill-cam or a menu has the camera. */
  soldier: Entity;
  /** The controls' own, without recoil. The weapon lags behind them. */
  yaw: number;
  pitch: number;
}

/** Where the camera goes while the player is dead. */
export interface KillCamShot {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly pitch: number;
  /** Whom it shows: first the player's own soldier as it falls, then its killer, live. */
  readonly subject: Entity;
}

export interface Actors {
  /** Set it to the player's preference for reduced motion: no sway, bob or flashes of light, and fewer particles. */
  isCalm: boolean;
  /** Call it on every frame, before placing the camera. It gives nothing while the player is alive. */
  killCam(view: View, elapsedMs: number): KillCamShot | undefined;
  /** Call it on every frame, after placing the camera and before `world.draw()`. */
  update(view: View, elapsedMs: number, eye: Eye): void;
  dispose(): void;
}

/** All that moves: soldiers, the weapon in the player's hands, and what the match's events throw about. */
export function createActors(_match: MatchView<typeof schema>, _world: World): Actors {
  return { isCalm: false, killCam: () => undefined, update() {}, dispose() {} };
}
