import type { Point } from '../stage/renderer.ts';
import type { Stage } from '../stage/stage.ts';

/** How far above the horizon the map is seen from, in radians. There is no perspective. */
export const PITCH = 0.87;
/** How long a tile of the map's y, and a tile of height, are on the screen. */
export const DEPTH_SCALE = Math.sin(PITCH);
export const HEIGHT_SCALE = Math.cos(PITCH);
/** No ground is higher. */
export const CEILING = 4.2;
const MARCH_STEP = 0.05;

/** Takes the map to the canvas and back. */
export class Lens {
  pixelsPerTile = 1;
  /** Where the map's corner is on the canvas, in CSS pixels. */
  originX = 0;
  originY = 0;
  /** The part of level 0 that the canvas shows, in tiles. */
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;

  aim({ camera }: Stage, width: number, height: number): this {
    const scale = height / camera.spanTiles;
    this.pixelsPerTile = scale;
    // On whole pixels, what stands still does not shimmer as the map scrolls.
    this.originX = Math.round(width / 2 - camera.x * scale);
    this.originY = Math.round(height / 2 - (camera.y * DEPTH_SCALE - camera.height * HEIGHT_SCALE) * scale);
    this.left = -this.originX / scale;
    this.right = (width - this.originX) / scale;
    this.top = -this.originY / scale / DEPTH_SCALE;
    this.bottom = (height - this.originY) / scale / DEPTH_SCALE;
    return this;
  }

  screenX(x: number): number {
    return this.originX + x * this.pixelsPerTile;
  }

  screenY(y: number, height: number): number {
    return this.originY + (y * DEPTH_SCALE - height * HEIGHT_SCALE) * this.pixelsPerTile;
  }

  /** Whether the canvas shows any of something that reaches this far round a point, and this far up from it. */
  shows(x: number, y: number, height: number, reach: number, tallness: number): boolean {
    const foot = y - (height * HEIGHT_SCALE) / DEPTH_SCALE;
    const head = foot - (tallness * HEIGHT_SCALE) / DEPTH_SCALE;
    return (
      x + reach > this.left && x - reach < this.right && foot + reach > this.top && head - reach < this.bottom
    );
  }

  /** Follows the line of sight down from above all the land, until it meets some. */
  groundAt({ land }: Stage, canvasX: number, canvasY: number, out: Point): void {
    const down = (canvasY - this.originY) / this.pixelsPerTile;
    out.x = (canvasX - this.originX) / this.pixelsPerTile;
    let height = CEILING;
    while (land.surfaceAt(out.x, yOf(down, height)) < height) height -= MARCH_STEP;
    out.y = yOf(down, Math.min(land.surfaceAt(out.x, yOf(down, height)), height + MARCH_STEP));
  }
}

const yOf = (down: number, height: number): number => (down + height * HEIGHT_SCALE) / DEPTH_SCALE;
