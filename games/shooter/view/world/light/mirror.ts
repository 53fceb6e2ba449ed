import {
  HalfFloatType,
  LinearMipmapLinearFilter,
  type Material,
  type Object3D,
  PerspectiveCamera,
  type Texture,
  Vector2,
  WebGLRenderTarget,
} from 'three';
import { patchMaterial, type Viewport } from 'tickwork/three';

const REFLECT = /* glsl */ `
vec2 mirrored = gl_FragCoord.xy / screenPixels + 0.25 * (normal - nonPerturbedNormal).xy;
mirrored.y = 1.0 - mirrored.y;
// A floor smears what it reflects towards the eye, and the more so where it is scuffed.
vec3 seen = vec3(0.0);
for (float tap = -2.0; tap <= 2.0; tap++)
  seen += textureLod(reflection, mirrored + vec2(0.0, 0.03 * tap * material.roughness), 7.0 * material.roughness - 0.5).rgb;
radiance = seen / 5.0;`;

/** The scene as seen in the plane y = 0. */
export class Mirror {
  readonly #camera = new PerspectiveCamera();
  readonly #target = new WebGLRenderTarget(1, 1, {
    type: HalfFloatType,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
  });
  readonly #uniforms = {
    reflection: { value: null as Texture | null },
    screenPixels: { value: new Vector2(1, 1) },
  };

  /** For a standard material that lies in the plane. */
  showIn(material: Material): void {
    patchMaterial(material, {
      uniforms: this.#uniforms,
      fragment: {
        declare: 'uniform sampler2D reflection; uniform vec2 screenPixels;',
        lights_fragment_maps: REFLECT,
      },
    });
  }

  /** Seen from below, the floor itself faces away and is not drawn. */
  draw(viewport: Viewport, scene: Object3D, eye: PerspectiveCamera): void {
    const { width, height } = viewport.canvas;
    const camera = this.#camera;
    // Upright under the floor, it sees the reflection upside down, but no triangle is turned inside out.
    camera.position.set(eye.position.x, -eye.position.y, eye.position.z);
    camera.quaternion.set(-eye.quaternion.x, eye.quaternion.y, -eye.quaternion.z, eye.quaternion.w);
    camera.projectionMatrix.copy(eye.projectionMatrix);
    this.#target.setSize(Math.ceil(width / 2), Math.ceil(height / 2));
    // WebGL refuses a draw that could read the texture that it writes.
    this.#uniforms.reflection.value = null;
    viewport.renderer.setRenderTarget(this.#target);
    viewport.render(scene, camera);
    this.#uniforms.reflection.value = this.#target.texture;
    this.#uniforms.screenPixels.value.set(width, height);
  }
}
