import { Box3, Color, DirectionalLight, MathUtils, Vector3 } from 'three';

/** High in the south, where it dazzles neither team. */
export const TO_SUN = new Vector3(0.3, 0.76, 0.56).normalize();
/** The irradiance of a surface that faces it. */
export const SUNLIGHT = new Color(1, 0.87, 0.69).multiplyScalar(4.5);
export const HORIZON = new Color(0.66, 0.72, 0.78);
const ZENITH = new Color(0.13, 0.3, 0.72);
const GROUND = new Color(0.24, 0.21, 0.17);

/** The radiance of a clear sky, by the y of a unit direction. */
export function skyColour(height: number, out: Color): Color {
  if (height < 0) return out.lerpColors(HORIZON, GROUND, MathUtils.smoothstep(-height, 0, 0.15));
  return out.lerpColors(ZENITH, HORIZON, (1 - height) ** 3);
}

/** Scenery is on this layer as well as the first. */
export const SCENERY_LAYER = 1;

export class Sun extends DirectionalLight {
  constructor() {
    super(SUNLIGHT, 1);
    this.castShadow = true;
    this.position.copy(TO_SUN);
    this.shadow.bias = -0.0004;
    this.shadow.normalBias = 0.05;
  }

  /** One shadow map covers the level, so that its edges never crawl. */
  cover(bounds: Box3): void {
    const { camera } = this.shadow;
    camera.position.copy(this.position);
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    const { min, max } = new Box3().copy(bounds).expandByScalar(1).applyMatrix4(camera.matrixWorldInverse);
    Object.assign(camera, {
      left: min.x,
      right: max.x,
      bottom: min.y,
      top: max.y,
      near: -max.z,
      far: -min.z,
    });
    camera.updateProjectionMatrix();
  }
}
