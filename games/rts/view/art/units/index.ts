import type { Kind } from '../../../data/catalogue.ts';
import { bake, ball, blow, box, fall, group, limb, TEAM, wave } from '../kit/index.ts';
import type { Model } from '../model.ts';
import { PALETTES } from '../palettes.ts';

export function unitModel({ faction, radius }: Kind): Model {
  const { skin, metal, dark } = PALETTES[faction];
  const leg = (shift: number) =>
    limb(dark, [0, 0, 0], [0, -0.4, 0], 0.1).joint({ walk: { pitch: wave(35, shift) } });
  const arm = limb(metal, [0, 0, 0], [0.6, 0, 0], 0.08).joint({ attack: { pitch: blow(110, -20) } });
  const body = group(
    box(TEAM, 0.35, 0.5, 0.5, { bevel: 0.08 }).at(0, 0.4),
    ball(skin, 0.2).portrait().at(0, 1.1),
    arm.at(0, 0.75, 0.32),
    leg(0).at(0, 0.4, 0.13),
    leg(0.5).at(0, 0.4, -0.13),
  );
  return bake(body.joint({ die: { pitch: fall(88) } }).scale(radius / 0.4), radius * 4);
}
