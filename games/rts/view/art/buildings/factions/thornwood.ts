// Living trees and standing stones. They blossom in their owner's colour, so no forest is mistaken for one.
import {
  ball,
  blade,
  box,
  cone,
  cylinder,
  dome,
  gem,
  group,
  lathe,
  type Paint,
  type Part,
  repeat,
  type Shape,
  TEAM,
  TEAM_DARK,
  tube,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { CUT_WOOD, foliage } from '../../scenery/plants.ts';
import { log } from '../../scenery/works.ts';
import type { Architecture } from '../architecture.ts';
import { both, jitter, ring, shade, upright } from '../parts/arrange.ts';
import { flagstones, mound, pool } from '../parts/ground.ts';
import { banner, flare, floatingCrystal, gleam, hover, sway, throb, turn } from '../parts/life.ts';
import { anvil, cog, crown, GLOOM, horn, spearRack, target } from '../parts/props.ts';
import { arch, doorway } from '../parts/walls.ts';

const { stone, metal: antler, trim: shoots, dark } = PALETTES.thornwood;
const BARK = 0xa87748;
const FIREFLY = gleam(PALETTES.thornwood.magic);
const LEAVES = 0x66b44e;
const PALE_STONE = 0xd0d4c0;
const SPRING = gleam(0x35c4bc);

/** A waisted trunk on spreading roots. */
const bole = (radius: number, height: number): Shape =>
  group(
    lathe(
      BARK,
      [radius * 1.2, 0, radius, height * 0.25, radius * 0.8, height * 0.7, radius * 1.1, height],
      8,
    ).soft(),
    tube(
      BARK,
      [
        [0.6, 1, 0, 0.3],
        [1.25, 0.32, 0, 0.3],
        [2, 0, 0.25, 0.08],
      ],
      4,
    )
      .scale(radius)
      .around(5, 280)
      .yaw(90),
  );

const canopy = (radius: number, blossom: Paint = TEAM): Shape =>
  sway(
    group(
      repeat(6, (index) =>
        foliage(index % 2 ? LEAVES : shade(blossom, 0.9), 0.42, 0.3)
          .at(0.6, 0.1 * jitter(index))
          .yaw(index * 60),
      ),
      repeat(3, (index) =>
        foliage(blossom, 0.46, 0.34)
          .at(0.27, 0.3 + index * 0.07)
          .yaw(index * 120 + 40),
      ),
    ).scale(radius),
    1.5,
  );

const leaf = (paint: Paint, length: number): Shape =>
  blade(paint, [0, 0, 0.3, 0.27, 0.65, 0.24, 1, 0, 0.65, -0.24, 0.3, -0.27], 0.16).roll(90).scale(length);

/** A round roof of great leaves. */
const leafRoof = (radius: number): Shape =>
  group(
    leaf(LEAVES, radius * 1.2)
      .pitch(-38)
      .around(6)
      .yaw(30)
      .at(0, -0.06),
    leaf(TEAM, radius * 1.08)
      .pitch(-30)
      .around(6),
    horn(shoots, radius * 0.45),
  );

const lantern = (): Shape =>
  group(box(dark, 0.03, 0.3, 0.03).at(0, -0.3), gem(FIREFLY, 0.11, 0.16).at(0, -0.4));

const toadstool = (size: number): Shape =>
  group(cone(antler, 0.4, 1.3), dome(TEAM, 0.85, 0.55, 5).at(0, 0.8)).scale(size);

const menhir = (height: number): Shape =>
  group(
    box(PALE_STONE, 0.36, height, 0.26, { taper: 0.75 }),
    gem(FIREFLY, 0.07, 0.2).at(0, height * 0.55, 0.1),
  );

const antlers = (size: number): Shape =>
  both(
    group(
      horn(antler, 1, 0.25, 0.07),
      [0.3, 0.6].map((y) => cone(antler, 0.06, 0.42, 3).pitch(-50).at(0.2, y)),
    ).pitch(-25),
  ).scale(size);

const fireflies = (radius: number): Shape => hover(turn(ring(gem(FIREFLY, 0.05), radius, 5), 5));

const heartTree = (): Part => [
  group(
    bole(0.85, 2.5),
    both(
      tube(BARK, [
        [0.4, 1.6, 0, 0.3],
        [1.05, 1.9, 0.2, 0.2],
        [1.3, 2.1, 0.55, 0.12],
      ]),
    ),
    doorway(CUT_WOOD, GLOOM, 0.5, 0.75).at(0, 0, 0.95),
    throb(
      blade(
        gleam(0xf5a81e),
        [0, -0.32, 0.3, 0.05, 0.27, 0.24, 0.12, 0.28, 0, 0.14, -0.12, 0.28, -0.27, 0.24, -0.3, 0.05],
        0.25,
      ).roll(-20),
    ).at(0, 1.25, 0.85),
    canopy(1.6).at(0, 2.8, -0.22),
    both(group(canopy(0.68).at(1.27, 2.05, 0.6), lantern().at(1.3, 1.85, 1.1))),
  ).at(0, 0, -0.05),
  both(group(menhir(0.95).at(0.85, 0, 1.55), toadstool(0.3).at(1.5, 0, 1.2))),
  fireflies(1.55).at(0, 0.9),
];

const springwell = (): Part => [
  pool(PALE_STONE, SPRING, 0.72, 0.35).at(0, 0, 0.18),
  throb(dome(gleam(0x9ff0e4), 0.16, 0.3)).at(0, 0.3, 0.25),
  both(horn(BARK, 1.4, 0.25, 0.15).pitch(18).at(0.55, 0, -0.3)),
  leafRoof(0.68).at(0, 1.5, -0.3),
  toadstool(0.2).at(-0.7, 0, 0.68),
];

const huntersBough = (): Part => [
  group(
    bole(0.55, 1.9),
    doorway(CUT_WOOD, FIREFLY, 0.34, 0.6).at(0, 0, 0.62),
    cylinder(CUT_WOOD, 0.92, 0.1, 8).at(0, 1),
    ring(cone(dark, 0.06, 0.4, 3), 0.82, 8).at(0, 1.1),
    leafRoof(1.05).at(0, 2.3),
    antlers(0.9).at(0, 2.25),
    tube(BARK, [
      [0.3, 1.3, 0, 0.2],
      [1, 1.5, 0.3, 0.13],
      [1.55, 1.7, 0.4, 0.04],
    ]),
    sway(banner(antler, 0.4, 0.85)).at(1.25, 1.55, 0.45),
  ).at(-0.22, 0, -0.3),
  spearRack(BARK, antler).at(-0.9, 0, 0.92),
  target(BARK).at(0.85, 0, 0.92),
];

const whittlery = (): Part => [
  group(
    bole(0.52, 1.2).scale(1.1, 1, 1),
    cylinder(CUT_WOOD, 0.5, 1.22, 8),
    doorway(CUT_WOOD, FIREFLY, 0.36, 0.62).at(0, 0, 0.6),
    cylinder(antler, 0.3, 0.4).at(0, 1.2),
    dome(TEAM, 1, 0.6, 8).at(0, 1.45, -0.05),
    ring(dome(antler, 0.15, 0.07, 5).roll(28), 0.55, 5).at(0, 1.89, -0.05),
  ).at(-0.28, 0, -0.35),
  // A longbow, half made.
  group(horn(CUT_WOOD, 1.8, 0.35, 0.11), box(antler, 0.04, 1.8, 0.04)).at(0.95, 0, -0.3),
  upright(turn(cog(antler, BARK, 0.36), 8)).at(0.8, 0.42, 0.62),
  log(0.17, 0.95).yaw(90).at(0.8, 0.17, 0.85),
  anvil(BARK, PALE_STONE).scale(1.1).at(-0.6, 0, 0.98),
];

const thornspire = (): Part => [
  bole(0.4, 0.8),
  repeat(3, (vine) =>
    tube(
      vine ? BARK : LEAVES,
      [0, 1, 2, 3, 4].map((turns) => [
        0.2 * Math.cos(turns * 1.3),
        0.3 + turns * 0.52,
        0.2 * Math.sin(turns * 1.3),
        0.25 - turns * 0.03,
      ]),
      4,
    ).yaw(vine * 120),
  ),
  [0.9, 1.4, 1.9].map((y) =>
    crown(antler, 0.26, 4, 0.45, 65)
      .yaw(y * 90)
      .at(0, y),
  ),
  flare(
    throb(
      group(
        leaf(LEAVES, 0.85).pitch(5).around(5).yaw(36),
        leaf(TEAM, 0.85).pitch(30).around(5),
        gem(FIREFLY, 0.2, 0.42).at(0, 0.4),
      ),
    ),
  ).at(0, 2.4),
];

const stoneCircle = (): Part => [
  cylinder(TEAM_DARK, 0.85, 0.05, 10),
  pool(stone, SPRING, 0.52, 0.22),
  ring(
    group(
      both(menhir(1.35).at(0.3)),
      box(PALE_STONE, 1.05, 0.24, 0.34).at(0, 1.33),
      foliage(LEAVES, 0.22, 0.1).at(0.3, 1.6),
      banner(antler, 0.26, 0.7).at(0, 1.45, 0.19),
    ).yaw(180),
    1.1,
    3,
    140,
  ).yaw(180),
  ring(menhir(0.7), 1.22, 2, 80),
  floatingCrystal(FIREFLY, 0.27).at(0, 1.15),
  fireflies(0.6).at(0, 0.7),
];

const eldergrove = (): Part => [
  both(group(bole(0.3, 1.3), canopy(0.58).at(0, 1.45)).at(0.85, 0, 0.25)),
  group(
    bole(0.45, 2.2),
    canopy(0.95).at(0, 2.4),
    // The eldest has a face.
    both(
      group(
        gem(FIREFLY, 0.11, 0.08).at(0.17, 1.3, 0.38),
        box(dark, 0.26, 0.07, 0.14).pitch(15).at(0.18, 1.42, 0.38),
      ),
    ),
    cone(BARK, 0.12, 0.4).at(0, 0.95, 0.44),
    arch(GLOOM, 0.4, 0.7).at(0, 0, 0.52),
  ).at(0, 0, -0.52),
  group(pool(dark, CUT_WOOD, 0.42, 0.2, 7), ring(ball(antler, 0.13, 0.18, 0.13, 5), 0.14, 3).at(0, 0.28)).at(
    0,
    0,
    0.92,
  ),
];

export const thornwood: Architecture = {
  foundation: (tiles) => [mound(0x678a42, tiles), flagstones(0x86a850, tiles)],
  hall: heartTree,
  house: springwell,
  barracks: huntersBough,
  forge: whittlery,
  tower: thornspire,
  sanctum: stoneCircle,
  workshop: eldergrove,
};
