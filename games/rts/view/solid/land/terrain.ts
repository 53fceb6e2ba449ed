import { Color, MeshLambertMaterial, PlaneGeometry, type Texture } from 'three';
import { Instances, patchMaterial, placeVertices } from 'tickwork/three';
import type { Biome } from '../../../sim/map/terrain.ts';
import { LANDS } from '../../art/land.ts';
import { LEVEL_HEIGHT, SAMPLES_PER_TILE } from '../../stage/relief.ts';
import type { Stage } from '../../stage/stage.ts';
import { Layer } from '../layers.ts';
import { Ball, type Lens } from '../lens.ts';
import type { Quality } from '../quality.ts';
import type { Charts } from './charts.ts';
import { PAINT_GROUND, PLACE_GROUND } from './ground-shader.ts';

const CHUNK_TILES = 4;
const CHUNK_QUADS = CHUNK_TILES * SAMPLES_PER_TILE;

function materialOf(charts: Charts, biome: Biome, grain: Texture): MeshLambertMaterial {
  const palette = LANDS[biome];
  const colour = (srgb: number): Color => new Color(srgb);
  const uniforms = {
    grain: { value: grain },
    // The tundra's grass is snow.
    blades: { value: biome === 'tundra' ? 0.08 : 1 },
    grass: { value: palette.grass.map(colour) },
    dirt: { value: palette.dirt.map(colour) },
    sand: { value: palette.sand.map(colour) },
    rock: { value: [palette.strata[2], palette.strata[3]].map(colour) },
    shallows: { value: colour(palette.shallows) },
    deep: { value: colour(palette.water) },
    foam: { value: colour(palette.foam) },
  };
  const material = new MeshLambertMaterial({ color: palette.grass[0] });
  placeVertices(material, PLACE_GROUND, charts.uniforms);
  patchMaterial(material, charts.fog);
  return patchMaterial(material, { ...PAINT_GROUND, uniforms });
}

/** The ground in one draw call: a small flat grid, repeated over what is in view and raised by the height chart. */
export class Terrain extends Instances {
  private isPlain = false;
  private readonly ball = new Ball();

  constructor(charts: Charts, biome: Biome, grain: Texture) {
    const grid = new PlaneGeometry(CHUNK_TILES, CHUNK_TILES, CHUNK_QUADS, CHUNK_QUADS).rotateX(-Math.PI / 2);
    super(grid, materialOf(charts, biome, grain), ['chunk']);
    this.receiveShadow = true;
    this.renderOrder = Layer.terrain;
  }

  update({ camera, land, fog }: Stage, lens: Lens, { isPlain }: Quality): void {
    if (isPlain !== this.isPlain) {
      this.isPlain = isPlain;
      this.material.defines = { IS_PLAIN: isPlain };
      this.material.needsUpdate = true;
    }
    const { ball } = this;
    const firstOf = (edge: number): number =>
      (Math.max(0, Math.floor(edge / CHUNK_TILES)) + 0.5) * CHUNK_TILES;
    const right = Math.min(camera.right, land.side) + CHUNK_TILES / 2;
    const bottom = Math.min(camera.bottom, land.side) + CHUNK_TILES / 2;
    ball.radius = CHUNK_TILES * Math.SQRT1_2 + LEVEL_HEIGHT;
    this.reset();
    for (let y = firstOf(camera.top); y < bottom; y += CHUNK_TILES) {
      for (let x = firstOf(camera.left); x < right; x += CHUNK_TILES) {
        ball.x = x;
        ball.y =
          land.levels[Math.min(y, land.side - 1) * land.side + Math.min(x, land.side - 1)] * LEVEL_HEIGHT;
        ball.z = y;
        if (!lens.sees(ball) || (isPlain && !isAnyExplored(fog.light, land.side, x, y))) continue;
        const at = this.append();
        this.data[at] = x;
        this.data[at + 1] = y;
        this.data[at + 2] = land.side;
      }
    }
  }
}

function isAnyExplored(light: Uint8Array, side: number, centreX: number, centreY: number): boolean {
  const reach = CHUNK_TILES / 2 + 1;
  for (let y = Math.max(0, centreY - reach); y < Math.min(side, centreY + reach); y++)
    for (let x = Math.max(0, centreX - reach); x < Math.min(side, centreX + reach); x++)
      if (light[y * side + x] > 0) return true;
  return false;
}
