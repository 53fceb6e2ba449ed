import type { Biome } from '../../sim/map/terrain.ts';
import type { Model } from '../art/model.ts';

export const LEVEL_HEIGHT = 1.2;
/** The surface of all water. Shallows lie a little under it, and deep water well under. */
export const WATER_HEIGHT = -0.15;

/** A model that stands still on the land. */
export interface Prop {
  readonly model: Model;
  readonly x: number;
  readonly y: number;
  readonly height: number;
  readonly facing: number;
  readonly scale: number;
}

/** The map as it is drawn. The tile at x, y is at `y * side + x` in each array. */
export class Land {
  /** Changes when the map does, as in a rematch or a load: build all again. Zero until there is one. */
  version = 0;
  side = 0;
  biome: Biome = 'meadow';
  seed = 0;
  /** One of `Ground`. */
  ground = new Uint8Array(0);
  levels = new Uint8Array(0);
  /** Changes when `trees` does, and with it `props`. */
  propsVersion = 0;
  /** 1 where a tree stood when the tile was last seen. */
  trees = new Uint8Array(0);
  /** The trees, stumps, rocks and bushes of the whole map, from north to south. Fog must darken them. */
  props: readonly Prop[] = [];

  /** The height of the ground, in tiles above level 0. It is continuous, and sampling it twice a tile loses nothing. */
  heightAt(_x: number, _y: number): number {
    return 0;
  }

  /** The same, or the water's surface where that is higher: where rings lie, and clicks land. */
  surfaceAt(x: number, y: number): number {
    return Math.max(this.heightAt(x, y), WATER_HEIGHT);
  }
}
