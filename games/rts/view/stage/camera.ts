import { type Entity, math } from 'tickwork/sim';
import type { View } from '../../sim/schema.ts';

const SPAN_AT_REST_TILES = 20;
export const MIN_ZOOM = 0.45;
export const MAX_ZOOM = 2.5;
/** Room for what is tall, wide or high up, and stands just off the screen. */
const MARGIN_TILES = 5;

/** Looks north and down. The controls write `x`, `y`, `zoom` and `aspect`, and each update keeps them in range. */
export class Camera {
  /** The point of the map in the middle of the screen. */
  x = 0;
  y = 0;
  /** Above 1 is closer. */
  zoom = 1;
  /** The screen's width over its height. */
  aspect = 16 / 9;
  /** The height of the ground around `x, y`, smoothed so that crossing a cliff does not jolt. */
  height = 0;
  /** The neighbourhood: all that either renderer can show lies within it, and the stage leaves out the rest. */
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;

  /** The screen's height, measured in the width of a tile at its middle. */
  get spanTiles(): number {
    return SPAN_AT_REST_TILES / this.zoom;
  }

  isNear(x: number, y: number): boolean {
    return x > this.left && x < this.right && y > this.top && y < this.bottom;
  }

  /** The same for an entity, without the garbage of passing fractions. */
  isNearBody({ x, y }: View['body'], it: Entity): boolean {
    return x[it] > this.left && x[it] < this.right && y[it] > this.top && y[it] < this.bottom;
  }

  /** Keeps to a map with this side. */
  confine(side: number): void {
    this.zoom = math.clamp(this.zoom, MIN_ZOOM, MAX_ZOOM);
    this.x = math.clamp(this.x, 0, side);
    this.y = math.clamp(this.y, 0, side);
    // In perspective, the top of the screen shows more of the map than the bottom.
    const halfWidth = this.spanTiles * this.aspect * 0.7 + MARGIN_TILES;
    this.left = this.x - halfWidth;
    this.right = this.x + halfWidth;
    this.top = this.y - this.spanTiles * 0.9 - MARGIN_TILES;
    this.bottom = this.y + this.spanTiles * 0.7 + MARGIN_TILES;
  }
}
