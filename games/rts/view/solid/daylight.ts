import { Box3, DirectionalLight, Group, HemisphereLight, Quaternion, Vector3 } from 'three';
import type { LandColours } from '../art/land.ts';
import type { Lens } from './lens.ts';

/** From the south-west, so that it lights the faces that the camera sees. */
const TO_SUN = new Vector3(-0.6, 0.78, 0.3).normalize();
const SUN_STRENGTH = 2.9;
const SKY_STRENGTH = 1.7;
/** How far below and above the camera's own ground something may take a shadow. */
const SHADED_HEIGHTS = [-2.5, 3];
const REACH_TILES = 25;
const SOFTNESS_TILES = 0.06;

/** The sun and the sky, with a shadow map that covers just what is in view. */
export class Daylight extends Group {
  private readonly sun: DirectionalLight;
  private readonly fromSunSpace = new Quaternion();
  private readonly toSunSpace = new Quaternion();
  private readonly bounds = new Box3();
  private readonly point = new Vector3();

  constructor({ sun, sky, dirt }: LandColours) {
    super();
    this.sun = new DirectionalLight(sun, SUN_STRENGTH);
    const { camera } = this.sun.shadow;
    camera.position.copy(TO_SUN);
    camera.lookAt(0, 0, 0);
    this.fromSunSpace.copy(camera.quaternion);
    this.toSunSpace.copy(camera.quaternion).invert();
    this.add(this.sun, this.sun.target, new HemisphereLight(sky, dirt[1], SKY_STRENGTH));
  }

  fit(lens: Lens, groundHeight: number, shadowPixels: number): void {
    const { sun, bounds, point } = this;
    bounds.makeEmpty();
    for (let x = -1; x <= 1; x += 2)
      for (let y = -1; y <= 1; y += 2)
        for (let level = 0; level < SHADED_HEIGHTS.length; level++)
          bounds.expandByPoint(
            lens.levelAt(x, y, groundHeight + SHADED_HEIGHTS[level], point).applyQuaternion(this.toSunSpace),
          );

    sun.castShadow = shadowPixels > 0;
    bounds.getCenter(sun.target.position);
    if (sun.castShadow) this.fitShadow(shadowPixels);
    sun.target.position.applyQuaternion(this.fromSunSpace);
    sun.position.copy(sun.target.position).add(TO_SUN);
  }

  /** Its size changes in steps, and it moves by whole texels, so that edges do not crawl as the view scrolls. */
  private fitShadow(pixels: number): void {
    const { shadow, target } = this.sun;
    const { camera } = shadow;
    const size = this.bounds.getSize(this.point).multiplyScalar(0.5).ceil();
    const texelX = (2 * size.x) / pixels;
    const texelY = (2 * size.y) / pixels;
    target.position.x = Math.round(target.position.x / texelX) * texelX;
    target.position.y = Math.round(target.position.y / texelY) * texelY;
    camera.left = -size.x;
    camera.right = size.x;
    camera.bottom = -size.y;
    camera.top = size.y;
    camera.near = -size.z - REACH_TILES;
    camera.far = size.z + 2;
    camera.updateProjectionMatrix();
    shadow.mapSize.setScalar(pixels);
    shadow.radius = Math.max(1, SOFTNESS_TILES / texelX);
    shadow.normalBias = texelX;
  }
}
