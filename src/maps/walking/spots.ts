import type { TriangleMesh, WalkerShape } from '../../collide/index.ts';
import type { Bounds } from '../level/level.ts';
import type { Place } from '../level/standing.ts';

/** Walking towards `yaw` climbs it. */
export interface FacingLadder extends Bounds {
  readonly yaw: number;
}

export interface Terrain {
  readonly mesh: TriangleMesh;
  /** The graph spreads from these. */
  readonly spawns: readonly Place[];
  readonly ladders: readonly FacingLadder[];
}

/** A body and what it can do, in metres and seconds. */
export interface Athlete extends WalkerShape {
  readonly gravity: number;
  /** Upwards. With 0 it never jumps. */
  readonly jumpSpeed: number;
  /** How fast it crosses the ground in a jump or a drop. */
  readonly leapSpeed: number;
  readonly maxDrop: number;
}

/** Where feet can stand. */
export interface Spot extends Place {
  /** Its place in the graph's `spots`: the number to keep in a component. */
  readonly index: number;
  readonly links: readonly Link[];
  /** Whether one can walk from it in all eight directions. */
  readonly isOpen: boolean;
}

/** A way from one spot straight to another. */
export interface Link {
  readonly to: Spot;
  readonly kind: 'walk' | 'drop' | 'jump' | 'ladder';
}
