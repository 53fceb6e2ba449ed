export const WIDTH = 1200;
export const HEIGHT = 720;
export const RADIUS = 22;

/** The hedges in the garden, then the four that fence it in. */
export const HEDGES = [
  ...[160, 512].flatMap((y) => [240, 800].map((x) => ({ x, y, width: 160, height: 48 }))),
  { x: 576, y: 288, width: 48, height: 144 },
  ...[0, HEIGHT - 32].map((y) => ({ x: 0, y, width: WIDTH, height: 32 })),
  ...[0, WIDTH - 32].map((x) => ({ x, y: 0, width: 32, height: HEIGHT })),
];
