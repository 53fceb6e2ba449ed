import {
  Data3DTexture,
  DataUtils,
  HalfFloatType,
  LinearFilter,
  type Material,
  MathUtils,
  Mesh,
  type MeshBasicMaterialParameters,
  MeshLambertMaterial,
  MeshStandardMaterial,
  type Object3D,
  RedFormat,
  Vector3,
} from 'three';
import { patchMaterial } from 'tickwork/three';
import { bakeOpenAir } from './bake.ts';
import type { Sun } from './daylight.ts';
import { Grid } from './grid.ts';
import type { Occlusion } from './occlusion.ts';
import { plainMaterial } from './plain.ts';
import { PROBE_FLOATS, type Probes } from './probes.ts';

const DECLARE = /* glsl */ `
uniform mediump sampler3D probes, crowding;
uniform vec3 probeCorner, probeCount, crowdingCorner, crowdingSpan;
uniform float probeMetres;
uniform vec4 openAir[3];

// A column for each of red, green and blue, which are stacked along z in the texture.
mat3x4 probeAt(vec3 point) {
  vec3 cell = (point - probeCorner) / probeMetres;
  vec3 inside = clamp(cell, vec3(0.5), probeCount - 0.5);
  vec3 at = inside / probeCount / vec3(1.0, 1.0, 3.0), next = vec3(0.0, 0.0, 1.0 / 3.0);
  float outdoors = smoothstep(0.5, 2.0, distance(cell, inside));
  return mat3x4(
    mix(textureLod(probes, at, 0.0), openAir[0], outdoors),
    mix(textureLod(probes, at + next, 0.0), openAir[1], outdoors),
    mix(textureLod(probes, at + 2.0 * next, 0.0), openAir[2], outdoors));
}
vec3 lightFrom(mat3x4 probe, vec3 direction) {
  return max(vec4(direction, 1.0) * probe, vec4(0.0, 0.0, 0.0, 0.3) * probe);
}`;

/** `find` sets `probe` and `openness`, from `worldPoint` and `worldFacing`. */
const lightBy = (find: string): string => /* glsl */ `
vec3 worldPoint = cameraPosition + geometryPosition * mat3(viewMatrix);
vec3 worldFacing = nonPerturbedNormal * mat3(viewMatrix);
float openness = 1.0;
${find}
irradiance += openness * lightFrom(probe, geometryNormal * mat3(viewMatrix));
#ifdef STANDARD
  vec3 bounced = reflect(-geometryViewDir, geometryNormal) * mat3(viewMatrix);
  radiance += openness * RECIPROCAL_PI * lightFrom(probe, bounced * (1.6 - 0.6 * material.roughness));
#endif`;

const SCENERY = lightBy(/* glsl */ `
mat3x4 probe = probeAt(worldPoint + 0.5 * probeMetres * worldFacing);
#ifdef STANDARD
  vec3 near = (worldPoint + 0.55 * worldFacing - crowdingCorner) / crowdingSpan;
  if (near == saturate(near)) openness = 1.0 - 0.72 * smoothstep(0.06, 0.62, textureLod(crowding, near, 0.0).r);
#endif`);

/** However dark the place, an actor has this much light, and more on its outline. */
const ACTOR = lightBy(/* glsl */ `
mat3x4 probe = probeAt(worldPoint);
float outline = pow2(1.0 - saturate(dot(geometryNormal, geometryViewDir)));
float lack = max(0.0, 1.2 - probe[1].w);
for (int channel = 0; channel < 3; channel++) probe[channel] += lack * vec4(0.0, 0.4, 0.0, 1.0 + outline);`);

const NO_OCCLUSION: Occlusion = {
  grid: new Grid({ min: [0, 0, 0], max: [1, 1, 1] }, 1),
  crowding: new Uint8Array(1),
};

