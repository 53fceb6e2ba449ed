import {
  BackSide,
  Color,
  type DataTexture,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { smoothTexture } from '../surfaces/maps.ts';
import { clouds } from '../surfaces/noise.ts';
import { HORIZON, SUNLIGHT, skyColour, TO_SUN } from './daylight.ts';

const RADIUS_METRES = 500;
const [WIDTH, HEIGHT] = [768, 192];
/** From the zenith to a little below the horizon. */
const ARC = 0.52 * Math.PI;
/** The radiance of a white texel. */
const BRIGHTEST = 1.6;
const CLOUD = new Color(1.5, 1.44, 1.34);
const CLOUD_SHADE = new Color(0.62, 0.66, 0.76);

/** A dome of clouds with the sun in it. Keep it on the camera. */
export function createSky(): Mesh {
  const white = new Color().setScalar(BRIGHTEST);
  const sky = new Mesh(
    new SphereGeometry(RADIUS_METRES, 32, 16, 0, 2 * Math.PI, 0, ARC),
    new MeshBasicMaterial({ map: paintSky(), color: white, side: BackSide, fog: false, depthWrite: false }),
  );
  const disc = new Mesh(
    new SphereGeometry(RADIUS_METRES / 50, 16, 8),
    new MeshBasicMaterial({ color: SUNLIGHT.clone().multiplyScalar(6), fog: false }),
  );
  disc.position.copy(TO_SUN).multiplyScalar(0.95 * RADIUS_METRES);
  // Last of all that is opaque, so that only what shows of it is shaded.
  sky.renderOrder = 2;
  return sky.add(disc);
}

function paintSky(): DataTexture {
  const bytes = new Uint8ClampedArray(4 * WIDTH * HEIGHT).fill(255);
  const direction = new Vector3();
  const colour = new Color();
  const cloud = new Color();
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const fromZenith = ARC * (1 - Math.floor(at / WIDTH) / HEIGHT);
    direction.setFromSphericalCoords(1, fromZenith, 2 * Math.PI * ((at % WIDTH) / WIDTH - 0.25));
    const height = Math.max(0, direction.y);
    // Clouds lie in a flat layer, so they crowd towards the horizon.
    const u = (0.22 * direction.x) / (height + 0.18);
    const v = (0.22 * direction.z) / (height + 0.18);
    const density = clouds(u, v);
    const towardsSun = clouds(u + 0.012 * TO_SUN.x, v + 0.012 * TO_SUN.z);
    cloud.lerpColors(CLOUD, CLOUD_SHADE, MathUtils.smoothstep(towardsSun, 0.52, 0.85));
    skyColour(height, colour)
      .lerp(cloud, MathUtils.smoothstep(density, 0.47, 0.66))
      .lerp(HORIZON, 1 - MathUtils.smoothstep(height, 0, 0.2))
      .lerp(CLOUD, Math.max(0, direction.dot(TO_SUN)) ** 24)
      .multiplyScalar(1 / BRIGHTEST)
      .convertLinearToSRGB();
    bytes[4 * at] = 255 * colour.r;
    bytes[4 * at + 1] = 255 * colour.g;
    bytes[4 * at + 2] = 255 * colour.b;
  }
  return Object.assign(smoothTexture(bytes, WIDTH, HEIGHT), { colorSpace: SRGBColorSpace });
}
