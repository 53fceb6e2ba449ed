import { Ground, TOP_LEVEL } from '../terrain.ts';
import type { Tiles } from './paint.ts';
import type { Survey } from './survey.ts';
import { levelOf } from './zones.ts';

// Squared distances from higher ground, in tiles.
const CLIFF_SQUARED = 4;
const RAMP_SQUARED = 13;
const RAMP_REACH_TILES = 3;
const FAR = 255;

/** Lines the foot of all higher ground with cliffs, but for a ramp wherever a road climbs it. */
export function cutCliffs(tiles: Tiles, { clearance, slope }: Survey): void {
  const { ground, trees } = tiles;
  const fromHigher = squaredDistancesToHigher(tiles);
  for (let tile = 0; tile < ground.length; tile++) {
    // Cliffs beside a ramp are as deep as it is long, so that it is entered only by its ends.
    if (fromHigher[tile] > (slope[tile] ? RAMP_SQUARED : CLIFF_SQUARED)) continue;
    ground[tile] = clearance[tile] <= 0 ? Ground.ramp : Ground.cliff;
    trees[tile] = 0;
  }
}

function squaredDistancesToHigher({ side, ranks }: Tiles): Uint8Array {
  const squared = new Uint8Array(ranks.length).fill(FAR);
  for (let y = 1; y < side - 1; y++) {
    for (let x = 1; x < side - 1; x++) {
      const tile = y * side + x;
      const rank = ranks[tile];
      if (rank === 0) continue;
      if (Math.min(ranks[tile - 1], ranks[tile + 1], ranks[tile - side], ranks[tile + side]) >= rank)
        continue;
      const right = Math.min(x + RAMP_REACH_TILES, side - 1);
      const bottom = Math.min(y + RAMP_REACH_TILES, side - 1);
      for (let row = Math.max(y - RAMP_REACH_TILES, 0); row <= bottom; row++) {
        for (let column = Math.max(x - RAMP_REACH_TILES, 0); column <= right; column++) {
          const near = row * side + column;
          const reach = (column - x) * (column - x) + (row - y) * (row - y);
          if (ranks[near] < rank && reach < squared[near]) squared[near] = reach;
        }
      }
    }
  }
  return squared;
}

/** Each tile's level. The inside of a mass of rock rises above its foot, into a mesa or a mountain. */
export function levelsOf({ side, ground, ranks }: Tiles): Uint8Array {
  const levels = ranks.map(levelOf);
  const depths = ground.map((kind) => (kind === Ground.cliff ? FAR : 0));
  // A sweep each way gives the steps to the nearest tile that is not rock.
  for (let y = 0; y < side; y++) {
    for (let x = 0, tile = y * side; x < side; x++, tile++) {
      if (depths[tile] === 0) continue;
      if (x > 0) depths[tile] = Math.min(depths[tile], depths[tile - 1] + 1);
      if (y > 0) depths[tile] = Math.min(depths[tile], depths[tile - side] + 1);
    }
  }
  for (let y = side - 1; y >= 0; y--) {
    for (let x = side - 1, tile = y * side + x; x >= 0; x--, tile--) {
      if (depths[tile] === 0) continue;
      if (x < side - 1) depths[tile] = Math.min(depths[tile], depths[tile + 1] + 1);
      if (y < side - 1) depths[tile] = Math.min(depths[tile], depths[tile + side] + 1);
      levels[tile] = Math.min(levels[tile] + Math.floor(depths[tile] / 3), TOP_LEVEL);
    }
  }
  return levels;
}
