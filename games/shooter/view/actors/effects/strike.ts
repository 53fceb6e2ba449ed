import { Vector3 } from 'three';
import type { TriangleMesh } from 'tickwork/collide';

/** Where a ray met the level. */
export class Strike {
  readonly point = new Vector3();
  readonly normal = new Vector3();
  readonly hit = { normalX: 0, normalY: 0, normalZ: 0, triangle: 0 };
  metres = 0;

  /** If it meets nothing, it returns false, and `point` and `metres` are those of the ray's end. */
  cast(mesh: TriangleMesh, from: Vector3, direction: Vector3, maxMetres: number): boolean {
    const { hit } = this;
    const metres = mesh.raycast(
      from.x,
      from.y,
      from.z,
      direction.x,
      direction.y,
      direction.z,
      maxMetres,
      hit,
    );
    this.metres = Math.min(metres, maxMetres);
    this.point.copy(from).addScaledVector(direction, this.metres);
    this.normal.set(hit.normalX, hit.normalY, hit.normalZ);
    return metres !== Infinity;
  }
}
