// Columns of basalt, horns and brass, with lava in every crack.
import {
  blade,
  box,
  cylinder,
  dome,
  glow,
  group,
  lathe,
  type Part,
  repeat,
  type Shape,
  TEAM,
  TEAM_DARK,
  tube,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import type { Architecture } from '../architecture.ts';
import { both, jitter, ring, shade, upright } from '../parts/arrange.ts';
import { mound, pool, steps } from '../parts/ground.ts';
import { banner, flame, flare, hover, standard, throb, turn } from '../parts/life.ts';
import { anvil, arms, bowl, crown, crystals, horn, skull } from '../parts/props.ts';
import { arch, doorway, pane, spire } from '../parts/walls.ts';

const { trim: brass, dark, skin: red, magic } = PALETTES.cinder;
const BASALT = 0x655a66;
const OBSIDIAN = 0x40354d;
const LAVA = glow(0xff5a14);

/** Six-sided columns, of uneven height, round a circle or along its back. */
const causeway = (radius: number, count: number, height: number, arcDegrees = 360): Shape =>
  repeat(count, (index) =>
    cylinder(shade(BASALT, 0.8 + 0.2 * jitter(index)), 0.24, height * (0.6 + 0.4 * jitter(index + 1)))
      .at(0, 0, -radius)
      .yaw(((index + 0.5) / count - 0.5) * arcDegrees),
  );

const lavaPool = (radius: number, height: number): Shape =>
  group(pool(BASALT, LAVA, radius, height), throb(dome(magic, radius * 0.45, 0.08, 7)).at(0, height - 0.03));

const fireBowl = (radius: number, height: number): Shape =>
  group(bowl(brass, radius, height), flame(radius * 1.1).at(0, height - 0.02));

/** A tower with a roof like a spearhead. */
const bastion = (radius: number, height: number): Shape =>
  group(
    lathe(BASALT, [radius * 1.1, 0, radius * 0.75, height - 0.2, radius * 1.1, height], 4),
    pane(magic, radius * 0.3, height * 0.4)
      .roll(-6)
      .at(0, height * 0.35, radius * 0.7),
    spire(TEAM, radius * 1.2, radius * 2, 4).at(0, height),
    crown(dark, radius, 4, radius * 1.3)
      .yaw(45)
      .at(0, height - 0.05),
  );

const fiendHead = (size: number): Shape =>
  group(skull(1, magic, red), both(horn(brass, 2.2, 0.8, 0.36).pitch(-30).at(0.7, 0.3))).scale(size);

/** A zigzag of lava on the ground, which runs towards +z. */
const crack = (length: number): Shape =>
  blade(LAVA, [0, 0, 0.16, 0.3, 0.06, 0.5, 0.1, 1, -0.1, 0.55, -0.04, 0.3], 0.05)
    .roll(90)
    .scale(length)
    .at(0, 0.02);

const caldera = (): Part => [
  group(
    lathe(BASALT, [1.55, 0, 1.15, 0.9, 0.8, 2], 8),
    lathe(TEAM, [1.2, 1.45, 0.86, 1.9], 8),
    lavaPool(0.92, 0.35).at(0, 1.95),
    flame(0.45).at(0, 2.25),
    ring(horn(dark, 1.35, 0.3, 0.17).yaw(-90), 0.85, 6)
      .yaw(30)
      .at(0, 1.9),
    ring(
      tube(
        LAVA,
        [
          [0, 1.45, 0.9, 0.08],
          [0.06, 0.9, 1.06, 0.12],
          [-0.04, 0, 1.45, 0.16],
        ],
        4,
      ),
      0,
      4,
    ).yaw(45),
  ).at(0, 0, -0.25),
  both(
    group(
      bastion(0.42, 1.7).at(1.42, 0, -1.3),
      bastion(0.42, 1.15).at(1.42, 0, 0.95),
      fireBowl(0.2, 0.5).at(0.75, 0, 1.6),
    ),
  ),
  arch(OBSIDIAN, 1.15, 1.25, 0.8).at(0, 0, 0.9),
  doorway(brass, LAVA, 0.55, 0.75).at(0, 0, 1.28),
  fiendHead(0.3).at(0, 1.3, 1.3),
  steps(BASALT, 0.9, 1).at(0, 0, 1.45),
];

const brazier = (): Part => [
  lathe(BASALT, [0.85, 0, 0.7, 0.25, 0.4, 0.3, 0.3, 0.55], 6),
  lathe(TEAM, [0.3, 0.45, 0.66, 0.7, 0.72, 0.85], 8),
  pool(TEAM, LAVA, 0.72, 0.14).at(0, 0.85),
  ring(horn(dark, 1.25, 0.2, 0.13).yaw(-90), 0.68, 4).yaw(45),
  flame(0.42).at(0, 0.92),
];

const emberPit = (): Part => [
  causeway(1.15, 8, 1.3, 200).at(0, 0, 0.05),
  lathe(TEAM, [1.12, 0, 0.9, 0.2], 8).at(0, 0, 0.25),
  lavaPool(0.88, 0.35).at(0, 0, 0.25),
  crown(dark, 0.85, 8, 0.5, 25).yaw(22.5).at(0, 0.2, 0.25),
  flame(0.3).at(0, 0.3, 0.3),
  bastion(0.55, 1.6).at(0, 0, -0.82),
  arms(0xd8cdd0, brass).scale(1.15).at(0, 1.25, -0.3),
  both(standard(dark, brass, 1.35).at(1.12, 0, 0.95)),
];

const obsidianForge = (): Part => [
  group(
    box(OBSIDIAN, 1.7, 0.95, 1.3, { taper: 0.85 }),
    box(TEAM, 1.75, 0.5, 1.4, { taper: 0.5 }).at(0, 0.95),
    both(
      group(
        lathe(BASALT, [0.24, 0, 0.17, 0.8, 0.26, 1], 5).at(0.32, 1.2),
        flame(0.22).at(0.32, 2.2),
        horn(brass, 0.75).at(0.8, 0.9, 0.6),
      ),
    ),
    doorway(brass, LAVA, 0.7, 0.65).at(0, 0, 0.62),
  ).at(-0.25, 0, -0.6),
  crystals(0x6a4f92, 1.3).at(0.98, 0, -0.3),
  crack(0.9).at(-0.3, 0, 0.1),
  lavaPool(0.42, 0.2).at(-0.75, 0, 0.92),
  anvil(BASALT, glow(0xffb066, 0.5)).scale(1.4).at(0.55, 0, 0.85),
];

const flameSpire = (): Part => [
  causeway(0.58, 7, 0.65),
  lathe(BASALT, [0.55, 0, 0.3, 1.9, 0.5, 2.2], 4),
  pane(magic, 0.12, 0.6).roll(-5).at(0, 0.55, 0.35),
  banner(brass, 0.38, 0.75).at(0, 2.05, 0.38),
  pool(TEAM, LAVA, 0.62, 0.2).at(0, 2.2),
  ring(horn(dark, 1.1).yaw(-90), 0.52, 4).yaw(45).at(0, 2.1),
  flare(flame(0.48)).at(0, 2.35),
];

const pyreAltar = (): Part => [
  group(
    [0, 1, 2].map((level) =>
      box(level === 1 ? TEAM : BASALT, 2.3 - level * 0.55, 0.3, 2.1 - level * 0.55, { taper: 0.92 }).at(
        0,
        level * 0.3,
      ),
    ),
    lavaPool(0.5, 0.2).at(0, 0.9),
    flame(0.62).at(0, 1),
    both(horn(dark, 2.3, 0.5, 0.2).at(0.72, 0.5, -0.4)),
    hover(fiendHead(0.3)).at(0, 2.65, -0.4),
  ).at(0, 0, -0.25),
  steps(0x8a7c86, 0.6, 5).scale(1, 1.7, 1.3).at(0, 0, 0.22),
  both(fireBowl(0.22, 0.6).at(0.95, 0, 1.05)),
];

const brimstoneGate = (): Part => [
  group(
    arch(OBSIDIAN, 1.8, 2.2, 0.5),
    arch(TEAM, 1.55, 2, 0.56),
    arch(LAVA, 1.15, 1.7, 0.6),
    upright(turn(blade(glow(0xffd24d), [0, 0, 0.3, -0.1, 0.5, 0.2, 0.25, 0.1]).roll(90).around(5), 5)).at(
      0,
      0.85,
      0.33,
    ),
    fiendHead(0.36).at(0, 2.3, 0.25),
    both(bastion(0.36, 1.6).at(1.02, 0, 0.1)),
  ).at(0, 0, -0.6),
  box(TEAM_DARK, 1, 0.06, 1.3).at(0, 0, 0.35),
  both(group(crystals(0xe8d23f, 0.6).at(1.02, 0, 0.9), crack(0.9).yaw(15).at(0.62, 0, -0.1))),
];

export const cinder: Architecture = {
  foundation: (tiles) => mound(0x3d3239, glow(0xd9480f, 0.6), tiles),
  hall: caldera,
  house: brazier,
  barracks: emberPit,
  forge: obsidianForge,
  tower: flameSpire,
  sanctum: pyreAltar,
  workshop: brimstoneGate,
};
