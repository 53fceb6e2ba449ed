import type { Biome } from '../../../sim/map/terrain.ts';
import {
  box,
  cone,
  gem,
  glow,
  group,
  lathe,
  limb,
  type Paint,
  repeat,
  type Shape,
  wave,
} from '../kit/index.ts';
import { LANDS } from '../land.ts';
import { SNOW } from './plants.ts';

export const GOLD = glow(0xffc400, 0.2);
const TIMBER = 0xb07c44;

/** A blunt, leaning stone that stands on the origin. */
export const boulder = (paint: Paint, radius: number, height = radius): Shape =>
  lathe(paint, [0.9, -0.15, 1, 0.4, 0.55, 1], 5)
    .pitch(7)
    .scale(radius, height, radius * 0.9);

export function rock(biome: Biome, variant: number): Shape {
  const { strata } = LANDS[biome];
  return group(
    boulder(strata[3], 0.2 + variant * 0.04, 0.2),
    repeat(variant, (index) =>
      boulder(strata[1], 0.12)
        .at(0.3)
        .yaw(index * 80),
    ),
  );
}

export function mine(biome: Biome): Shape {
  const { dirt, grass } = LANDS[biome];
  // Gold would be lost on the desert's own yellow rock.
  const { strata } = LANDS[biome === 'desert' ? 'meadow' : biome];
  const crag = (shade: number, radius: number, height: number, x: number, z: number): Shape =>
    group(
      boulder(strata[shade], radius, height),
      boulder(biome === 'tundra' ? SNOW : strata[3], radius * 0.55, 0.14).at(-radius * 0.12, height * 0.97),
    )
      .yaw(x * 90 + z * 50)
      .at(x, 0, z);
  const ore = repeat(4, (index) =>
    boulder(GOLD, 0.22 - index * 0.035)
      .pitch(index * -12)
      .at(index ? 0.26 : 0, -0.06 - index * 0.04)
      .yaw(index * 110),
  );
  const glint = (shift: number): Shape =>
    gem(glow(0xfffbe0), 0.05, 0.14).joint({ idle: { grow: wave(1.2, shift, -0.9) } });
  const mouth = group(
    box(0x17120f, 0.8, 0.95, 0.6).at(0, 0, -0.25),
    box(TIMBER, 0.17, 1, 0.2).at(0.45, 0, 0.05),
    box(TIMBER, 0.17, 1, 0.2).at(-0.45, 0, 0.05),
    repeat(3, (index) =>
      box(index === 1 ? 0x96653a : TIMBER, 1.3 - index * 0.1, 0.17, 0.2).at(0, 0.98, 0.05 - index * 0.22),
    ),
    gem(glow(0xffd27a), 0.08, 0.12).at(0.62, 0.8, 0.2),
  );
  const track = group(
    repeat(3, (index) => box(TIMBER, 0.6, 0.04, 0.1).at(0, 0, index * 0.24)),
    [-0.19, 0.19].map((x) => box(0x55565e, 0.05, 0.08, 0.75).at(x, 0, 0.2)),
  );
  const cart = group(box(0x6a4a30, 0.36, 0.26, 0.3, { taper: 1.3 }), boulder(GOLD, 0.19, 0.16).at(0, 0.26));
  return group(
    lathe(dirt[0], [1.5, -0.2, 1.42, 0.04], 10),
    crag(3, 0.95, 1.75, -0.1, -0.4),
    crag(1, 0.62, 1.15, 0.8, -0.2),
    crag(1, 0.58, 1, -0.88, 0.1),
    crag(2, 0.5, 0.8, -0.85, -0.85),
    crag(1, 0.42, 0.55, 0.95, 0.5),
    cone(grass[0], 0.07, 0.3, 3).pitch(-25).around(4).at(-0.6, 0, 1.15),
    mouth.at(0, 0, 0.7),
    track.at(0, 0.04, 0.85),
    cart.yaw(20).at(0.7, 0.05, 1.08),
    [
      [-0.25, 1.85, -0.35],
      [0.8, 1.22, -0.1],
      [-0.9, 1.05, 0.2],
      [-0.85, 0.2, 0.85],
      [0.2, 1.3, 0.15],
    ].map(([x, y, z], index) => group(ore.yaw(index * 50), glint(index * 0.37).at(0, 0.36, 0.1)).at(x, y, z)),
  );
}

/** What is left of a building. It is two tiles wide. */
export const rubble = (): Shape =>
  group(
    lathe(0x6b5f55, [0.95, -0.1, 0.85, 0.05, 0, 0.14], 8),
    repeat(9, (index) =>
      boulder(index % 2 ? 0xaaa294 : 0x878078, 0.14 + (index % 3) * 0.05)
        .at(0.2 + index * 0.06, 0.04)
        .yaw(index * 137),
    ),
    limb(0x33261e, [0.6, 0.05, 0.1], [-0.1, 0.4, -0.1], 0.06).around(3),
    box(0xaaa294, 0.7, 0.5, 0.18, { taper: [0.3, 1] }).at(-0.25, 0, -0.6),
    gem(glow(0xff7a2e), 0.05).at(0.35, 0.14).around(3).yaw(50),
  );
