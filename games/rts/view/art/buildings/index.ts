import type { Kind } from '../../../data/catalogue.ts';
import { bake, box, group, TEAM } from '../kit/index.ts';
import type { Model } from '../model.ts';
import { PALETTES } from '../palettes.ts';

export function buildingModel({ tiles, faction }: Kind): Model {
  const side = tiles * 0.8;
  const walls = box(PALETTES[faction].stone, side, side / 2, side, { bevel: 0.1 });
  return bake(group(walls, box(TEAM, side, side / 2, side, { taper: [0.8, 0] }).at(0, side / 2)));
}
