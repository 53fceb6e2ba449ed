import {
  type Camera,
  DepthTexture,
  HalfFloatType,
  type Object3D,
  type Texture,
  WebGLRenderTarget,
} from 'three';
import type { Viewport } from 'tickwork/three';
import type { Sun } from '../light/daylight.ts';
import { Bloom } from './bloom.ts';
import { DITHER, Pass, SOFTEN } from './pass.ts';
import { Shafts } from './shafts.ts';

const DEVELOP = /* glsl */ `
uniform sampler2D picture, bloom, shafts;
${SOFTEN}
void main() {
  vec3 light = texture(picture, at).rgb + 0.07 * texture(bloom, at).rgb + soften(shafts, 1.0);
  gl_FragColor = vec4(light * (1.0 - 0.45 * dot(at - 0.5, at - 0.5)), 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  gl_FragColor.rgb += (${DITHER} - 0.5) / 255.0;
}`;

/** Draws a scene in high dynamic range with multisampling, adds shafts and bloom, and maps it to the canvas's tones. */
export class Film {
  readonly shafts = new Shafts();
  readonly #bloom = new Bloom();
  readonly #picture = new WebGLRenderTarget(1, 1, {
    type: HalfFloatType,
    depthTexture: new DepthTexture(1, 1),
  });
  readonly #develop = new Pass(DEVELOP, {
    picture: { value: this.#picture.texture },
    bloom: { value: null as Texture | null },
    shafts: { value: null as Texture | null },
  });

  set samples(count: number) {
    this.#picture.samples = count;
    this.#picture.dispose();
  }

  draw(viewport: Viewport, scene: Object3D, camera: Camera, sun: Sun): void {
    const { renderer, canvas } = viewport;
    const { bloom, shafts } = this.#develop.uniforms;
    this.#picture.setSize(canvas.width, canvas.height);
    renderer.setRenderTarget(this.#picture);
    viewport.render(scene, camera);
    shafts.value = this.shafts.draw(renderer, this.#picture, camera, sun);
    bloom.value = this.#bloom.draw(renderer, this.#picture);
    this.#develop.draw(renderer, null);
  }
}
