import {
  BufferGeometry,
  Camera,
  Float32BufferAttribute,
  HalfFloatType,
  type IUniform,
  Mesh,
  ShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';

const vertexShader = /* glsl */ `
varying vec2 at;
void main() {
  at = position.xy * 0.5 + 0.5;
  gl_Position = vec4(position, 1.0);
}`;

/** GLSL for a number from 0 to 1 that differs as much as it can from those of the pixels around it. */
export const DITHER = 'fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))))';

const camera = new Camera();

export const createBuffer = (): WebGLRenderTarget =>
  new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false });

/** Runs a fragment shader on every pixel of a target. Its `at` goes from 0 to 1. */
export class Pass<Uniforms extends Record<string, IUniform>> extends Mesh<BufferGeometry, ShaderMaterial> {
  readonly uniforms: Uniforms;

  constructor(glsl: string, uniforms: Uniforms) {
    const corners = new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3);
    super(
      new BufferGeometry().setAttribute('position', corners),
      new ShaderMaterial({
        vertexShader,
        fragmentShader: `varying vec2 at;\n${glsl}`,
        uniforms,
        depthTest: false,
      }),
    );
    this.uniforms = uniforms;
    this.frustumCulled = false;
  }

  /** With no target, it draws on the canvas. */
  draw(renderer: WebGLRenderer, target: WebGLRenderTarget | null): void {
    renderer.setRenderTarget(target);
    renderer.autoClear = false;
    renderer.render(this, camera);
    renderer.autoClear = true;
  }
}

/** GLSL for `soften(picture, pixels)`: the mean of four blended samples, each that many pixels from `at` both ways. */
export const SOFTEN = /* glsl */ `
vec3 soften(sampler2D picture, float pixels) {
  vec2 reach = pixels / vec2(textureSize(picture, 0)), across = vec2(reach.x, -reach.y);
  return 0.25 * (texture(picture, at + reach) + texture(picture, at - reach)
    + texture(picture, at + across) + texture(picture, at - across)).rgb;
}`;
