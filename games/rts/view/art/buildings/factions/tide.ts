// Shell, coral and pearl, standing in clear water.
import {
  ball,
  blade,
  box,
  cone,
  cylinder,
  dome,
  gem,
  glow,
  group,
  type Knot,
  lathe,
  limb,
  type Paint,
  type Part,
  repeat,
  type Shape,
  TEAM,
  tube,
  wave,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { boulder } from '../../scenery/rocks.ts';
import type { Architecture } from '../architecture.ts';
import { both, ring, row } from '../parts/arrange.ts';
import { flagstones, mound, pool, steps } from '../parts/ground.ts';
import { flare, gleam, hover, LAMPLIGHT, sway, throb, turn } from '../parts/life.ts';
import { anvil, bowl, crown, GLOOM } from '../parts/props.ts';
import { arch, column, doorway, pane, turret } from '../parts/walls.ts';

const { metal: nacre, trim: coralRed, wood: sand, stone, skin: kelp, dark } = PALETTES.tide;
const SEA_LIGHT = gleam(PALETTES.tide.magic);
const WATER = glow(0x1fa0b4, 0.2);
const PEARL = glow(0xf2e2f0, 0.2);
const BLUSH = 0xffd9c4;
const GOLD = glow(0xf0bc48, 0.1);

/** A turret shell, striped like a barber's pole. */
const whelk = (radius: number, height: number, whorls = 4): Shape =>
  group(
    repeat(whorls, (whorl) => {
      const size = radius * (1 - whorl / (whorls + 0.6));
      return lathe(whorl % 2 ? BLUSH : TEAM, [0.75, 0, 1, 0.35, 0.62, 1.2], 7)
        .soft()
        .scale(size, height / (whorls + 1), size)
        .pitch(9)
        .at(0, (whorl * height) / (whorls + 1));
    }),
    cone(GOLD, radius * 0.14, height * 0.3).at(0, height * 0.8),
  );

/** A fan of ribs that stands on its hinge. */
const scallop = (radius: number, paint: Paint = TEAM): Shape =>
  repeat(7, (rib) =>
    blade(rib % 2 ? BLUSH : paint, [0, 0, 0.2, 0.86, 0, 1, -0.2, 0.86], 0.2).pitch((rib - 3) * 23),
  ).scale(radius);

const coral = (height: number, paint: Paint = coralRed): Shape =>
  group(
    limb(paint, [0, 0, 0], [0, 1, 0], 0.14, 0.09),
    repeat(3, (index) =>
      tube(
        paint,
        [
          [0, 0.15, 0, 0.12],
          [0.32, 0.35, 0, 0.11],
          [0.38, 0.7, 0, 0.09],
        ],
        3,
      )
        .at(0, index * 0.1)
        .yaw(index * 140),
    ),
  ).scale(height);

const shellTower = (radius: number, height: number): Shape =>
  group(
    turret(nacre, radius, height, coralRed),
    pane(SEA_LIGHT, radius * 0.4).at(0, height * 0.42, radius * 0.8),
    whelk(radius * 1.15, radius * 3, 3).at(0, height - 0.05),
  );

const trident = (): Shape =>
  group(
    box(GOLD, 0.06, 1.1, 0.06),
    box(GOLD, 0.42, 0.07, 0.06).at(0, 1.05),
    row(cone(GOLD, 0.07, 0.45, 3), 3, 0.18).at(0, 1.1),
  );

const fountain = (): Shape =>
  throb(
    group(
      lathe(SEA_LIGHT, [0.06, 0, 0.08, 0.4, 0.24, 0.5, 0, 0.62], 5),
      ring(gem(PEARL, 0.05), 0.3, 4).at(0, 0.35),
    ),
  );

const coralPalace = (): Part => [
  pool(stone, WATER, 1.95, 0.2, 12),
  group(
    turret(nacre, 0.95, 1.85, coralRed),
    whelk(0.92, 2.1, 5).at(0, 1.8),
    ring(pane(SEA_LIGHT, 0.2, 0.45), 0.76, 2, 90).at(0, 0.9),
    hover(ball(PEARL, 0.2)).at(0, 4.3),
  ).at(0, 0, -0.3),
  both(
    group(
      shellTower(0.42, 1.75).at(1.2, 0, -0.85),
      shellTower(0.38, 1).at(1.25, 0, 0.55),
      coral(0.95).at(0.82, 0.1, 1.35),
    ),
  ),
  arch(nacre, 0.9, 1.1, 0.6).at(0, 0, 0.7),
  scallop(0.75, coralRed).roll(-25).at(0, 0.9, 1.05),
  doorway(GOLD, dark, 0.5, 0.75).at(0, 0.2, 1.02),
  box(nacre, 0.7, 0.24, 0.8).at(0, 0, 1.25),
  steps(nacre, 0.7, 2).at(0, 0, 1.62),
];

const conchHouse = (): Part => [
  group(
    ball(nacre, 0.66, 0.55, 0.62, 8).at(0, 0.38),
    group(whelk(0.6, 1.3), crown(coralRed, 0.52, 6, 0.36, 65).at(0, 0.05))
      .pitch(24)
      .at(-0.08, 0.58),
    doorway(coralRed, SEA_LIGHT, 0.3, 0.45).at(0.1, 0, 0.58),
  ).at(0.05, 0, -0.05),
  sway(coral(0.55, kelp), 6).at(0.68, 0, 0.58),
];

const tidePool = (): Part => [
  pool(stone, WATER, 1.05, 0.25, 10).at(0, 0, 0.38),
  group(
    turret(nacre, 0.8, 1.05, coralRed),
    dome(TEAM, 0.76, 0.7, 8).at(0, 1.05),
    doorway(GOLD, dark, 0.42, 0.6).at(0, 0.15, 0.68),
    both(trident().scale(1.15).pitch(38).at(0.5, -0.6)).roll(-30).at(0, 1.7, 0.7),
  ).at(0, 0, -0.58),
  both(group(shellTower(0.3, 0.85).at(1.05, 0, -0.3), coral(0.6).at(1.1, 0, 1))),
  fountain().at(0, 0.2, 0.8),
];

const pearlworks = (): Part => [
  // A giant clam, which opens and closes.
  group(
    pool(stone, WATER, 1, 0.2, 10).at(0, 0, 0.45),
    scallop(1.15, coralRed).roll(80).at(0, 0.25),
    scallop(1.2)
      .roll(-5)
      .joint({ idle: { roll: wave(8) } })
      .at(0, 0.28, -0.05),
    ball(PEARL, 0.32, 0.32, 0.32, 8).at(0, 0.68, 0.55),
  ).at(-0.22, 0, -0.55),
  shellTower(0.36, 1.25).at(1, 0, -0.85),
  anvil(stone, nacre).scale(1.15).at(0.82, 0, 0.92),
  group(bowl(sand, 0.3, 0.25), ring(ball(PEARL, 0.1, 0.1, 0.1, 5), 0.12, 3).at(0, 0.3)).at(-0.95, 0, 1.05),
];

const lighthouse = (): Part => [
  ring(boulder(stone, 0.3, 0.35), 0.58, 5).yaw(36),
  repeat(4, (band) =>
    lathe(band % 2 ? TEAM : nacre, [0.6 - band * 0.06, 0, 0.54 - band * 0.06, 0.52], 8).at(0, band * 0.52),
  ),
  doorway(coralRed, dark, 0.24, 0.42).at(0, 0, 0.54),
  pool(coralRed, nacre, 0.6, 0.16).at(0, 2.05),
  ring(box(GOLD, 0.06, 0.75, 0.06), 0.36, 4)
    .yaw(45)
    .at(0, 2.15),
  flare(turn(group(ball(LAMPLIGHT, 0.27), both(cone(LAMPLIGHT, 0.14, 0.5).pitch(90).at(0.62))), 2)).at(
    0,
    2.48,
  ),
  whelk(0.42, 0.85, 3).at(0, 2.88),
];

function crescent(): Shape {
  const knots = [0, 1, 2, 3, 4, 5, 6].map((step): Knot => {
    const angle = (step - 3) * 0.8;
    return [0.62 * Math.sin(angle), -0.62 * Math.cos(angle), 0, 0.2 * (1 - ((step - 3) / 3) ** 2)];
  });
  return tube(gleam(0xffe9a0), knots).pitch(-30).roll(-30);
}

const moonShrine = (): Part => [
  lathe(nacre, [1.42, 0, 1.36, 0.18], 10),
  cylinder(TEAM, 1.15, 0.2, 10),
  pool(nacre, WATER, 0.85, 0.4, 10),
  ring(group(column(nacre, 0.13, 1.25), whelk(0.25, 0.6, 2).at(0, 1.25)), 1.15, 4, 190)
    .yaw(180)
    .at(0, 0.15),
  bowl(GOLD, 0.28, 0.9),
  hover(group(crescent(), ball(SEA_LIGHT, 0.2))).at(0, 1.85),
  both(coral(0.55).at(1.08, 0, 1.05)),
];

const deepGrotto = (): Part => [
  pool(stone, WATER, 0.95, 0.16).at(0, 0, 0.5),
  boulder(0x8aacb6, 1, 1.6).at(0, 0, -0.48),
  both(boulder(stone, 0.52, 1.05).at(0.88, 0, -0.1)),
  doorway(stone, GLOOM, 0.85, 1).at(0, 0, 0.42),
  both(gem(SEA_LIGHT, 0.09).at(0.16, 0.6, 0.52)),
  scallop(0.8).roll(-35).at(0, 1.25, 0.2),
  coral(0.8).at(-0.9, 0.95, -0.2),
  whelk(0.4, 1.1).at(0.88, 0.95, -0.15),
  // Something in there has arms.
  both(
    sway(
      tube(TEAM, [
        [0, 0, 0, 0.17],
        [0.25, 0.35, 0, 0.15],
        [0.2, 0.7, 0, 0.11],
        [0.35, 0.98, 0, 0.08],
        [0.58, 0.9, 0, 0],
      ]),
      9,
    ).at(0.5, 0.05, 0.85),
  ),
];

export const tide: Architecture = {
  foundation: (tiles) => [mound(0xe6d3a0, tiles), flagstones(nacre, tiles)],
  hall: coralPalace,
  house: conchHouse,
  barracks: tidePool,
  forge: pearlworks,
  tower: lighthouse,
  sanctum: moonShrine,
  workshop: deepGrotto,
};
