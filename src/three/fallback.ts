import { type Material, Mesh, type Object3D, type WebGLRenderer } from 'three';
import { Instances } from './instances.ts';
import { plainLike, standInsOf } from './patch.ts';

/** Takes materials whose programs have failed out of a scene. */
export class Fallbacks {
  readonly #renderer: WebGLRenderer;
  readonly #failed = new WeakSet<WebGLProgram>();
  readonly #replacements = new WeakMap<Material, Material>();
  #hasFailures = false;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  condemn(program: WebGLProgram): void {
    this.#failed.add(program);
    this.#hasFailures = true;
  }

  /** Whether it changed anything. It looks on every frame after a failure, since newcomers may share that program. */
  repair(scene: Object3D): boolean {
    if (!this.#hasFailures) return false;
    let hasChanged = false;
    scene.traverseVisible((object) => {
      if (object instanceof Mesh && this.#repairMesh(object)) hasChanged = true;
    });
    return hasChanged;
  }

  #repairMesh(mesh: Mesh): boolean {
    const hasBadShadow =
      mesh.castShadow && [mesh.customDepthMaterial, mesh.customDistanceMaterial].some(this.#isBad);
    if (hasBadShadow) mesh.castShadow = false;
    if (![mesh.material].flat().some(this.#isBad)) return hasBadShadow;
    const sound = (material: Material): Material =>
      this.#isBad(material) ? this.#replace(material, mesh) : material;
    mesh.material = Array.isArray(mesh.material) ? mesh.material.map(sound) : sound(mesh.material);
    return true;
  }

  readonly #isBad = (material: Material | undefined): boolean => {
    if (!material?.visible) return false;
    const { currentProgram } = this.#renderer.properties.get(material) as {
      currentProgram?: { program: WebGLProgram };
    };
    return currentProgram !== undefined && this.#failed.has(currentProgram.program);
  };

  #replace(material: Material, mesh: Mesh): Material {
    const known = this.#replacements.get(material);
    if (known) return known;
    const placed = standInsOf.get(material)?.plain;
    const plain = placed ?? plainLike(material);
    // Only the failed shader knew where these instances go, and a plain material that fails has nothing plainer.
    plain.visible = placed !== undefined || !(mesh instanceof Instances || material.userData.isFallback);
    plain.userData.isFallback = true;
    // The scene no longer holds the failed material, so it is freed with its replacement.
    const freeFailed = (): void => {
      plain.removeEventListener('dispose', freeFailed);
      material.dispose();
    };
    plain.addEventListener('dispose', freeFailed);
    this.#replacements.set(material, plain);
    return plain;
  }
}
