// The art is made in code, once, in a form that both renderers draw. Nothing here knows a renderer.

export const CLIPS = ['idle', 'walk', 'attack', 'cast', 'work', 'die'] as const;
export type Clip = (typeof CLIPS)[number];
/** Every clip is sampled this many times, from phase 0 to 1, both included. */
export const FRAMES_PER_CLIP = 13;
/** The phase of `attack` and `cast` at which the blow lands. */
export const STRIKE_PHASE = 0.45;

/** A part that moves as one, with the box around it at rest, from which a ragdoll is made. */
export interface Bone {
  /** An earlier bone, or -1. */
  readonly parent: number;
  readonly pivot: readonly [x: number, y: number, z: number];
  readonly centre: readonly [x: number, y: number, z: number];
  readonly halfSize: readonly [x: number, y: number, z: number];
}

/**
 * Unindexed triangles, anticlockwise from outside, in tiles. A model stands on the origin and faces +x,
 * with +y up. The map's y is a model's z.
 */
export interface Model {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** Linear red, green and blue, with ambient occlusion baked in. */
  readonly colours: Float32Array;
  /** For each vertex: its bone, how far the team's colour multiplies its own, and how much it glows. */
  readonly traits: Float32Array;
  readonly bones: readonly Bone[];
  /** For each of `CLIPS`, each frame and each bone: the three rows of four that take a vertex to its place. */
  readonly poses: Float32Array;
  readonly height: number;
  /** How far it goes in one cycle of `walk`. */
  readonly strideTiles: number;
  /** The box, at rest, that a close-up shows. Without one, it shows the whole model. */
  readonly portrait?: Pick<Bone, 'centre' | 'halfSize'>;
}
