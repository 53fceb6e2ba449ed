// The modelling kit. Make solids, place them, group them, and bake the group:
//
//   const sail = blade(TEAM, [0, 0, 1, 0.2, 1, -0.2]).joint({ idle: { pitch: spin(360) } });
//   bake(group(box(0xc9c2b0, 1, 2, 1, { taper: 0.7, bevel: 0.1 }), sail.at(0, 1.6, 0.5)));
export { bake } from './bake.ts';
export type { Point } from './matrix.ts';
export { blow, type Curve, fall, keys, type Motion, type Move, spin, wave } from './motion.ts';
export { glow, type Paint, TEAM, TEAM_DARK } from './paint.ts';
export { group, type Part, repeat, type Shape } from './shape.ts';
export {
  ball,
  blade,
  box,
  cone,
  cylinder,
  dome,
  gem,
  type Knot,
  lathe,
  limb,
  loft,
  slab,
  tube,
} from './solids.ts';
