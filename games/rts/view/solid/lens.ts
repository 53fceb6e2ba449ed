import { Frustum, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { TOP_LEVEL } from '../../sim/map/terrain.ts';
import type { Camera } from '../stage/camera.ts';
import { type Land, LEVEL_HEIGHT, WATER_HEIGHT } from '../stage/land.ts';
import type { Point } from '../stage/renderer.ts';

const PITCH = (55 * Math.PI) / 180;
const FIELD_DEGREES = 32;
const DISTANCE_PER_SPAN = 0.5 / Math.tan((FIELD_DEGREES * Math.PI) / 360);
/** No ground is higher. */
const CEILING = (TOP_LEVEL + 1.5) * LEVEL_HEIGHT;
const MARCH_TILES = 0.2;

/** Keep one and fill it in: numbers passed one by one would be boxed, thousands of times a frame. */
export class Ball {
  x = 0;
  y = 0;
  z = 0;
  radius = 0;
}

/** The stage's camera in perspective. The map's y is three's z. */
export class Lens {
  readonly camera = new PerspectiveCamera(FIELD_DEGREES);
  /** The canvas, in CSS pixels. */
  width = 1;
  height = 1;
  private readonly frustum = new Frustum();
  private readonly toClip = new Matrix4();
  private readonly point = new Vector3();
  private span = 0;

  constructor() {
    this.camera.rotation.x = -PITCH;
  }

  /** It costs next to nothing when nothing has moved. */
  follow({ x, y, height, spanTiles }: Camera, canvas: { width: number; height: number }): void {
    const { camera } = this;
    const distance = spanTiles * DISTANCE_PER_SPAN;
    this.point.set(x, height + distance * Math.sin(PITCH), y + distance * Math.cos(PITCH));
    const isSameSize =
      canvas.width === this.width && canvas.height === this.height && spanTiles === this.span;
    if (isSameSize && this.point.equals(camera.position)) return;
    this.width = canvas.width;
    this.height = canvas.height;
    this.span = spanTiles;
    camera.position.copy(this.point);
    camera.aspect = canvas.width / canvas.height;
    camera.near = distance * 0.1;
    camera.far = distance * 2 + 2 * CEILING;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.frustum.setFromProjectionMatrix(this.toClip);
  }

  /** Whether any of a ball is within the four sides of the view. */
  sees(ball: Ball): boolean {
    for (let side = 0; side < 4; side++) {
      const { normal, constant } = this.frustum.planes[side];
      if (normal.x * ball.x + normal.y * ball.y + normal.z * ball.z + constant < -ball.radius) return false;
    }
    return true;
  }

  project(x: number, y: number, height: number, out: Point): void {
    const point = this.point.set(x, height, y).applyMatrix4(this.toClip);
    out.x = ((1 + point.x) / 2) * this.width;
    out.y = ((1 - point.y) / 2) * this.height;
  }

  /** Where the ray through a point of the screen, from -1 to 1 with y up, comes down to a height. */
  levelAt(screenX: number, screenY: number, height: number, out: Vector3): Vector3 {
    const { position } = this.camera;
    out.set(screenX, screenY, 0).unproject(this.camera).sub(position);
    // A drag can leave the window, and aim above the horizon.
    out.y = Math.min(out.y, -0.05 * out.length());
    return out.multiplyScalar((height - position.y) / out.y).add(position);
  }

  /** Follows the ray down to the first ground that it meets, so a cliff hides what is behind it. */
  groundAt(land: Land, canvasX: number, canvasY: number, out: Point): void {
    const { position } = this.camera;
    const end = this.levelAt((2 * canvasX) / this.width - 1, 1 - (2 * canvasY) / this.height, 0, this.point);
    const runX = (position.x - end.x) / position.y;
    const runY = (position.z - end.z) / position.y;
    let height = CEILING;
    let clearance = Infinity;
    for (; land.side > 0; height -= MARCH_TILES) {
      const gap = height - land.surfaceAt(end.x + runX * height, end.z + runY * height);
      if (gap <= 0 || height < WATER_HEIGHT) {
        height += (MARCH_TILES * gap) / (gap - clearance);
        break;
      }
      clearance = gap;
    }
    out.x = end.x + runX * height;
    out.y = end.z + runY * height;
  }
}
