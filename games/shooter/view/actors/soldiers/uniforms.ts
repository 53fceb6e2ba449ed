import type { Entity } from 'tickwork/sim';
import type { View } from '../../../sim/schema.ts';
import type { Paint } from '../kit/paints.ts';

export interface Uniform {
  readonly cloth: Paint;
  readonly webbing: Paint;
  readonly armour: Paint;
  readonly mask: 'visor' | 'respirator';
}

/** The teams differ in lightness and in outline as well as in colour: one pale under a visor, one dark in goggles. */
export const UNIFORMS: readonly Uniform[] = [
  {
    cloth: { colour: 0x647486, roughness: 0.95, mottle: 0.8 },
    webbing: { colour: 0x364250, roughness: 0.9 },
    armour: { colour: 0xa3abb3, roughness: 0.45 },
    mask: 'visor',
  },
  {
    cloth: { colour: 0x554a3f, roughness: 0.95, mottle: 1 },
    webbing: { colour: 0x87704e, roughness: 0.9 },
    armour: { colour: 0x34322f, roughness: 0.45, metalness: 0.2 },
    mask: 'respirator',
  },
];

/** The interface theme's blue and orange, deepened because sunlight pales them. */
const TEAM_COLOURS = [0x2492e6, 0xf26a14];
/** Neither team wears it, and unlike a red it is bright to every kind of eye. */
const LONER_COLOUR = 0xffd21e;

const isFreeForAll = ({ options }: View): boolean => options.mode === 'free-for-all';

/** Its place in `UNIFORMS`. */
export const uniformOf = (view: View, soldier: Entity): number =>
  isFreeForAll(view) ? 1 : view.score.team[soldier];

export const colourOf = (view: View, soldier: Entity): number =>
  isFreeForAll(view) ? LONER_COLOUR : TEAM_COLOURS[view.score.team[soldier]];
