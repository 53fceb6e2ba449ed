import { BufferGeometry, Color, Float32BufferAttribute, Matrix3, type Matrix4, Vector3 } from 'three';
import type { Look } from '../surfaces/looks.ts';

const corners = [new Vector3(), new Vector3(), new Vector3()];
const [normal, face, edge] = [new Vector3(), new Vector3(), new Vector3()];
const turn = new Matrix3();
const colour = new Color();

/** Triangles that one material draws in one call. Their uv is their place in the world, so neighbours line up. */
export class Batch {
  readonly look: Look;
  /** Left out at the lowest quality. */
  readonly isFine: boolean;
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];
  readonly #colours: number[] = [];
  readonly #uvs: number[] = [];
  /** Where each corner is on the sheet of stencils, if it is cut to shape. */
  readonly stencilUvs: number[] = [];

  constructor(look: Look, isFine: boolean) {
    this.isFine = isFine;
    this.look = look;
  }

  get isStencilled(): boolean {
    return this.stencilUvs.length > 0;
  }

  /** `shape` has normals and no index. */
  add(shape: BufferGeometry, place: Matrix4, tint: number): void {
    const { position, normal: normals } = shape.attributes;
    const order = place.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
    turn.getNormalMatrix(place);
    colour.set(tint);
    for (let first = 0; first < position.count; first += 3) {
      const [a, b, c] = corners;
      for (let at = 0; at < 3; at++)
        corners[at].fromBufferAttribute(position, first + order[at]).applyMatrix4(place);
      face.subVectors(b, a).cross(edge.subVectors(c, a)).normalize();
      // What is underground would only get in the way of the mirror's camera.
      if (Math.max(a.y, b.y, c.y) <= 0 && face.y < 0.5) continue;
      for (let at = 0; at < 3; at++)
        this.#addCorner(
          corners[at],
          normal.fromBufferAttribute(normals, first + order[at]).applyNormalMatrix(turn),
        );
    }
  }

  toGeometry(): BufferGeometry {
    const geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.#positions, 3))
      .setAttribute('normal', new Float32BufferAttribute(this.#normals, 3))
      .setAttribute('color', new Float32BufferAttribute(this.#colours, 3))
      .setAttribute('uv', new Float32BufferAttribute(this.#uvs, 2));
    if (this.isStencilled) geometry.setAttribute('uv1', new Float32BufferAttribute(this.stencilUvs, 2));
    return geometry;
  }

  #addCorner({ x, y, z }: Vector3, facing: Vector3): void {
    this.#positions.push(x, y, z);
    this.#normals.push(facing.x, facing.y, facing.z);
    this.#colours.push(colour.r, colour.g, colour.b);
    if (Math.abs(face.y) > 0.75) this.#uvs.push(x, z);
    else this.#uvs.push(Math.abs(face.x) > Math.abs(face.z) ? z : x, y);
  }
}
