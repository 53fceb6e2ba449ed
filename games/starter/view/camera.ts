import { HEIGHT, WIDTH } from '../sim/arena.ts';
import { GARDEN } from './garden.ts';
import type { Pen } from './paint.ts';

/** Below this zoom a beetle is too small to play, so the camera follows it instead. */
const MIN_ZOOM = 0.7;
/** Garden units above and below the arena, for the HUD to lie over. */
const HUD_MARGIN = 36;
/** On a small screen, the camera looks this far past the arena's edge, to keep the beetle clear of thumbs. */
const OVERLOOK = 70;

export const pixelRatio = (): number => Math.min(2, devicePixelRatio);

/** Fits the canvas to the window, and sets the pen to garden units: all of the arena, or the part near x, y. */
export function aimCamera(pen: Pen, x: number, y: number, tremor: number): void {
  const { canvas } = pen;
  const width = Math.round(innerWidth * pixelRatio());
  const height = Math.round(innerHeight * pixelRatio());
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

  const fit = Math.min(width / WIDTH, height / (HEIGHT + 2 * HUD_MARGIN));
  const zoom = Math.max(fit, width / GARDEN.width, height / GARDEN.height, MIN_ZOOM * pixelRatio());
  const left = centre(x, WIDTH, width / zoom) - width / zoom / 2 + tremor;
  const top = centre(y, HEIGHT, height / zoom) - height / zoom / 2 + tremor / 2;
  pen.setTransform(zoom, 0, 0, zoom, -left * zoom, -top * zoom);
}

function centre(target: number, arena: number, visible: number): number {
  const slack = visible + 1 >= arena ? 0 : (arena - visible) / 2 + OVERLOOK;
  return arena / 2 + Math.max(-slack, Math.min(slack, target - arena / 2));
}