/** Gives baked light to materials. Until some is baked, and beyond its edges, they are lit as in the open air. */
export class IndirectLight {
  readonly #openAir = bakeOpenAir();
  readonly #sun: Sun;
  readonly #lit = new WeakSet<Material>();
  readonly #uniforms = {
    /** For plain materials: each probe's mean colour, and how far it leans upwards. */
    roughProbes: { value: new Data3DTexture() },
    probes: { value: new Data3DTexture() },
    probeCorner: { value: new Vector3() },
    probeCount: { value: new Vector3() },
    probeMetres: { value: 1 },
    openAir: { value: this.#openAir.values },
    crowding: { value: new Data3DTexture() },
    crowdingCorner: { value: new Vector3() },
    crowdingSpan: { value: new Vector3() },
  };

  constructor(sun: Sun) {
    this.#sun = sun;
    this.reset();
  }

  reset(): void {
    this.setProbes(this.#openAir);
    this.setOcclusion(NO_OCCLUSION);
  }

  lightScenery(material: Material): void {
    this.#light(material, SCENERY);
  }

  plainScenery(parameters: MeshBasicMaterialParameters): Material {
    return plainMaterial(parameters, this.#uniforms, this.#sun);
  }

  lightActor(material: Material): void {
    this.#light(material, ACTOR);
  }

  setProbes({ grid, values }: Probes): void {
    const { probes, roughProbes, probeCorner, probeCount, probeMetres } = this.#uniforms;
    const stacked = new Float32Array(values.length);
    const rough = new Float32Array(4 * grid.count);
    for (let cell = 0; cell < grid.count; cell++) {
      const first = cell * PROBE_FLOATS;
      for (let channel = 0; channel < 3; channel++) {
        for (let part = 0; part < 4; part++)
          stacked[4 * (channel * grid.count + cell) + part] = values[first + 4 * channel + part];
        rough[4 * cell + channel] = values[first + 4 * channel + 3];
      }
      const [, greenUpwards, , greenMean] = values.subarray(first + 4);
      rough[4 * cell + 3] = MathUtils.clamp(greenUpwards / (greenMean + 1e-3), -0.7, 0.7);
    }
    replace(probes, halfFloatTexture(stacked, grid));
    replace(roughProbes, halfFloatTexture(rough, grid));
    probeCorner.value.copy(grid.corner);
    probeCount.value.copy(grid.size);
    probeMetres.value = grid.cellMetres;
  }

  setOcclusion({ grid, crowding: bytes }: Occlusion): void {
    const { crowding, crowdingCorner, crowdingSpan } = this.#uniforms;
    const texture = new Data3DTexture(bytes, grid.size.x, grid.size.y, grid.size.z);
    texture.format = RedFormat;
    replace(crowding, texture);
    crowdingCorner.value.copy(grid.corner);
    crowdingSpan.value.copy(grid.size).multiplyScalar(grid.cellMetres);
  }

  #light(material: Material, glsl: string): void {
    if (this.#lit.has(material)) return;
    this.#lit.add(material);
    patchMaterial(material, {
      uniforms: this.#uniforms,
      fragment: { declare: DECLARE, lights_fragment_maps: glsl },
    });
  }
}

/** Four numbers a cell. Any further sets of them are stacked along z. */
function halfFloatTexture(values: Float32Array, { size }: Grid): Data3DTexture {
  const halves = new Uint16Array(values.length).map((_, at) => DataUtils.toHalfFloat(values[at]));
  const texture = new Data3DTexture(halves, size.x, size.y, values.length / (4 * size.x * size.y));
  return Object.assign(texture, { type: HalfFloatType });
}

function replace(uniform: { value: Data3DTexture }, texture: Data3DTexture): void {
  uniform.value.dispose();
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  uniform.value = texture;
}

/** Those that indirect light can be given to. */
export function litMaterialsIn(root: Object3D): (MeshStandardMaterial | MeshLambertMaterial)[] {
  const materials: Material[] = [];
  root.traverse((object) => {
    if (object instanceof Mesh) materials.push(...[object.material].flat());
  });
  return materials.filter((it) => it instanceof MeshStandardMaterial || it instanceof MeshLambertMaterial);
}
