// Black gothic stone, pinnacles and bones, lit by ghost-fire.
import {
  ball,
  blade,
  box,
  cone,
  cylinder,
  dome,
  glow,
  group,
  lathe,
  type Paint,
  type Part,
  type Shape,
  slab,
  TEAM,
  TEAM_DARK,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import type { Architecture } from '../architecture.ts';
import { both, corners, ring, row } from '../parts/arrange.ts';
import { paving, pool, steps } from '../parts/ground.ts';
import { banner, flag, flame, flare, floatingCrystal, gleam, hover, smoke, throb } from '../parts/life.ts';
import { anvil, arms, BONE, bowl, crown, GLOOM, horn, skull, spearRack } from '../parts/props.ts';
import {
  arch,
  cupola,
  doorway,
  house,
  type Materials,
  obelisk,
  pane,
  spire,
  turret,
} from '../parts/walls.ts';

const { trim: silver, cloth: shroud, wood } = PALETTES.hollow;
const GRAVE_LIGHT = glow(0x45e889, 0.55);
const GRANITE = 0x85819a;
const SLATE = 0x453e58;
const PALE = 0xb3afc4;
const CRYPT: Materials = { walls: GRANITE, beams: SLATE, covering: TEAM };

const ghostFire = (size: number): Shape => flame(size, glow(0x1fc46e, 0.5), glow(0xa8ffc4, 0.7));

const urn = (height: number): Shape => group(bowl(SLATE, 0.22, height), ghostFire(0.24).at(0, height));

const pinnacle = (radius: number, height: number, cap: Paint = SLATE): Shape =>
  group(
    box(PALE, radius * 1.5, height, radius * 1.5, { taper: 0.8 }),
    cone(cap, radius * 1.25, radius * 5).at(0, height),
  );

const headstone = (leanDegrees: number): Shape => arch(PALE, 0.28, 0.45).pitch(leanDegrees).roll(-8);

const coffin = (): Shape =>
  group(
    [wood, TEAM_DARK].map((paint, lid) =>
      slab(paint, [-0.1, -0.4, 0.1, -0.4, 0.2, 0.18, 0.11, 0.4, -0.11, 0.4, -0.2, 0.18], 0.2)
        .scale(1 - lid * 0.2)
        .roll(-90)
        .at(0, 0.1 + lid * 0.05),
    ),
  );

const railings = (count: number): Shape =>
  group(row(cone(SLATE, 0.05, 0.62, 3), count, 0.18), box(SLATE, count * 0.18, 0.04, 0.04).at(0, 0.28));

const steeple = (radius: number, height: number): Shape =>
  group(
    turret(GRANITE, radius, height, PALE),
    pane(GRAVE_LIGHT, radius * 0.36, 0.55).at(0, height - 0.95, radius * 0.8),
    spire(TEAM, radius, radius * 3.4, 4)
      .yaw(45)
      .at(0, height),
    crown(SLATE, radius * 0.9, 4, radius * 1.4, 8)
      .yaw(45)
      .at(0, height),
  );

const mausoleum = (): Part => [
  box(0x757089, 3.4, 0.3, 3, { bevel: 0.1 }).at(0, 0, -0.25),
  steps(PALE, 1.3, 3).at(0, 0, 1.25),
  group(
    house({ ...CRYPT, covering: SLATE }, 1, 0.9, 2.9, 0.8)
      .yaw(90)
      .at(0, 0, -0.65),
    house(CRYPT, 1.5, 1.4, 1.7, 1.25).at(0, 0, 0.1),
    doorway(PALE, GRAVE_LIGHT, 0.55, 0.95).at(0, 0, 0.95),
    skull(0.3, GRAVE_LIGHT).at(0, 1.6, 1.1),
    steeple(0.58, 2.3).at(0, 0, -0.95),
    both(
      group(
        steeple(0.42, 1.65).at(1.22, 0, 0.65),
        pinnacle(0.15, 1.5).at(1.5, 0, -1.25),
        banner(silver, 0.22, 0.8).at(0.56, 1.15, 1),
      ),
    ),
  ).at(0, 0.3),
  both(group(urn(0.55).at(0.88, 0, 1.58), railings(4).at(1.45, 0, 1.7))),
];

const tomb = (): Part => [
  group(
    house(CRYPT, 0.9, 0.7, 1, 0.75),
    doorway(PALE, GRAVE_LIGHT, 0.3, 0.48).at(0, 0, 0.5),
    skull(0.14).at(0, 0.95, 0.62),
    both(pinnacle(0.1, 0.75).at(0.56, 0, 0.52)),
  )
    .yaw(-15)
    .at(0.1, 0, -0.18),
  headstone(10).at(-0.68, 0, 0.6),
  urn(0.3).scale(0.8).at(0.62, 0, 0.7),
];

const barrow = (): Part => [
  dome(0x74806a, 1.25, 1.15, 9).scale(1, 1, 0.85).at(0, 0, -0.3),
  house(CRYPT, 1, 0.85, 1.1, 0.6).at(0, 0, 0.2),
  doorway(PALE, GRAVE_LIGHT, 0.45, 0.62).at(0, 0, 0.75),
  arms(BONE).at(0, 1.3, 1),
  ring(obelisk(PALE, 0.2, 1.35).roll(10), 1.05, 4, 150)
    .yaw(180)
    .at(0, 0, -0.1),
  flag(SLATE, 1.2, silver).at(0, 1, -0.6),
  spearRack(SLATE, silver).at(-0.98, 0, 0.85),
  headstone(-10).at(0.85, 0, 1.1),
  headstone(8).at(1.15, 0, 0.75),
];

const ossuary = (): Part => [
  group(
    turret(GRANITE, 0.98, 1.1, PALE),
    cupola(TEAM, BONE, 0.9, 0.8).at(0, 1.1),
    ring(horn(BONE, 1.5, 0.22, 0.11).yaw(-90), 0.88, 4).yaw(45),
    doorway(BONE, GRAVE_LIGHT, 0.4, 0.6).at(0, 0, 0.85),
    urn(0.35).scale(1.4).at(0, 1.8),
  ).at(-0.2, 0, -0.35),
  group(row(skull(0.17), 2, 0.34).at(0, 0.2, 0.1), skull(0.17).at(0, 0.5)).at(-0.95, 0, 0.95),
  anvil(SLATE, silver).scale(1.25).at(0.8, 0, 0.9),
  pinnacle(0.2, 1.2).at(1.1, 0, -0.9),
];

const soulSpire = (): Part => [
  lathe(GRANITE, [0.85, 0, 0.75, 0.3, 0.5, 0.4, 0.32, 2, 0.55, 2.3], 4),
  corners(pinnacle(0.18, 0.55, TEAM), 0.62),
  banner(silver, 0.38, 1).at(0, 1.75, 0.36),
  pool(TEAM, SLATE, 0.58, 0.14).at(0, 2.28),
  ring(horn(BONE, 1.05).yaw(-90), 0.4, 4).yaw(45).at(0, 2.3),
  flare(floatingCrystal(GRAVE_LIGHT, 0.25)).at(0, 3.05),
  skull(0.18, GRAVE_LIGHT).at(0, 0.45, 0.55),
];

const blackAltar = (): Part => [
  lathe(0x757089, [1.35, 0, 1.3, 0.2, 1.05, 0.2, 1, 0.4], 8).at(0, 0, -0.1),
  cylinder(TEAM_DARK, 0.85, 0.42, 8).at(0, 0, -0.1),
  steps(PALE, 0.7, 3).at(0, 0, 0.85),
  box(SLATE, 0.9, 0.42, 0.5, { taper: 1.15 }).at(0, 0.4, 0.15),
  box(shroud, 0.4, 0.44, 0.6).at(0, 0.4, 0.15),
  doorway(SLATE, gleam(0x7a45d0), 0.8, 1.9).at(0, 0.3, -0.8),
  both(
    group(
      horn(SLATE, 2.7, 0.45, 0.2).at(0.65, 0.2, -0.8),
      pinnacle(0.15, 1).at(1.15, 0, -0.1),
      urn(0.55).at(0.85, 0, 0.95),
      blade(TEAM, [0, 0, 0.5, 0.9, 0.95, -0.1, 0.68, 0, 0.62, -0.55, 0.38, -0.35, 0.15, -0.8], 0.1)
        .roll(-15)
        .at(0.45, 1.75, -0.55),
    ),
  ),
  hover(group(skull(0.32, GRAVE_LIGHT), crown(silver, 0.22, 5, 0.3).at(0, 0.2, -0.08))).at(0, 1.5, 0.1),
];

const charnelHouse = (): Part => [
  group(
    house(CRYPT, 1.5, 1, 1.7, 1),
    doorway(PALE, GLOOM, 0.8, 0.85).at(0, 0, 0.85),
    row(cone(BONE, 0.07, 0.3, 3).roll(180), 4, 0.18).at(0, 0.7, 0.97),
    pane(GRAVE_LIGHT, 0.22).at(0, 1.1, 0.85),
    [-0.6, 0, 0.6].map((z) => both(horn(BONE, 1.55, 0.3, 0.09).pitch(20).at(0.72, 0.85, z))),
  ).at(-0.35, 0, -0.4),
  group(turret(GRANITE, 0.32, 2.1, SLATE), cylinder(GRAVE_LIGHT, 0.24, 2.12), smoke(0x8fe0a4).at(0, 2.2)).at(
    1.05,
    0,
    -0.9,
  ),
  group(pool(SLATE, GRAVE_LIGHT, 0.42, 0.4), throb(ball(GRAVE_LIGHT, 0.13)).at(0.08, 0.38)).at(0.9, 0, 0.8),
  coffin().yaw(75).at(-0.8, 0, 1.02),
];

export const hollow: Architecture = {
  foundation: (tiles) => paving(0x686379, tiles),
  hall: mausoleum,
  house: tomb,
  barracks: barrow,
  forge: ossuary,
  tower: soulSpire,
  sanctum: blackAltar,
  workshop: charnelHouse,
};
