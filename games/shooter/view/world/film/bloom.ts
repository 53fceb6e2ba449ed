import {
  AdditiveBlending,
  NoBlending,
  type Texture,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { createBuffer, Pass, SOFTEN } from './pass.ts';

const HALVINGS = 6;
/** Only light beyond this radiance spreads, so that walls stay crisp. */
const THRESHOLD = 0.9;

const SPREAD = /* glsl */ `
uniform sampler2D picture;
uniform float threshold;
${SOFTEN}
void main() {
  // The limit keeps one glinting pixel from flashing across the screen.
  vec3 light = clamp(soften(picture, 1.0), 0.0, 16.0);
  float brightest = max(light.r, max(light.g, light.b));
  gl_FragColor = vec4(light * max(0.0, brightest - threshold) / max(brightest, 1e-4), 1.0);
}`;

/** Halves a picture again and again, then adds each size to the next larger. */
export class Bloom {
  readonly #buffers = Array.from({ length: HALVINGS }, createBuffer);
  readonly #pass = new Pass(SPREAD, { picture: { value: null as Texture | null }, threshold: { value: 0 } });

  draw(renderer: WebGLRenderer, picture: WebGLRenderTarget): Texture {
    const chain = [picture, ...this.#buffers];
    const { uniforms, material } = this.#pass;
    material.blending = NoBlending;
    for (let at = 1; at <= HALVINGS; at++) {
      chain[at].setSize(Math.ceil(chain[at - 1].width / 2), Math.ceil(chain[at - 1].height / 2));
      uniforms.picture.value = chain[at - 1].texture;
      uniforms.threshold.value = at === 1 ? THRESHOLD : 0;
      this.#pass.draw(renderer, chain[at]);
    }
    material.blending = AdditiveBlending;
    for (let at = HALVINGS; at > 1; at--) {
      uniforms.picture.value = chain[at].texture;
      this.#pass.draw(renderer, chain[at - 1]);
    }
    return chain[1].texture;
  }
}
