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
  tube,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import type { Architecture } from '../architecture.ts';
import { both, jitter, ring, shade, upright } from '../parts/arrange.ts';
import { mound, pool, steps, veins } from '../parts/ground.ts';
import { banner, flame, flare, gleam, hover, standard, throb, turn } from '../parts/life.ts';
import { anvil, arms, bowl, crown, crystals, horn, skull } from '../parts/props.ts';
import { arch, doorway, pane, roof, spire } from '../parts/walls.ts';

const { trim: brass, skin: red } = PALETTES.cinder;
const HORN = 0x4d3f4a;
const MOLTEN = gleam(0xffae00);
const BASALT = 0x85777f;
const OBSIDIAN = 0x625470;
const LAVA = gleam(0xe04a00);

/** Six-sided columns, of uneven height, round a circle or along its back. */
const causeway = (radius: number, count: number, height: number, arcDegrees = 360): Shape =>
  repeat(count, (index) =>
    cylinder(shade(BASALT, 0.8 + 0.2 * jitter(index)), 0.24, height * (0.6 + 0.4 * jitter(index + 1)))
      .at(0, 0, -radius)
      .yaw(((index + 0.5) / count - 0.5) * arcDegrees),
  );

const lavaPool = (radius: number, height: number): Shape =>
  group(pool(BASALT, LAVA, radius, height), throb(dome(MOLTEN, radius * 0.45, 0.08, 7)).at(0, height - 0.03));

const fireBowl = (radius: number, height: number): Shape =>
  group(bowl(brass, radius, height), flame(radius * 1.1).at(0, height - 0.02));

/** A tower with a roof like a spearhead. */
const bastion = (radius: number, height: number): Shape =>
  group(
    lathe(BASALT, [radius * 1.1, 0, radius * 0.75, height - 0.2, radius * 1.1, height], 4),
    pane(MOLTEN, radius * 0.3, height * 0.4)
      .roll(-6)
      .at(0, height * 0.35, radius * 0.7),
    spire(TEAM, radius * 1.2, radius * 2, 4).at(0, height),
    crown(HORN, radius, 4, radius * 1.3)
      .yaw(45)
      .at(0, height - 0.05),
  );

const fiendHead = (size: number): Shape =>
  group(skull(1, MOLTEN, red), both(horn(brass, 2.2, 0.8, 0.36).pitch(-30).at(0.7, 0.3))).scale(size);

const caldera = (): Part => [
  group(
    lathe(BASALT, [1.55, 0, 1.15, 0.9, 0.8, 2], 8),
    ring(banner(brass, 0.45, 0.85).roll(-12), 0.92, 4).at(0, 1.95),
    cylinder(TEAM, 1, 0.2, 8).at(0, 1.95),
    lavaPool(0.85, 0.35).at(0, 1.95),
    flame(0.55).at(0, 2.25),
    ring(horn(HORN, 1.35, 0.3, 0.17).yaw(-90), 0.85, 6)
      .yaw(30)
      .at(0, 1.9),
    ring(
      tube(
        LAVA,
        [
          [0, 1.9, 0.78, 0.08],
          [0.06, 0.9, 1.06, 0.14],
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
  ring(horn(HORN, 1.25, 0.2, 0.13).yaw(-90), 0.68, 4).yaw(45),
  flame(0.42).at(0, 0.92),
];

const emberPit = (): Part => [
  causeway(1.15, 8, 1.3, 200).at(0, 0, 0.05),
  lathe(TEAM, [1.12, 0, 0.9, 0.2], 8).at(0, 0, 0.25),
  lavaPool(0.88, 0.35).at(0, 0, 0.25),
  crown(HORN, 0.85, 8, 0.5, 25).yaw(22.5).at(0, 0.2, 0.25),
  flame(0.3).at(0, 0.3, 0.3),
  bastion(0.55, 1.6).at(0, 0, -0.82),
  arms(brass).at(0, 1.3, -0.15),
  both(standard(HORN, brass, 1.35).at(1.12, 0, 0.95)),
];

const obsidianForge = (): Part => [
  group(
    box(OBSIDIAN, 1.7, 0.95, 1.3, { taper: 0.85 }),
    roof(TEAM, HORN, 1.35, 0.6, 1.7).yaw(90).at(0, 0.92),
    both(
      group(
        lathe(BASALT, [0.24, 0, 0.17, 0.8, 0.26, 1], 5).at(0.32, 1.2),
        flame(0.22).at(0.32, 2.2),
        horn(brass, 0.75).at(0.8, 0.9, 0.6),
      ),
    ),
    doorway(brass, LAVA, 0.7, 0.65).at(0, 0, 0.62),
  ).at(-0.25, 0, -0.6),
  crystals(0x8868b8, 1.3).at(0.98, 0, -0.3),
  lavaPool(0.42, 0.2).at(-0.75, 0, 0.92),
  anvil(BASALT, MOLTEN).scale(1.4).at(0.55, 0, 0.85),
];

const flameSpire = (): Part => [
  causeway(0.58, 7, 0.65),
  lathe(BASALT, [0.55, 0, 0.3, 1.9, 0.5, 2.2], 4),
  pane(MOLTEN, 0.12, 0.6).roll(-5).at(0, 0.55, 0.35),
  banner(brass, 0.38, 0.75).at(0, 2.05, 0.38),
  pool(TEAM, LAVA, 0.62, 0.2).at(0, 2.2),
  ring(horn(HORN, 1.1).yaw(-90), 0.52, 4).yaw(45).at(0, 2.1),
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
    both(horn(HORN, 2.3, 0.5, 0.2).at(0.72, 0.5, -0.4)),
    hover(fiendHead(0.3)).at(0, 2.65, -0.4),
  ).at(0, 0, -0.25),
  steps(0xa6979d, 0.6, 5).scale(1, 1.7, 1.3).at(0, 0, 0.22),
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
  steps(BASALT, 1.3, 3).scale(1, 1, 2).at(0, 0, -0.3),
  both(standard(HORN, brass, 1.2).at(0.62, 0, 1.05)),
  both(crystals(gleam(0xd9c22e), 0.7).at(1, 0, 0.85)),
];

export const cinder: Architecture = {
  foundation: (tiles) => [mound(0x5a4d50, tiles), veins(LAVA, tiles)],
  hall: caldera,
  house: brazier,
  barracks: emberPit,
  forge: obsidianForge,
  tower: flameSpire,
  sanctum: pyreAltar,
  workshop: brimstoneGate,
};
