import type * as Rapier from '@dimforge/rapier3d';
import type { MatchView } from 'tickwork/client';
import { type Entity, NONE } from 'tickwork/sim';
import { levelOf } from '../../sim/levels/catalogue.ts';
import type { schema, View } from '../../sim/schema.ts';
import type { World } from '../world/index.ts';
import type { KillCamShot } from './kill-cam.ts';
import { Troupe } from './troupe.ts';

export type { KillCamShot };

/** The physics is a large download, so it waits until the match is well under way. */
const PHYSICS_DELAY_MS = 4000;

/** Whose eyes the camera is in, and how they are turning. Keep one, and fill it in for each frame. */
export interface Eye {
  /** Its hands are drawn in place of its body. `NONE` while the kill-cam or a menu has the camera. */
  soldier: Entity;
  /** The controls' own, without recoil. The weapon lags behind them. */
  yaw: number;
  pitch: number;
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
export function createActors(match: MatchView<typeof schema>, world: World): Actors {
  let troupe: Troupe | undefined;
  let rapier: typeof Rapier | undefined;
  let hasAskedForPhysics = false;

  const cancels = [
    match.on('shot', (shot) => shot.shooter !== NONE && troupe?.shoot(shot)),
    match.on('landed', ({ soldier, speed }) => troupe?.land(soldier, speed)),
    match.on(
      'wounded',
      ({ victim, zone, bearing }) => victim !== NONE && troupe?.wound(victim, zone, bearing),
    ),
    match.on(
      'hit',
      ({ victim, zone, damage }) => victim !== NONE && damage === 0 && troupe?.deflect(victim, zone),
    ),
    match.on(
      'killed',
      ({ victim, cause }) => victim !== NONE && troupe?.squad.fallen.add(troupe.squad.of(victim), cause),
    ),
  ];

  function troupeOf(view: View): Troupe {
    const level = levelOf(view);
    if (troupe?.stage.level === level) return troupe;
    troupe?.dispose();
    troupe = new Troupe(world, level);
    return troupe;
  }

  function seeToPhysics({ stage, squad }: Troupe): void {
    if (rapier) squad.fallen.adoptPhysics(rapier);
    if (hasAskedForPhysics || stage.nowMs < PHYSICS_DELAY_MS || world.shownQuality === 'low') return;
    hasAskedForPhysics = true;
    import('@dimforge/rapier3d').then(
      (loaded) => {
        rapier = loaded;
      },
      (error) => console.warn('Ragdolls did not load, so the dead simply topple.', error),
    );
  }

  const actors: Actors = {
    isCalm: false,
    killCam: (view, elapsedMs) => troupe?.killCam.update(view, match.avatar, elapsedMs),
    update(view, elapsedMs, eye) {
      const current = troupeOf(view);
      current.stage.isCalm = actors.isCalm;
      current.update(view, elapsedMs, eye);
      seeToPhysics(current);
    },
    dispose() {
      for (const cancel of cancels) cancel();
      troupe?.dispose();
    },
  };
  return actors;
}
