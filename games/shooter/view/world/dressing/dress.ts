import { levelOf } from '../../../sim/levels/catalogue.ts';
import type { Level } from '../../../sim/levels/level.ts';
import { dressBays } from './bay.ts';
import { fitLadder, fitSolid } from './fittings.ts';
import { dressGantry } from './gantry.ts';
import { dressHall } from './hall.ts';
import { Kit } from './kit.ts';
import { dressRange } from './range.ts';
import { dressSkyline } from './skyline.ts';
import { dressYard } from './yard.ts';

const DRESSINGS = {
  foundry: [dressHall, dressYard, dressGantry, dressBays, dressSkyline],
  range: [dressRange],
};

/** A level's solids, their fittings, and whatever else its map has. */
export function dress(level: Level): Kit {
  const kit = new Kit();
  for (const solid of level.solids) fitSolid(kit, solid);
  for (const ladder of level.ladders) fitLadder(kit, ladder);
  for (const [map, dressings] of Object.entries(DRESSINGS))
    if (level === levelOf({ options: { map } })) for (const dressing of dressings) dressing(kit);
  return kit;
}
