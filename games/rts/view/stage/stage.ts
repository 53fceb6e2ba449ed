// The one view state. The controls write its `camera` and `marks`, `update` works out all the rest from the match,
// and a renderer only reads. Distances are tiles, heights are above level 0, and colours are sRGB as 0xRRGGBB.
import { type MatchView, Particles } from 'tickwork/client';
import { createRandom, type Entity, NONE } from 'tickwork/sim';
import type { GameMap } from '../../sim/map/terrain.ts';
import type { schema, View } from '../../sim/schema.ts';
import type { Clip, Model } from '../art/model.ts';
import { Camera } from './camera.ts';
import { Figures } from './figures.ts';
import { FogImage } from './fog.ts';
import { Land } from './land.ts';
import { Marks } from './marks.ts';
import { Bars, Lines, Rings, Tiles } from './primitives.ts';

/** The `team` of eyes that see through all fog. */
export const EVERYTHING = -1;
const MAX_PARTICLES = 4096;

/** What a stage needs of a room or a replay. */
export type StageMatch = Pick<MatchView<typeof schema>, 'player' | 'on'>;

/** A figure that is no part of any match. */
export interface Pose {
  model: Model;
  x: number;
  y: number;
  facing: number;
  clip: Clip;
  phase: number;
  colour: number;
  radius: number;
}

/** A unit that has just been killed in sight of the camera. */
export interface Death {
  readonly model: Model;
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly facing: number;
  /** The direction of the last blow. */
  readonly push: number;
  readonly colour: number;
}

export class Stage {
  readonly camera = new Camera();
  readonly marks = new Marks();
  /** More figures to show, as in a gallery. */
  poses: readonly Pose[] = [];
  /** Set it to the player's preference for reduced motion: fewer particles, and no flashes or bobbing. */
  isCalm = false;
  /** A renderer that makes a ragdoll of a death returns true, and the stage then shows no corpse. */
  takeDeath: ((death: Death) => boolean) | undefined;

  /** The sum of every `elapsedMs`. All that moves in a renderer takes its time from this. */
  timeMs = 0;
  /** The realm that the player leads, or `NONE`. */
  realm: Entity = NONE;
  /** Whose eyes these are: `EVERYTHING` for a spectator, a replay without a viewpoint, or the defeated. */
  team = EVERYTHING;

  readonly land = new Land();
  readonly fog = new FogImage();
  readonly figures = new Figures();
  readonly rings = new Rings();
  readonly tiles = new Tiles();
  readonly lines = new Lines();
  readonly bars = new Bars();
  /** Squares that face the camera, with the shapes of `paintParticleSheet`. */
  readonly particles = new Particles(MAX_PARTICLES, createRandom('particles'));

  /** Without a match, it shows everything and hears no events. */
  constructor(_match?: StageMatch) {}

  /** Call it once a frame, from `onFrame`. `view` may also be the world of a `Simulation`. */
  update(_view: View, elapsedMs: number): void {
    this.timeMs += elapsedMs;
  }

  /** In place of `update`, where there is no world: shows `poses` on a map. */
  exhibit(_map: GameMap, elapsedMs: number): void {
    this.timeMs += elapsedMs;
  }

  /** Whether these eyes see that point now. */
  sees(_x: number, _y: number): boolean {
    return true;
  }

  /** Whether these eyes may know of an entity, wherever the camera is: for the minimap, and to prune a selection. */
  knows(_view: View, _entity: Entity): boolean {
    return true;
  }

  /** Stops listening to the match. */
  dispose(): void {}
}
