import { CanvasTexture } from 'three';
import { createRandom } from 'tickwork/sim';

const [COLUMNS, ROWS] = [4, 12];
const [CELL_WIDTH, CELL_HEIGHT] = [512, 128];
/** Blank pixels round each, so that it does not bleed into the next from afar. */
const MARGIN = 8;

/** Each fills a square from 0 to 1, with y downwards. */
const SHAPES: Record<string, (pen: CanvasRenderingContext2D) => void> = {
  solid: (pen) => pen.fillRect(0, 0, 1, 1),
  arrow: (pen) => pen.fill(new Path2D('M.5 0 1 .45H.68V1H.32V.45H0Z')),
  warning: (pen) =>
    pen.fill(new Path2D('M.5 0 1 1H0ZM.45 .32 .47 .72H.53L.55 .32ZM.46 .8V.9H.54V.8Z'), 'evenodd'),
  hatching(pen) {
    for (let at = 0; at < 8; at++) pen.fill(new Path2D(`M${at / 9} 1h.055l.16 -1h-.055Z`));
  },
  stain(pen) {
    const random = createRandom('stain');
    pen.globalAlpha = 0.035;
    for (let blot = 0; blot < 70; blot++) {
      pen.beginPath();
      pen.arc(random.range(0.25, 0.75), random.range(0.25, 0.75), random.range(0.04, 0.25), 0, 2 * Math.PI);
      pen.fill();
    }
  },
  drips(pen) {
    const random = createRandom('drips');
    pen.globalAlpha = 0.03;
    for (let drip = 0; drip < 420; drip++)
      pen.fillRect(random.range(0, 0.95), 0, random.range(0.005, 0.05), random.float() ** 2);
  },
};

export function stencilUv(index: number, u: number, v: number): [number, number] {
  const x = (index % COLUMNS) * CELL_WIDTH + MARGIN + u * (CELL_WIDTH - 2 * MARGIN);
  const y = Math.floor(index / COLUMNS) * CELL_HEIGHT + MARGIN + (1 - v) * (CELL_HEIGHT - 2 * MARGIN);
  return [x / (COLUMNS * CELL_WIDTH), 1 - y / (ROWS * CELL_HEIGHT)];
}

/** White on black, for the second uv. */
export function paintStencils(stencils: readonly string[]): CanvasTexture {
  if (stencils.length > COLUMNS * ROWS) throw new Error('A level has too many different signs. Add to ROWS.');
  const canvas = document.createElement('canvas');
  canvas.width = COLUMNS * CELL_WIDTH;
  canvas.height = ROWS * CELL_HEIGHT;
  // Kept off the graphics card, it outlives a lost context.
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = 'white';
  for (const [index, stencil] of stencils.entries()) {
    const [left, top] = stencilUv(index, 0, 1);
    pen.save();
    pen.translate(left * canvas.width, (1 - top) * canvas.height);
    pen.scale(CELL_WIDTH - 2 * MARGIN, CELL_HEIGHT - 2 * MARGIN);
    if (stencil in SHAPES) SHAPES[stencil](pen);
    else write(pen, stencil);
    pen.restore();
  }
  return Object.assign(new CanvasTexture(canvas), { channel: 1 });
}

/** Stretched to fill the square, so that it fits its wall in any font. */
function write(pen: CanvasRenderingContext2D, text: string): void {
  pen.font = 'bold 100px sans-serif';
  const { width, actualBoundingBoxAscent: ascent } = pen.measureText(text);
  pen.scale(1 / width, 0.96 / ascent);
  pen.fillText(text, 0, ascent);
}
