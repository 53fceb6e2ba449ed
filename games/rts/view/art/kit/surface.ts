import { linearOf } from '../colours.ts';
import type { Model } from '../model.ts';
import type { Piece } from './flatten.ts';
import type { Point } from './matrix.ts';
import { lightAt, neighboursOf } from './shade.ts';

/** How far a soft piece's normals lean from its facets to its curve. Some of each facet still shows. */
const SOFTNESS = 1.4;

function unit(x: number, y: number, z: number): Point {
  const length = Math.sqrt(x * x + y * y + z * z);
  return length > 1e-12 ? [x / length, y / length, z / length] : [0, 1, 0];
}

function normalOf(face: readonly number[], points: readonly Point[]): Point {
  let [x, y, z] = [0, 0, 0];
  for (let corner = 0; corner < face.length; corner++) {
    const a = points[face[corner]];
    const b = points[face[(corner + 1) % face.length]];
    x += (a[1] - b[1]) * (a[2] + b[2]);
    y += (a[2] - b[2]) * (a[0] + b[0]);
    z += (a[0] - b[0]) * (a[1] + b[1]);
  }
  return unit(x, y, z);
}

/** At each point, the mean of the faces that meet there. */
function curveNormals({ points, faces }: Piece, facets: readonly Point[]): Point[] {
  const sums = points.map(() => [0, 0, 0]);
  faces.forEach((face, index) => {
    for (const corner of face) {
      for (let axis = 0; axis < 3; axis++) sums[corner][axis] += facets[index][axis];
    }
  });
  return sums.map((sum) => unit(sum[0], sum[1], sum[2]));
}

/** Cuts pieces into shaded triangles. */
export function surfaceOf(
  pieces: readonly Piece[],
): Pick<Model, 'positions' | 'normals' | 'colours' | 'traits'> {
  const triangles = pieces.flatMap(({ faces }) => faces).reduce((sum, face) => sum + face.length - 2, 0);
  const [positions, normals, colours, traits] = [0, 1, 2, 3].map(() => new Float32Array(triangles * 9));
  let offset = 0;
  for (const piece of pieces) {
    const { points, faces, finish } = piece;
    const facets = faces.map((face) => normalOf(face, points));
    const curves = curveNormals(piece, facets);
    const neighbours = neighboursOf(piece, pieces);
    const lights = points.map((point, index) =>
      finish.glow ? 1 : lightAt(point, curves[index], piece, neighbours),
    );
    const colour = linearOf(finish.colour);
    const trait = [piece.bone, finish.team, finish.glow];
    const lean = piece.isSoft ? SOFTNESS : 0;

    const addVertex = (corner: number, facet: Point): void => {
      const curve = curves[corner];
      const normal = unit(facet[0] + curve[0] * lean, facet[1] + curve[1] * lean, facet[2] + curve[2] * lean);
      for (let axis = 0; axis < 3; axis++, offset++) {
        positions[offset] = points[corner][axis];
        normals[offset] = normal[axis];
        colours[offset] = colour[axis] * lights[corner];
        traits[offset] = trait[axis];
      }
    };
    faces.forEach((face, index) => {
      for (let corner = 2; corner < face.length; corner++) {
        addVertex(face[0], facets[index]);
        addVertex(face[corner - 1], facets[index]);
        addVertex(face[corner], facets[index]);
      }
    });
  }
  return { positions, normals, colours, traits };
}
