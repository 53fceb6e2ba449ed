import { type Bone, CLIPS, FRAMES_PER_CLIP, type Model } from '../model.ts';
import { flatten, type Joint, type Piece } from './flatten.ts';
import { type Bounds, boundsOf, IDENTITY, invert, type Matrix, multiply, transform } from './matrix.ts';
import { poseOf } from './motion.ts';
import type { Shape } from './shape.ts';
import { surfaceOf } from './surface.ts';

const boundsAround = (pieces: readonly Piece[]): Bounds | undefined =>
  pieces.length > 0 ? boundsOf(pieces.flatMap(({ points }) => points)) : undefined;

function boneOf({ parent, place }: Joint, pieces: readonly Piece[]): Bone {
  const pivot = transform(place, [0, 0, 0]);
  return { parent, pivot, ...(boundsAround(pieces) ?? { centre: pivot, halfSize: [0.05, 0.05, 0.05] }) };
}

function posesOf(joints: readonly Joint[]): Float32Array {
  const poses = new Float32Array(CLIPS.length * FRAMES_PER_CLIP * joints.length * 12);
  const inverses = joints.map(({ place }) => invert(place));
  const posed: Matrix[] = [];
  let offset = 0;
  for (const clip of CLIPS) {
    for (let frame = 0; frame < FRAMES_PER_CLIP; frame++) {
      joints.forEach(({ parent, place, motion }, bone) => {
        const moved = multiply(place, poseOf(motion, clip, frame / (FRAMES_PER_CLIP - 1)));
        posed[bone] = multiply(parent < 0 ? IDENTITY : posed[parent], multiply(moved, inverses[bone]));
        poses.set(posed[bone], offset);
        offset += 12;
      });
    }
  }
  return poses;
}

/** Makes a shape into what the renderers draw. */
export function bake(shape: Shape, strideTiles = 1): Model {
  const { pieces, joints } = flatten(shape);
  return {
    ...surfaceOf(pieces),
    bones: joints.map((joint, index) =>
      boneOf(
        joint,
        pieces.filter(({ bone }) => bone === index),
      ),
    ),
    poses: posesOf(joints),
    height: Math.max(...pieces.map(({ centre, halfSize }) => centre[1] + halfSize[1])),
    strideTiles,
    portrait: boundsAround(pieces.filter(({ isPortrait }) => isPortrait)),
  };
}
