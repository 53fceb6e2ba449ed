import {
  Box3,
  type Camera,
  Matrix4,
  type Texture,
  Vector3,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { SUNLIGHT, type Sun, TO_SUN } from '../light/daylight.ts';
import { createBuffer, DITHER, Pass } from './pass.ts';

const MARCH = /* glsl */ `
uniform sampler2D depths;
uniform highp sampler2DShadow shadows;
uniform mat4 screenToWorld, worldToShadow;
uniform vec3 eye, dustMin, dustMax, toSun, sunlight;
const float STEPS = 24.0, SCATTERED_PER_METRE = 0.0032;
void main() {
  vec4 surface = screenToWorld * vec4(vec3(at, texture(depths, at).r) * 2.0 - 1.0, 1.0);
  vec3 ray = surface.xyz / surface.w - eye, direction = normalize(ray);
  vec3 toMin = (dustMin - eye) / direction, toMax = (dustMax - eye) / direction;
  vec3 entries = min(toMin, toMax), exits = max(toMin, toMax);
  float from = max(max(entries.x, entries.y), max(entries.z, 0.0));
  float to = min(min(exits.x, exits.y), min(exits.z, length(ray)));
  float litMetres = 0.0;
  if (to > from) {
    vec3 first = (worldToShadow * vec4(eye + from * direction, 1.0)).xyz;
    vec3 last = (worldToShadow * vec4(eye + to * direction, 1.0)).xyz;
    for (float taken = ${DITHER}; taken < STEPS; taken++)
      litMetres += textureLod(shadows, mix(first, last, taken / STEPS), 0.0) * (to - from) / STEPS;
  }
  // Dust throws most of its light onwards.
  float onwards = 0.5 + 0.5 * dot(direction, toSun);
  gl_FragColor = vec4(sunlight * SCATTERED_PER_METRE * litMetres * (0.6 + 1.2 * onwards * onwards), 1.0);
}`;

/** Sunlight on the dust in a box, found by stepping each pixel's ray through the shadow map. */
export class Shafts {
  readonly dust = new Box3();
  readonly #buffer = createBuffer();
  readonly #pass = new Pass(MARCH, {
    depths: { value: null as Texture | null },
    shadows: { value: null as Texture | null },
    screenToWorld: { value: new Matrix4() },
    worldToShadow: { value: new Matrix4() },
    eye: { value: new Vector3() },
    dustMin: { value: this.dust.min },
    dustMax: { value: this.dust.max },
    toSun: { value: TO_SUN },
    sunlight: { value: SUNLIGHT },
  });

  draw(renderer: WebGLRenderer, picture: WebGLRenderTarget, camera: Camera, { shadow }: Sun): Texture {
    const { uniforms } = this.#pass;
    uniforms.depths.value = picture.depthTexture;
    uniforms.shadows.value = shadow.map?.depthTexture ?? null;
    uniforms.screenToWorld.value.multiplyMatrices(camera.matrixWorld, camera.projectionMatrixInverse);
    uniforms.worldToShadow.value.copy(shadow.matrix);
    uniforms.eye.value.copy(camera.position);
    this.#buffer.setSize(Math.ceil(picture.width / 2), Math.ceil(picture.height / 2));
    this.#pass.draw(renderer, this.#buffer);
    return this.#buffer.texture;
  }
}
