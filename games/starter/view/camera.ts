import { HEIGHT, WIDTH } from '../sim/arena.ts';
import { GARDEN } from './garden.ts';
import type { Pen } from './paint.ts';

/** Below this zoom a beetle is too small to play, so the camera follows it instead. */
const MIN_ZOOM = 0.7;
/** Garden units above and below the arena, for the HUD to lie over. */
const HUD_MARGIN = 36;
/** A following camera looks this far past the arena's edge, to keep the beetle clear of thumbs. */
const OVERLOOK = 150;
const SLOW_FRAME_MS = 40;
const MAX_LAG_MS = 800;
const MIN_PIXELS = 1280 * 720;

const pixelRatio = (): number => Math.min(2, devicePixelRatio);
/** The most pixels for each garden unit that are worth painting for this screen. */
export const SHARPNESS = Math.min(2, Math.max(MIN_ZOOM, screen.height / HEIGHT) * pixelRatio());

let maxPixels = Infinity;
let lagMs = 0;

/** Gives the canvas the window's pixels, or fewer on a machine whose frames stay slow. */
export function fitCanvas(canvas: HTMLCanvasElement, elapsedMs: number): void {
  // The cap keeps one long pause, such as a hidden tab, from counting for much.
  lagMs = Math.max(0, lagMs + Math.min(elapsedMs, 200) - SLOW_FRAME_MS);
  if (lagMs > MAX_LAG_MS) {
    maxPixels = Math.max(MIN_PIXELS, (canvas.width * canvas.height) / 2);
    lagMs = 0;
  }
  const ratio = Math.min(pixelRatio(), Math.sqrt(maxPixels / (innerWidth * innerHeight)));
  const width = Math.round(innerWidth * ratio);
  const height = Math.round(innerHeight * ratio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Sets the pen to garden units, and shows all of the arena or, on a small screen, the part near x, y. */
export function aimCamera(pen: Pen, x: number, y: number, tremor: number): void {
  const fit = Math.min(innerWidth / WIDTH, innerHeight / (HEIGHT + 2 * HUD_MARGIN));
  const zoom = Math.max(fit, innerWidth / GARDEN.width, innerHeight / GARDEN.height, MIN_ZOOM);
  const width = innerWidth / zoom;
  const height = innerHeight / zoom;
  const isCropped = width < WIDTH - 1 || height < HEIGHT;
  const left = (WIDTH - width) / 2 + (isCropped ? pan(x, WIDTH, GARDEN.width, width) : 0);
  const top = (HEIGHT - height) / 2 + (isCropped ? pan(y, HEIGHT, GARDEN.height, height) : 0);
  const scale = pen.canvas.width / width;
  pen.setTransform(scale, 0, 0, scale, (tremor - left) * scale, (tremor / 2 - top) * scale);
}

/** How far the camera moves from the arena's centre towards the target, along one axis. */
function pan(target: number, arena: number, garden: number, visible: number): number {
  const limit = Math.max(0, Math.min(arena + 2 * OVERLOOK, garden) - visible) / 2;
  return Math.max(-limit, Math.min(limit, target - arena / 2));
}
