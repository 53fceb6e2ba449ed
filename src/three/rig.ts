type Triple = readonly [x: number, y: number, z: number];

/** A bone's pose is the three rows of four that take a vertex from rest to its place. */
export const MATRIX_FLOATS = 12;

/** A part that moves as one: its joint, and the box around it, at rest. */
export interface Bone {
  /** An earlier bone, or -1. */
  readonly parent: number;
  readonly pivot: Triple;
  readonly centre: Triple;
  readonly halfSize: Triple;
}

export interface Rig {
  readonly bones: readonly Bone[];
  /** A matrix for each frame and each bone. */
  readonly poses: Float32Array;
}

/** Where a figure stands. At rest it faces +x, with +y up. */
export interface Placement {
  x: number;
  y: number;
  z: number;
  /** Radians about +y. */
  yaw: number;
}
