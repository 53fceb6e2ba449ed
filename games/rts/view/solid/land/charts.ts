import { DataTexture, DataUtils, HalfFloatType, LinearFilter, RedFormat, RGFormat } from 'three';
import type { Patch } from 'tickwork/three';
import { Ground } from '../../../sim/map/terrain.ts';
import { type Land, WATER_HEIGHT } from '../../stage/land.ts';
import { SAMPLES_PER_TILE, sampleGrid } from '../../stage/relief.ts';
import type { Stage } from '../../stage/stage.ts';
import { paintGround, paintShade } from './cover.ts';

/** What is seen of unexplored land, and beyond the map. */
export const DARK = 0x080b12;
const DARK_GLSL = `vec3(${[16, 8, 0].map((shift) => ((DARK >> shift) & 255) / 255)})`;

/** GLSL for a vertex shader with the charts' uniforms. */
export const SURFACE_AT = /* glsl */ `
uniform sampler2D heightChart;
vec2 reliefAt(vec2 point) {
  return textureLod(heightChart, (point * ${SAMPLES_PER_TILE}.0 + 0.5) / vec2(textureSize(heightChart, 0)), 0.0).rg;
}
float surfaceAt(vec2 point) {
  return max(reliefAt(point).r, ${WATER_HEIGHT});
}`;

function smooth(texture: DataTexture): DataTexture {
  texture.minFilter = LinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** At each of the land's samples: its height, and how much of it is bare rock. */
function reliefOf(land: Land): DataTexture {
  const rock = land.ground.map((ground) => (ground === Ground.cliff ? 1 : 0));
  const across = land.side * SAMPLES_PER_TILE + 1;
  const samples = new Uint16Array(2 * across * across);
  for (let row = 0, at = 0; row < across; row++) {
    for (let column = 0; column < across; column++) {
      const x = column / SAMPLES_PER_TILE;
      const y = row / SAMPLES_PER_TILE;
      samples[at++] = DataUtils.toHalfFloat(land.heightAt(x, y));
      samples[at++] = DataUtils.toHalfFloat(sampleGrid(rock, land.side, x - 0.5, y - 0.5));
    }
  }
  return new DataTexture(samples, across, across, RGFormat, HalfFloatType);
}

/** One map as textures: its heights and rock, its cover and its fog. Materials share its uniforms. */
export class Charts {
  readonly uniforms;
  private readonly cover: Uint8Array;
  private propsVersion = -1;
  private fogVersion = -1;

  constructor({ land, fog }: Stage) {
    const { side } = land;
    this.cover = new Uint8Array(side * side * 4);
    paintGround(land, this.cover);
    this.uniforms = {
      mapSide: { value: side },
      seconds: { value: 0 },
      heightChart: { value: smooth(reliefOf(land)) },
      coverChart: { value: smooth(new DataTexture(this.cover, side, side)) },
      fogChart: { value: smooth(new DataTexture(fog.light, side, side, RedFormat)) },
    };
  }

  update({ land, fog, timeMs }: Stage): void {
    const { seconds, coverChart, fogChart } = this.uniforms;
    seconds.value = timeMs / 1000;
    if (this.propsVersion !== land.propsVersion) {
      paintShade(land, this.cover);
      coverChart.value.needsUpdate = true;
    }
    if (this.fogVersion !== fog.version) {
      fogChart.value.image.data = fog.light;
      fogChart.value.needsUpdate = true;
    }
    this.propsVersion = land.propsVersion;
    this.fogVersion = fog.version;
  }

  /** Fog of war for a material whose vertices are placed. Remembered land turns cold and grey as well as dim. */
  get fog(): Patch {
    return {
      uniforms: this.uniforms,
      vertex: {
        declare: 'uniform sampler2D fogChart; uniform float mapSide; varying float vSight;',
        start: /* glsl */ `
          vec2 inland = smoothstep(-0.3, 2.5, min(placed.xz, mapSide - placed.xz));
          vSight = textureLod(fogChart, placed.xz / mapSide, 0.0).r * inland.x * inland.y;`,
      },
      fragment: {
        declare: 'varying float vSight;',
        // A trace of haze, without which the tone curve makes dark colours garish.
        opaque_fragment: 'gl_FragColor.rgb += vec3(0.022, 0.024, 0.026);',
        colorspace_fragment: /* glsl */ `
          vec3 faded = mix(gl_FragColor.rgb, dot(gl_FragColor.rgb, vec3(0.3, 0.55, 0.15)) * vec3(0.85, 0.97, 1.2), 0.35);
          vec3 recalled = mix(${DARK_GLSL}, faded * 0.66, smoothstep(0.0, 0.56, vSight));
          gl_FragColor.rgb = mix(recalled, gl_FragColor.rgb, smoothstep(0.46, 1.0, vSight));`,
      },
    };
  }
}
