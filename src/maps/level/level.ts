import type { TriangleMesh } from '../../collide/index.ts';

export type Point = readonly [x: number, y: number, z: number];

/** Where a player's feet start. Yaw 0 looks along -z. `team` is 0, 1, or -1 for anyone. */
export interface Spawn {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly team: number;
}

export interface Bounds {
  readonly min: Point;
  readonly max: Point;
}

/** What rules need of a level, in metres with y up. */
export interface Level {
  readonly mesh: TriangleMesh;
  /** Nine numbers for each of the mesh's triangles. */
  readonly triangles: Float32Array;
  readonly spawns: readonly Spawn[];
  /** The space in which a player can climb each. */
  readonly ladders: readonly Bounds[];
}

export interface BakedLevel extends Level {
  /** A `.glb` that a plain `GLTFLoader` opens. It is empty outside a page. */
  readonly modelUrl: string;
}
