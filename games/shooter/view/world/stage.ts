import { Box3, Group, Mesh, Vector3 } from 'three';
import type { Level } from '../../sim/levels/level.ts';
import { dress } from './dressing/dress.ts';
import { paintStencils } from './dressing/stencils.ts';
import type { Lighting } from './light/bake.ts';
import { SCENERY_LAYER } from './light/daylight.ts';
import { type IndirectLight, litMaterialsIn } from './light/indirect.ts';
import { lookOf } from './surfaces/looks.ts';
import type { Outfit, Wardrobe } from './surfaces/wardrobe.ts';

/** A level blocked out in plain white would have no shape in this sun. */
const MAX_BARE_ALBEDO = 0.4;

/** All that is drawn of a level. */
export class Stage extends Group {
  readonly bounds = new Box3(new Vector3(), new Vector3());
  /** Where sunlight shows in the air. */
  readonly dust = new Box3(new Vector3(), new Vector3());
  hasMirror = false;
  /** Only a level built in code has its light baked. */
  lighting: Lighting | undefined;
  readonly #fineDetail = new Group();
  readonly #outfits = new Map<Mesh, Outfit>();

  /** One mesh for each finish. */
  build(level: Level, wardrobe: Wardrobe): this {
    const kit = dress(level);
    for (const batch of kit.batches.values()) {
      const { look, isStencilled } = batch;
      const outfit = wardrobe.outfitOf(look, isStencilled ? paintStencils(kit.stencils) : undefined);
      const mesh = new Mesh(batch.toGeometry(), outfit.full);
      this.#outfits.set(mesh, outfit);
      (batch.isFine ? this.#fineDetail : this).add(asScenery(mesh));
      mesh.castShadow = !isStencilled;
      // Floors are mostly behind other things, and the depth test saves shading those parts.
      if (look.finish === 'polished' || look.finish === 'asphalt') mesh.renderOrder = 1;
      if (isStencilled) mesh.renderOrder = -1;
      this.hasMirror ||= look.finish === 'polished';
    }
    const albedos = level.solids.flatMap((solid) =>
      Array(solid.triangles.length / 9).fill(wardrobe.albedoOf(lookOf(solid))),
    );
    this.lighting = { mesh: level.mesh, albedos, lamps: kit.lamps };
    this.dust.copy(kit.dust);
    return this.add(this.#fineDetail).#enclose(level);
  }

  /** A baked level keeps its own materials. */
  async load(level: Level, url: string, light: IndirectLight): Promise<this> {
    const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
    const { scene } = await new GLTFLoader().loadAsync(url);
    scene.traverse((object) => {
      if (object instanceof Mesh) asScenery(object);
    });
    for (const material of new Set(litMaterialsIn(scene))) {
      light.lightScenery(material);
      const { color, map } = material;
      if (!map) color.multiplyScalar(Math.min(1, MAX_BARE_ALBEDO / Math.max(color.r, color.g, color.b)));
    }
    return this.add(scene).#enclose(level);
  }

  dress(isPlain: boolean): void {
    this.#fineDetail.visible = !isPlain;
    for (const [mesh, { plain, full }] of this.#outfits) mesh.material = isPlain ? plain : full;
  }

  /** The materials that no mesh wears just now would otherwise be missed. */
  override dispose(): void {
    for (const { plain, full } of this.#outfits.values())
      for (const material of [plain, full]) material.dispose();
    super.dispose();
  }

  #enclose({ mesh }: Level): this {
    this.bounds.min.fromArray(mesh.min);
    this.bounds.max.fromArray(mesh.max);
    return this;
  }
}

function asScenery(mesh: Mesh): Mesh {
  mesh.castShadow = mesh.receiveShadow = true;
  mesh.layers.enable(SCENERY_LAYER);
  return mesh;
}
