import { type Material, type Mesh, type Object3D, type ShaderMaterial, Texture } from 'three';
import { patchedUniformsOf } from './patch.ts';

/** Takes an object out of its scene, and frees the geometry, materials, textures and shadow maps of all that is in it. */
export function disposeTree(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    const { geometry, material = [] } = object as Partial<Mesh>;
    geometry?.dispose();
    for (const it of [material].flat()) disposeMaterial(it);
    object.dispose();
  });
}

function disposeMaterial(material: Material): void {
  const { uniforms: own = {} } = material as Partial<ShaderMaterial>;
  const uniforms = [...Object.values(own), ...patchedUniformsOf(material)];
  for (const value of [...Object.values(material), ...uniforms.map((uniform) => uniform.value)])
    if (value instanceof Texture) value.dispose();
  material.dispose();
}
