import type { Picture } from './compare.ts';

const CHANGED = [255, 0, 64, 255];
const FRAME = [255, 214, 0, 255];
const FRAME_MARGIN = 8;

export interface Diff extends Picture {
  /** How many pixels changed, and where. */
  readonly summary: string;
}

/** The expected picture in dim grey, with the changed pixels in red inside a yellow frame. */
export function drawDiff({ width, height, data: source }: Picture, changed: Uint8Array): Diff {
  const data = new Uint8Array(source.length);
  let [count, left, top, right, bottom] = [0, width, height, 0, 0];
  for (let pixel = 0; pixel < changed.length; pixel++) {
    const at = 4 * pixel;
    const grey = (source[at] + source[at + 1] + source[at + 2]) / 5;
    data.set(changed[pixel] ? CHANGED : [grey, grey, grey, 255], at);
    if (!changed[pixel]) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    count++;
  }
  const paint = (x: number, y: number): void => {
    if (x >= 0 && x < width && y >= 0 && y < height) data.set(FRAME, 4 * (y * width + x));
  };
  for (let x = left - FRAME_MARGIN; x <= right + FRAME_MARGIN; x++) {
    paint(x, top - FRAME_MARGIN);
    paint(x, bottom + FRAME_MARGIN);
  }
  for (let y = top - FRAME_MARGIN; y <= bottom + FRAME_MARGIN; y++) {
    paint(left - FRAME_MARGIN, y);
    paint(right + FRAME_MARGIN, y);
  }
  const pixels = count === 1 ? '1 pixel' : `${count} pixels`;
  return {
    width,
    height,
    data,
    summary: `${pixels} changed, from (${left}, ${top}) to (${right}, ${bottom})`,
  };
}
