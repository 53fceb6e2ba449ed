import type { Box } from 'tickwork/collide';

export const WIDTH = 1200;
export const HEIGHT = 720;
export const BEETLE_RADIUS = 22;

/** The hedges in the garden, then the four that fence it in. */
export const HEDGES: readonly Box[] = [
  { x: 240, y: 160, width: 160, height: 48 },
  { x: 800, y: 160, width: 160, height: 48 },
  { x: 240, y: 512, width: 160, height: 48 },
  { x: 800, y: 512, width: 160, height: 48 },
  { x: 576, y: 288, width: 48, height: 144 },
  { x: 0, y: 0, width: WIDTH, height: 32 },
  { x: 0, y: HEIGHT - 32, width: WIDTH, height: 32 },
  { x: 0, y: 0, width: 32, height: HEIGHT },
  { x: WIDTH - 32, y: 0, width: 32, height: HEIGHT },
];
