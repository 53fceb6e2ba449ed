// Dark timber under snow, with carved prows, ice and glowing runes.
import {
  box,
  cone,
  cylinder,
  dome,
  gem,
  glow,
  group,
  lathe,
  type Part,
  repeat,
  type Shape,
  slab,
  TEAM,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { SNOW } from '../../scenery/plants.ts';
import { boulder } from '../../scenery/rocks.ts';
import type { Architecture } from '../architecture.ts';
import { both, jitter, ring, row } from '../parts/arrange.ts';
import { flagstones, mound, pool, steps } from '../parts/ground.ts';
import {
  banner,
  flag,
  flame,
  flare,
  floatingCrystal,
  hover,
  LAMPLIGHT,
  smoke,
  standard,
  sway,
  turn,
} from '../parts/life.ts';
import { anvil, arms, BONE, barrel, bowl, crystals, GLOOM, horn, logPile, shield } from '../parts/props.ts';
import { arch, doorway, house, type Materials, pane, turret } from '../parts/walls.ts';

const { wood, metal, dark } = PALETTES.rime;
const GRANITE = 0x929db0;
const RUNE_LIGHT = glow(0x6fdcff, 0.7);
const ICE = glow(0x8fd0f2, 0.12);
const CARVED = 0xd9a352;
const STAVES: Materials = { walls: 0xb58a5c, beams: wood, covering: TEAM };

/** A dragon's neck and head, which looks towards +x and leans back to show its profile. */
const prow = (): Shape =>
  group(
    slab(CARVED, [0.3, 0.25, 0.1, -0.05, -0.08, 0, 0.16, 0.62, 0.32, 0.6], 0.08),
    slab(CARVED, [0.2, 0.62, 0.08, 0.9, 0.66, 0.7, 0.45, 0.6, 0.6, 0.46, 0.25, 0.5], 0.1),
  ).roll(-25);

/** A steep house with snow along its ridge. */
function snowyHouse(width: number, height: number, depth: number, rise: number): Shape {
  const drift = (index: number): Shape => {
    const share = 0.28 + 0.26 * jitter(index + 1);
    const [x, y] = [(width / 2 + 0.2) * share, -rise * share];
    return slab(SNOW, [0, 0.2, -x, y + 0.16, -x, y, 0, -0.1, x, y, x, y + 0.16], depth / 3).at(
      0,
      height + rise,
      ((index - 1) * depth) / 3,
    );
  };
  return group(house(STAVES, width, height, depth, rise), repeat(3, drift));
}

/** The same, with crossed dragons on its gable. */
const lodge = (width: number, height: number, depth: number, rise: number): Shape =>
  group(
    snowyHouse(width, height, depth, rise),
    both(prow())
      .scale(0.25 + width * 0.35)
      .at(0, height + rise - 0.05, depth / 2 + 0.08),
  );

const rune = (size: number): Shape =>
  group(
    box(RUNE_LIGHT, 0.12, 1, 0.1),
    [0.35, 0.62].map((y) => box(RUNE_LIGHT, 0.1, 0.5, 0.1).pitch(-55).at(0, y)),
  )
    .at(-0.15, -0.5)
    .scale(size);

const standingStone = (height: number): Shape =>
  group(arch(GRANITE, 0.52, 1, 0.26), rune(0.45).at(0, 0.5, 0.13), dome(SNOW, 0.2, 0.13, 5).at(0, 0.9)).scale(
    height,
  );

const hearth = (): Shape => group(bowl(dark, 0.2, 0.42), flame(0.22).at(0, 0.4));

const meadHall = (): Part => [
  box(GRANITE, 3.5, 0.2, 3, { bevel: 0.08 }).at(0, 0, -0.3),
  group(
    snowyHouse(1.3, 0.75, 3.1, 0.95).yaw(90).at(0, 0, -0.55),
    lodge(1.8, 0.95, 2.4, 1.45).at(0, 0, -0.25),
    lodge(0.85, 0.65, 0.8, 0.8).at(0, 2.15, -0.6),
    pane(LAMPLIGHT, 0.2).at(0, 2.55, -0.13),
    doorway(CARVED, LAMPLIGHT, 0.55, 0.8).at(0, 0, 0.95),
    shield(CARVED, 0.28).at(0, 1.4, 0.97),
    both(group(shield(metal).at(0.62, 0.55, 0.98), pane(LAMPLIGHT).at(1.3, 0.25, 0.12))),
  ).at(0, 0.2),
  steps(GRANITE, 1, 2).at(0, 0, 1.2),
  both(group(hearth().at(0.78, 0, 1.52), standard(wood, CARVED, 1.6).at(1.5, 0.2, 0.8))),
  row(barrel(CARVED), 2, 0.36).at(-1.35, 0, 1.45),
  crystals(ICE, 0.7).at(1.4, 0, 1.45),
];

const snowLodge = (): Part => [
  group(
    lodge(1.1, 0.42, 1.1, 0.9),
    doorway(CARVED, LAMPLIGHT, 0.28, 0.48).at(0, 0, 0.55),
    smoke().at(0, 1.45, -0.3),
  )
    .yaw(-16)
    .at(0.03, 0, -0.1),
  logPile().scale(0.75).at(0.62, 0, 0.62),
];

const shieldHall = (): Part => [
  snowyHouse(1.2, 0.8, 2.2, 0.9).yaw(90).at(0, 0, -0.6),
  lodge(1, 0.9, 1, 0.85).at(0, 0, 0.05),
  doorway(CARVED, LAMPLIGHT, 0.4, 0.6).at(0, 0, 0.55),
  arms(CARVED).scale(0.9).at(0, 1.15, 0.9),
  both(
    group(box(wood, 0.85, 0.3, 0.1), row(shield(CARVED, 0.22).roll(-25), 2, 0.44).at(0, 0.3, 0.1)).at(
      0.82,
      0,
      1.05,
    ),
  ),
  crystals(ICE, 0.7).at(-0.95, 0, 0.45),
  flag(wood, 1.5, metal).at(0.85, 0, 0.45),
];

const runeForge = (): Part => [
  group(lodge(1.15, 0.65, 1.5, 0.95), doorway(CARVED, LAMPLIGHT, 0.4, 0.55).at(0, 0, 0.75)).at(
    -0.65,
    0,
    -0.42,
  ),
  group(
    lathe(GRANITE, [0.68, 0, 0.6, 0.8, 0.34, 1.3, 0.3, 1.8], 8),
    pool(SNOW, dark, 0.4, 0.16).at(0, 1.8),
    flame(0.3, glow(0x4db8ff), glow(0xe0faff)).at(0, 1.9),
    doorway(dark, RUNE_LIGHT, 0.4, 0.55).at(0, 0, 0.58),
  ).at(0.72, 0, -0.45),
  anvil(GRANITE).scale(1.35).at(0.1, 0, 0.92),
  hover(rune(0.45).roll(-30)).at(0.1, 1.1, 0.92),
  standingStone(0.8).at(-0.9, 0, 1),
  crystals(ICE, 0.6).at(1, 0, 0.85),
];

const iceSpire = (): Part => [
  turret(GRANITE, 0.78, 1.1, TEAM),
  cylinder(SNOW, 0.6, 1.14, 8),
  banner(CARVED, 0.4, 0.65).at(0, 0.82, 0.74),
  crystals(ICE, 1.85).at(0, 1.05),
  ring(cone(ICE, 0.08, 0.4, 3).roll(180), 0.74, 8)
    .yaw(22.5)
    .at(0, 0.98),
  flare(group(floatingCrystal(RUNE_LIGHT, 0.2), turn(ring(gem(TEAM, 0.09, 0.18), 0.42, 3), 3))).at(0, 3.25),
];

const runestone = (): Part => [
  lathe(GRANITE, [1.3, 0, 1.2, 0.18], 8),
  pool(TEAM, ICE, 1.05, 0.26),
  standingStone(2.5).at(0, 0.1, -0.3),
  box(TEAM, 1.36, 0.22, 0.7).at(0, 0.42, -0.3),
  both(group(standingStone(0.9).yaw(-20).at(1.02, 0, 0.88), standard(wood, CARVED, 1.9).at(1.1, 0, -0.7))),
  hover(turn(ring(gem(RUNE_LIGHT, 0.09, 0.18), 0.95, 6), 6)).at(0, 1.5, -0.2),
];

const giantsCairn = (): Part => [
  boulder(GRANITE, 0.95, 1.2).at(0, 0, -0.5),
  both(
    group(
      box(0xb0b9c8, 0.5, 1.3, 0.7, { taper: 0.85, bevel: 0.08 }).at(0.72, 0, 0.2),
      horn(BONE, 1.5, 0.35).pitch(6).at(0.85, 0, 0.85),
      rune(0.45).at(0.72, 0.7, 0.54),
    ),
  ),
  box(GLOOM, 1.1, 1.3, 0.3).at(0, 0, 0.25),
  box(GRANITE, 2.2, 0.36, 1.1, { bevel: 0.1 }).at(0, 1.28, 0.05),
  both(box(TEAM, 0.44, 0.4, 1.16).at(0.28, 1.27, 0.05)),
  sway(banner(CARVED, 0.9, 0.65)).at(0, 1.4, 0.66),
  both(dome(SNOW, 0.36, 0.16).at(0.8, 1.63, 0)),
  [0.55, 0.4, 0.27].map((radius, level) =>
    boulder(level % 2 ? 0xb0b9c8 : GRANITE, radius, 0.38)
      .yaw(level * 70)
      .at(0, 1.6 + level * 0.38, -0.3),
  ),
  dome(SNOW, 0.2, 0.14).at(0, 2.72, -0.3),
  both(crystals(ICE, 1.5).at(0.82, 0, -0.85)),
];

export const rime: Architecture = {
  foundation: (tiles) => [mound(0xb9c6d6, tiles), flagstones(SNOW, tiles)],
  hall: meadHall,
  house: snowLodge,
  barracks: shieldHall,
  forge: runeForge,
  tower: iceSpire,
  sanctum: runestone,
  workshop: giantsCairn,
};
