import {
  type Bounds,
  boundsOf,
  determinant,
  IDENTITY,
  type Matrix,
  multiply,
  type Point,
  transform,
} from './matrix.ts';
import type { Motion } from './motion.ts';
import { type Finish, finishOf } from './paint.ts';
import type { Shape, Solid } from './shape.ts';

/** A solid in its place in the model. */
export interface Piece extends Bounds, Pick<Solid, 'points' | 'faces'> {
  readonly finish: Finish;
  readonly bone: number;
  readonly isSoft: boolean;
  readonly isPortrait: boolean;
}

export interface Joint {
  readonly parent: number;
  /** From the joint's own space to the model's. */
  readonly place: Matrix;
  readonly motion: Motion;
}

/** Opens a tree of shapes into lists. Whatever is outside every joint hangs on a bone that never moves. */
export function flatten(root: Shape): { pieces: Piece[]; joints: Joint[] } {
  const pieces: Piece[] = [];
  const joints: Joint[] = [];

  function visit(
    { marks, children }: Shape,
    outer: Matrix,
    parent: number,
    soft: boolean,
    portrait: boolean,
  ): void {
    const { solid, matrix, motion, isSoft = soft, isPortrait = portrait } = marks;
    const place = matrix ? multiply(outer, matrix) : outer;
    const bone = motion || parent < 0 ? joints.push({ parent, place, motion: motion ?? {} }) - 1 : parent;
    if (solid) {
      const points = solid.points.map((point): Point => transform(place, point));
      // Keeping the first corner first keeps a concave face's fan of triangles valid.
      const mirrored = (face: readonly number[]): number[] => [face[0], ...face.slice(1).reverse()];
      const faces = determinant(place) < 0 ? solid.faces.map(mirrored) : solid.faces;
      pieces.push({
        ...boundsOf(points),
        points,
        faces,
        finish: finishOf(solid.paint),
        bone,
        isSoft,
        isPortrait,
      });
    }
    for (const child of children) visit(child, place, bone, isSoft, isPortrait);
  }

  visit(root, IDENTITY, -1, false, false);
  return { pieces, joints };
}
