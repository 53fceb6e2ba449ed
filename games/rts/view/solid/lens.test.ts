import { expect, test } from 'vitest';
import { Ground } from '../../sim/map/terrain.ts';
import { Camera, MAX_ZOOM, MIN_ZOOM } from '../stage/camera.ts';
import { Land } from '../stage/land.ts';
import { Lens } from './lens.ts';

const SIDE = 64;
const SCREEN = { width: 1280, height: 720 };

/** High ground in the north, behind a cliff along row 30. */
const land = new Land();
const byRow = (value) =>
  Uint8Array.from({ length: SIDE * SIDE }, (_, tile) => value(Math.floor(tile / SIDE)));
land.load(
  {
    side: SIDE,
    biome: 'meadow',
    ground: byRow((row) => (row === 30 ? Ground.cliff : Ground.dirt)),
    levels: byRow((row) => (row < 30 ? 1 : 0)),
    trees: byRow(() => 0),
  },
  1,
);

function lookAt(zoom) {
  const camera = Object.assign(new Camera(), { x: 32, y: 32, zoom });
  camera.confine(SIDE);
  const lens = new Lens();
  lens.follow(camera, SCREEN);
  return { camera, lens };
}

test.each([
  [25.3, 26.1],
  [40, 36.7],
  [32, 30.8],
])('the ground under the picture of %f, %f is that point', (x, y) => {
  const { lens } = lookAt(1);
  const point = { x: 0, y: 0 };
  lens.project(x, y, land.surfaceAt(x, y), point);
  lens.groundAt(land, point.x, point.y, point);
  expect(Math.hypot(point.x - x, point.y - y)).toBeLessThan(0.05);
});

test.each([MIN_ZOOM, 1, MAX_ZOOM])("the screen at zoom %f is within the stage's neighbourhood", (zoom) => {
  const { camera, lens } = lookAt(zoom);
  const point = { x: 0, y: 0 };
  for (const x of [0, SCREEN.width]) {
    for (const y of [0, SCREEN.height]) {
      lens.groundAt(land, x, y, point);
      expect(camera.isNear(point.x, point.y)).toBe(true);
    }
  }
});

test('a drag far above the window still lands to the north', () => {
  const point = { x: 0, y: 0 };
  lookAt(1).lens.groundAt(land, 640, -9000, point);
  expect(point.y).toBeLessThan(0);
  expect(point.x).toBeCloseTo(32);
});
