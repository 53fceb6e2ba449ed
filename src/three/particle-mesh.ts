import {
  CustomBlending,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  OneFactor,
  PlaneGeometry,
  RedFormat,
  ShaderMaterial,
} from 'three';
import { type Particles, paintParticleSheet } from '../client/particles/index.ts';
import { UNPACK_COLOUR } from './colour.ts';
import { Instances } from './instances.ts';

const vertexShader = /* glsl */ `
attribute vec4 centre, look;
uniform float cellsAcross;
varying vec2 vCell;
varying vec4 vColour;
varying float vOpacity;
${UNPACK_COLOUR}
void main() {
  float shape = floor(look.w / 2.0), isAdditive = mod(look.w, 2.0);
  vCell = (vec2(mod(shape, cellsAcross), floor(shape / cellsAcross)) + vec2(uv.x, 1.0 - uv.y)) / cellsAcross;
  vColour = vec4(srgbOf(look.x), 1.0 - isAdditive);
  vOpacity = look.y;
  vec4 point = modelViewMatrix * vec4(centre.xyz, 1.0);
  point.xy += mat2(cos(look.z), -sin(look.z), sin(look.z), cos(look.z)) * position.xy * centre.w;
  // Brought forward along the line of sight, so that the ground does not cut it in half.
  point.xyz *= max(0.5, 1.0 - 0.6 * centre.w / length(point.xyz));
  gl_Position = projectionMatrix * point;
}`;

const fragmentShader = /* glsl */ `
uniform sampler2D sheet;
varying vec2 vCell;
varying vec4 vColour;
varying float vOpacity;
void main() {
  // Opacity is multiplied in, so a particle with none left only adds light, and one pass draws both sorts.
  gl_FragColor = linearToOutputTexel(sRGBTransferEOTF(vColour)) * vOpacity * texture(sheet, vCell).r;
}`;

function particleMaterial(): ShaderMaterial {
  const { opacities, sidePixels, cellsAcross } = paintParticleSheet();
  const sheet = new DataTexture(opacities, sidePixels, sidePixels, RedFormat);
  sheet.magFilter = LinearFilter;
  sheet.minFilter = LinearMipmapLinearFilter;
  sheet.generateMipmaps = true;
  sheet.needsUpdate = true;
  return new ShaderMaterial({
    uniforms: { sheet: { value: sheet }, cellsAcross: { value: cellsAcross } },
    vertexShader,
    fragmentShader,
    blending: CustomBlending,
    blendSrc: OneFactor,
    transparent: true,
    depthWrite: false,
  });
}

/** Draws a pool of `Particles` in one call, unlit. The pool's `y` is three's z. */
export class ParticleMesh extends Instances {
  constructor() {
    super(new PlaneGeometry(), particleMaterial(), ['centre', 'look']);
  }

  update(particles: Particles): void {
    this.reset();
    for (let it = 0; it < particles.count; it++) {
      const at = this.append();
      const { data } = this;
      data[at] = particles.x[it];
      data[at + 1] = particles.height[it];
      data[at + 2] = particles.y[it];
      data[at + 3] = particles.size[it];
      data[at + 4] = particles.colour[it];
      data[at + 5] = particles.opacity[it];
      data[at + 6] = particles.angle[it];
      data[at + 7] = 2 * particles.shape[it] + particles.isAdditive[it];
    }
  }
}
