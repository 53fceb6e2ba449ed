import {
  Color,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  SRGBColorSpace,
} from 'three';
import type { Pattern, Texel } from './finishes.ts';
import { clouds } from './noise.ts';

export interface Maps {
  readonly colour: DataTexture;
  readonly normal: DataTexture;
  /** Roughness is green and metalness blue, as three reads them. Red is a cloudy noise, for grime. */
  readonly surface: DataTexture;
  /** Linear, for the light that it bounces. */
  readonly meanColour: Color;
}

/** The textures of a pattern, for geometry whose uv is in metres. */
export function paintMaps({ metres, pixels, paint }: Pattern): Maps {
  const count = pixels * pixels;
  const colours = new Uint8ClampedArray(4 * count);
  const surfaces = new Uint8ClampedArray(4 * count);
  const heightsMm = new Float32Array(count);
  const texel: Texel = { red: 1, green: 1, blue: 1, opacity: 1, roughness: 1, metalness: 0, heightMm: 0 };
  const sum = new Color(0, 0, 0);
  for (let at = 0; at < count; at++) {
    const u = ((at % pixels) + 0.5) / pixels;
    const v = (Math.floor(at / pixels) + 0.5) / pixels;
    paint(texel, u, v);
    colours[4 * at] = 255 * texel.red;
    colours[4 * at + 1] = 255 * texel.green;
    colours[4 * at + 2] = 255 * texel.blue;
    colours[4 * at + 3] = 255 * texel.opacity;
    surfaces[4 * at] = 255 * clouds(u, v);
    surfaces[4 * at + 1] = 255 * texel.roughness;
    surfaces[4 * at + 2] = 255 * texel.metalness;
    heightsMm[at] = texel.heightMm;
    sum.r += texel.red;
    sum.g += texel.green;
    sum.b += texel.blue;
  }
  const tile = (bytes: Uint8ClampedArray): DataTexture => {
    const texture = smoothTexture(bytes, pixels, pixels);
    texture.wrapS = texture.wrapT = RepeatWrapping;
    texture.repeat.setScalar(1 / metres);
    return texture;
  };
  return {
    colour: Object.assign(tile(colours), { colorSpace: SRGBColorSpace }),
    normal: tile(normalsOf(heightsMm, pixels, (1000 * metres) / pixels)),
    surface: tile(surfaces),
    meanColour: sum.multiplyScalar(1 / count).convertSRGBToLinear(),
  };
}

export function smoothTexture(bytes: Uint8ClampedArray, width: number, height: number): DataTexture {
  const texture = new DataTexture(new Uint8Array(bytes.buffer), width, height);
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

/** `pixels` is a power of two. */
function normalsOf(heightsMm: Float32Array, pixels: number, pixelMm: number): Uint8ClampedArray {
  const normals = new Uint8ClampedArray(4 * heightsMm.length);
  const last = heightsMm.length - 1;
  for (let at = 0; at <= last; at++) {
    const row = at - (at % pixels);
    const x = heightsMm[row + ((at - 1) & (pixels - 1))] - heightsMm[row + ((at + 1) & (pixels - 1))];
    const y = heightsMm[(at - pixels) & last] - heightsMm[(at + pixels) & last];
    const z = 2 * pixelMm;
    const scale = 127.5 / Math.sqrt(x * x + y * y + z * z);
    normals[4 * at] = 127.5 + x * scale;
    normals[4 * at + 1] = 127.5 + y * scale;
    normals[4 * at + 2] = 127.5 + z * scale;
  }
  return normals;
}
