/** RGBA, row by row. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** Rounding in gradients and blends moves a channel by up to this many levels of 255. */
const FLAT_NOISE = 4;
/** Antialiasing moves an edge's pixel by up to this share of the contrast there. A whole pixel's move is 1. */
const EDGE_NOISE = 0.25;
/** Noise cancels out over a tile and a new colour does not, even on a line that is all edge. */
const TILE = 8;
const TILE_NOISE = 3;

/** Marks each pixel, of two pictures of one size, whose difference is more than a rasteriser's noise. */
export function changedPixels(expected: Picture, actual: Picture): Uint8Array {
  const { width, height } = expected;
  const changed = new Uint8Array(width * height);
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      const tile = pixelsIn(expected, left, top, TILE);
      for (let channel = 0; channel < 3; channel++) markTile(expected, actual, tile, channel, changed);
    }
  }
  return changed;
}

function markTile(
  expected: Picture,
  actual: Picture,
  tile: number[],
  channel: number,
  changed: Uint8Array,
): void {
  const change = (pixel: number): number =>
    actual.data[4 * pixel + channel] - expected.data[4 * pixel + channel];
  const hasDrifted = Math.abs(tile.reduce((sum, pixel) => sum + change(pixel), 0)) > TILE_NOISE * tile.length;
  for (const pixel of tile) {
    const excess = Math.abs(change(pixel)) - FLAT_NOISE;
    if (excess <= 0) continue;
    // An edge that only one picture has is a change, and excuses nothing.
    const edge = Math.min(contrastAt(expected, pixel, channel), contrastAt(actual, pixel, channel));
    if (hasDrifted || excess > EDGE_NOISE * edge) changed[pixel] = 1;
  }
}

function contrastAt(picture: Picture, pixel: number, channel: number): number {
  const around = pixelsIn(picture, (pixel % picture.width) - 1, Math.floor(pixel / picture.width) - 1, 3);
  const levels = around.map((neighbour) => picture.data[4 * neighbour + channel]);
  return Math.max(...levels) - Math.min(...levels);
}

/** The pixels of a square, as far as it lies in the picture. */
function pixelsIn({ width, height }: Picture, left: number, top: number, side: number): number[] {
  const pixels: number[] = [];
  for (let y = Math.max(0, top); y < Math.min(height, top + side); y++) {
    for (let x = Math.max(0, left); x < Math.min(width, left + side); x++) pixels.push(y * width + x);
  }
  return pixels;
}
