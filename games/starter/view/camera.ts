import { HEIGHT, WIDTH } from '../sim/arena.ts';
import { GARDEN } from './garden.ts';
import type { Pen } from './paint.ts';

/** Below this zoom a beetle is too small to play, so the camera follows it instead. */
const MIN_ZOOM = 0.7;
/** Garden units above and below the arena, for the HUD to lie over. */
const HUD_MARGIN = 36;
/** On a small screen, the camera looks this far past the arena's edge, to keep the beetle clear of thumbs. */
const OVERLOOK = 150;

export const pixelRatio = (): number => Math.min(2, devicePixelRatio);

/** Fits the canvas to the window, and sets the pen to garden units: all of the arena, or the part near x, y. */
export function aimCamera(pen: Pen, x: number, y: number, tremor: number): void {
  const { canvas } = pen;
  const width = Math.round(innerWidth * pixelRatio());
  const height = Math.round(innerHeight * pixelRatio());
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

  const fit = Math.min(width / WIDTH, height / (HEIGHT + 2 * HUD_MARGIN));
  const zoom = Math.max(fit, width / GARDEN.width, height / GARDEN.height, MIN_ZOOM * pixelRatio());
  const visible = { width: width / zoom, height: height / zoom };
  const isCropped = visible.width < WIDTH - 1 || visible.height < HEIGHT;
  const left = (WIDTH - visible.width) / 2 + (isCropped ? pan(x, WIDTH, GARDEN.width, visible.width) : 0);
  const top = (HEIGHT - visible.height) / 2 + (isCropped ? pan(y, HEIGHT, GARDEN.height, visible.height) : 0);
  pen.setTransform(zoom, 0, 0, zoom, (tremor - left) * zoom, (tremor / 2 - top) * zoom);
}

/** How far the camera moves from the arena's centre towards the target, along one axis. */
function pan(target: number, arena: number, garden: number, visible: number): number {
  const limit = Math.max(0, Math.min(arena + 2 * OVERLOOK, garden) - visible) / 2;
  return Math.max(-limit, Math.min(limit, target - arena / 2));
}
