import {
  Color,
  DoubleSide,
  LinearMipmapNearestFilter,
  type Material,
  MeshLambertMaterial,
  MeshStandardMaterial,
  type Texture,
} from 'three';
import { patchMaterial } from 'tickwork/three';
import type { IndirectLight } from '../light/indirect.ts';
import type { Mirror } from '../light/mirror.ts';
import { FINISHES, type Finish } from './finishes.ts';
import type { Look } from './looks.ts';
import { type Maps, paintMaps } from './maps.ts';

/** A physically based material, and a plain one that software can afford. */
export interface Outfit {
  readonly full: Material;
  readonly plain: Material;
}

/** The same noise at a far larger scale hides that a texture repeats. */
const GRIME = {
  fragment: {
    color_fragment: 'diffuseColor.rgb *= 0.62 + 0.76 * texture(roughnessMap, vRoughnessMapUv * 0.137).r;',
  },
};
const FLOW_PER_MS = 0.00006;

/** Makes the materials of levels built in code. Textures are painted when first needed, and kept for the next level. */
export class Wardrobe {
  readonly #maps = new Map<Finish, Maps>();
  readonly #light: IndirectLight;
  readonly #mirror: Mirror;
  readonly #anisotropy: number;

  constructor(light: IndirectLight, mirror: Mirror, anisotropy: number) {
    this.#light = light;
    this.#mirror = mirror;
    this.#anisotropy = anisotropy;
  }

  /** The tint is left to the vertices, unless it glows. `stencils` cuts it to shape, by the second uv. */
  outfitOf({ finish, tint, glow }: Look, stencils?: Texture): Outfit {
    const { colour, normal, surface } = this.#mapsOf(finish);
    if (glow) {
      const shining = { color: 0, emissive: tint, emissiveIntensity: glow, emissiveMap: colour };
      const material = new MeshLambertMaterial(shining);
      return { full: material, plain: material };
    }
    const shared = {
      map: colour,
      vertexColors: true,
      shadowSide: DoubleSide,
      ...(stencils && {
        alphaMap: stencils,
        transparent: true,
        depthWrite: false,
        polygonOffset: true,
        polygonOffsetFactor: -1,
      }),
    };
    const detail = { normalMap: normal, roughnessMap: surface, metalnessMap: surface, metalness: 1 };
    const full = patchMaterial(new MeshStandardMaterial({ ...shared, ...detail }), GRIME);
    const coarse = Object.assign(colour.clone(), { minFilter: LinearMipmapNearestFilter });
    const plain = this.#light.plainScenery({ ...shared, map: coarse });
    this.#light.lightScenery(full);
    if (finish === 'polished') this.#mirror.showIn(full);
    return { full, plain };
  }

  /** The share of light that it bounces. */
  albedoOf({ finish, tint }: Look): Color {
    return new Color(tint).multiply(this.#mapsOf(finish).meanColour);
  }

  /** Molten metal runs. */
  animate(nowMs: number): void {
    const offset = (nowMs * FLOW_PER_MS) % 1;
    this.#maps.get('molten')?.colour.offset.set(offset, (4 * offset) % 1);
  }

  #mapsOf(finish: Finish): Maps {
    let maps = this.#maps.get(finish);
    if (!maps) {
      maps = paintMaps(FINISHES[finish]);
      maps.colour.anisotropy = maps.normal.anisotropy = this.#anisotropy;
      this.#maps.set(finish, maps);
    }
    return maps;
  }
}
