// A thousand trees can be on screen, so each has about a hundred triangles.
import type { Biome } from '../../../sim/map/terrain.ts';
import {
  blade,
  cone,
  cylinder,
  gem,
  glow,
  group,
  lathe,
  limb,
  type Paint,
  repeat,
  type Shape,
  tube,
} from '../kit/index.ts';

const BARK = 0x8a6240;
export const CUT_WOOD = 0xe0b877;
/** Its faint glow keeps it clear of the baked shade, which would turn it grey. */
export const SNOW = glow(0xdfe9f5, 0.04);

/** A lump of leaves in 20 triangles, centred on the origin. */
export const foliage = (paint: Paint, radius: number, halfHeight = radius * 0.8): Shape =>
  lathe(paint, [0, -0.9, 1, -0.3, 0.8, 0.55, 0, 1], 5).scale(radius, halfHeight, radius).soft();

const trunk = (colour: number, radius: number, height: number): Shape =>
  lathe(colour, [radius * 1.7, -0.1, radius, 0.25, 0, height], 4);

const oak = (dark: number, light: number): Shape =>
  group(
    trunk(BARK, 0.15, 1.6),
    repeat(3, (index) =>
      foliage(dark, 0.46)
        .at(0.3, 0.95 + index * 0.12)
        .yaw(index * 125),
    ),
    foliage(light, 0.52).yaw(30).at(0, 1.55),
  );

const birch = (): Shape =>
  group(
    trunk(0xe8e4d4, 0.09, 1.9),
    foliage(0x7fa836, 0.4, 0.45).at(0.2, 1.1, 0.1),
    foliage(0x8fb53c, 0.38, 0.45).at(-0.2, 1.35, -0.1),
    foliage(0xb3cc4e, 0.34, 0.5).at(0.04, 1.85),
  );

/** Tiers of needles, each under a cap that leaves only its rim bare. */
const pine = (needles: number, cap: Paint, tiers: number, radius: number): Shape =>
  group(
    trunk(BARK, 0.11, 0.9),
    repeat(tiers, (tier) => {
      const reach = radius * (1 - (0.75 * tier) / tiers);
      return group(cone(needles, reach, 0.7, 6), cone(cap, reach * 0.8, 0.6, 6).at(0, 0.19))
        .yaw(tier * 30)
        .at(0, 0.4 + tier * 0.48);
    }),
  );

const frond = (colour: number, length: number): Shape =>
  blade(colour, [0, 0, 0.55, 0.2, 1, 0, 0.55, -0.2], 0.26).roll(90).scale(length);

function palm(colour: number, height: number, lean: number): Shape {
  const crown = group(
    frond(colour, 0.85).pitch(-24).around(5),
    frond(0x86b840, 0.62).pitch(22).around(3).yaw(30),
  );
  return group(
    tube(
      0x9a7043,
      [
        [0, -0.1, 0, 0.16],
        [lean * 0.3, height / 2, 0, 0.1],
        [lean, height, 0, 0.08],
      ],
      4,
    ),
    crown.at(lean, height),
  );
}

const acacia = (): Shape =>
  group(
    trunk(BARK, 0.11, 1.5),
    limb(BARK, [0, 0.3, 0], [0.35, 1, 0.15], 0.08, 0),
    limb(BARK, [0, 0.4, 0], [-0.3, 1.1, 0.1], 0.08, 0),
    foliage(0x5d8232, 0.46, 0.22).at(0.28, 1, 0.15),
    foliage(0x5d8232, 0.42, 0.22).at(-0.3, 1.12, 0.1),
    foliage(0x7d9c3a, 0.55, 0.25).at(0, 1.42, -0.1),
  );

export const TREES: Readonly<Record<Biome, readonly (() => Shape)[]>> = {
  meadow: [() => oak(0x488a35, 0x68a83e), () => pine(0x357a45, 0x4f9650, 3, 0.66), birch],
  desert: [() => palm(0x3f8a38, 1.7, 0.2), () => palm(0x35793c, 1.2, -0.2), acacia],
  tundra: [
    () => pine(0x37755f, SNOW, 3, 0.68),
    () => pine(0x30685f, SNOW, 4, 0.6),
    () => pine(0x37755a, 0x5c9a80, 3, 0.62),
  ],
};

export const stump = (): Shape =>
  group(lathe(BARK, [0.26, -0.05, 0.17, 0.08, 0.16, 0.2], 5), cylinder(CUT_WOOD, 0.13, 0.22, 5));

const BUSH_COLOURS: Record<Biome, readonly [leaves: number, fruit: number]> = {
  meadow: [0x4a8a36, 0xf2e6b8],
  desert: [0x7f9448, 0xe8768a],
  tundra: [0x7a917f, 0xc9483f],
};

/** A shrub, a tuft of grass, or a shrub in flower. All are low, since units walk through them. */
export function bush(biome: Biome, variant: number): Shape {
  const [leaves, fruit] = BUSH_COLOURS[biome];
  if (variant === 1) return cone(leaves, 0.06, 0.42, 3).pitch(-28).at(0.05).around(6);
  return group(
    foliage(leaves, 0.26).at(0, 0.12),
    foliage(leaves, 0.18).at(0.24, 0.08, 0.12),
    variant === 2 && gem(fruit, 0.06).at(0.14, 0.27).around(3),
  );
}
