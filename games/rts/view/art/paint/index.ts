// Paints models into bytes, with no DOM and no GPU: sprites for the 2D renderer, and portraits for the HUD.
import type { Model } from '../model.ts';
import { project, type Shot, VERTEX_SIZE, viewsOf } from './project.ts';
import { type Picture, rasterise } from './raster.ts';

export type { Picture, Shot };

/** Room for the outline. */
const MARGIN_PIXELS = 1;
/** A close-up shows this much more than its box. */
const CLOSE_UP_ROOM = 1.02;

function extentOf(vertices: Float32Array, axis: number): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (let at = axis; at < vertices.length; at += VERTEX_SIZE) {
    low = Math.min(low, vertices[at]);
    high = Math.max(high, vertices[at]);
  }
  return [low, high];
}

/** A sprite, cropped to what it shows. */
export function paintModel(model: Model, pixelsPerTile: number, shot: Shot = {}): Picture {
  const vertices = project(model, shot);
  const [[originX, width], [originY, height]] = [0, 1].map((axis) => {
    const [low, high] = extentOf(vertices, axis);
    const origin = MARGIN_PIXELS - Math.floor(low * pixelsPerTile);
    return [origin, origin + Math.ceil(high * pixelsPerTile) + MARGIN_PIXELS];
  });
  return rasterise(vertices, { width, height, originX, originY }, pixelsPerTile, shot.team !== undefined);
}

/** A square, on a clear ground, that a unit's head and shoulders fill, or else the whole of a model. */
export function paintPortrait(model: Model, sizePixels: number, team: number): Picture {
  const { portrait } = model;
  const shot = { facing: portrait ? 1.05 : 0.7, pitch: portrait ? 0.25 : 0.55, team };
  const vertices = project(model, shot);
  const view = viewsOf(model, shot);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    if (!portrait) return extentOf(vertices, axis);
    const along = portrait.centre.reduce((sum, value, index) => sum + value * view[axis * 4 + index], 0);
    const middle = axis === 0 ? along : -along;
    const reach = Math.max(...portrait.halfSize) * CLOSE_UP_ROOM;
    return [middle - reach, middle + reach];
  });
  const pixelsPerTile = (sizePixels - 2 * MARGIN_PIXELS) / Math.max(right - left, bottom - top);
  const originX = (sizePixels - (left + right) * pixelsPerTile) / 2;
  const originY = (sizePixels - (top + bottom) * pixelsPerTile) / 2;
  return rasterise(
    vertices,
    { width: sizePixels, height: sizePixels, originX, originY },
    pixelsPerTile,
    true,
  );
}
