import { expect, test } from 'vitest';
import { generateMap } from '../../sim/map/generate/index.ts';
import { Stage } from '../stage/stage.ts';
import { Lens } from './lens.ts';

test('the ground under a pixel is drawn at that pixel, cliffs and all, and is in the neighbourhood of the camera', () => {
  const map = generateMap({ seed: 5, players: 2, biome: 'desert' });
  const stage = new Stage();
  Object.assign(stage.camera, { ...map.starts[0], zoom: 0.5 });
  stage.exhibit(map, 16);
  const lens = new Lens().aim(stage, 1280, 720);
  const point = { x: 0, y: 0 };
  const misses = [];
  for (let y = 0; y <= 720; y += 24) {
    for (let x = 0; x <= 1280; x += 64) {
      lens.groundAt(stage, x, y, point);
      const height = stage.land.surfaceAt(point.x, point.y);
      misses.push(Math.hypot(lens.screenX(point.x) - x, lens.screenY(point.y, height) - y));
      expect(stage.camera.isNear(point.x, point.y)).toBe(true);
    }
  }
  expect(Math.max(...misses)).toBeLessThan(2);
});
