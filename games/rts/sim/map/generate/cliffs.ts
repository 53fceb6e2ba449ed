import { Ground, TOP_LEVEL } from '../terrain.ts';
import type { Tiles } from './paint.ts';
import type { Survey } from './survey.ts';
import { levelOf } from './zones.ts';

const { cliff, ramp } = Ground;
const FAR = 255;

/** Lines the foot of all higher ground with cliffs two tiles deep, but for a ramp wherever a road climbs it. */
export function cutCliffs({ side, ground, ranks, trees }: Tiles, { clearance, toRamp }: Survey): void {
  const touching = [-side - 1, -side, -side + 1, -1, 1, side - 1, side, side + 1];
  const near = [...touching, -2 * side, -2, 2, 2 * side];
  const pave = (tile: number, kind: number) => {
    ground[tile] = kind;
    trees[tile] = 0;
  };
  for (let tile = 2 * side; tile < ground.length - 2 * side; tile++) {
    if (toRamp[tile] <= 0) pave(tile, ramp);
    // Walls beside a ramp let it be entered only by its ends.
    else if (toRamp[tile] < Infinity && clearance[tile] > 0) pave(tile, cliff);

    const rank = ranks[tile];
    if (Math.min(ranks[tile - 1], ranks[tile + 1], ranks[tile - side], ranks[tile + side]) >= rank) continue;
    for (let turn = 0; turn < near.length; turn++) {
      const foot = tile + near[turn];
      if (ranks[foot] >= rank) continue;
      if (clearance[foot] > 0) pave(foot, cliff);
      // Where a road runs right under the brink, the cliff takes from the high ground instead.
      else if (turn < touching.length && toRamp[foot] > 0) {
        if (clearance[tile] > 0) pave(tile, cliff);
        else pave(foot, ramp);
      }
    }
  }
}

/** Each tile's level. The inside of a mass of rock rises above its foot, into a mesa or a mountain. */
export function levelsOf({ side, ground, ranks }: Tiles): Uint8Array {
  const levels = ranks.map(levelOf);
  const depths = ground.map((kind) => (kind === cliff ? FAR : 0));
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
