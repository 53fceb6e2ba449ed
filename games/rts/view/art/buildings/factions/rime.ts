// Dark timber under snow, with carved prows, ice and glowing runes.
import {
  box,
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
  tube,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { SNOW } from '../../scenery/plants.ts';
import { boulder } from '../../scenery/rocks.ts';
import type { Architecture } from '../architecture.ts';
import { both, jitter, ring, row } from '../parts/arrange.ts';
import { mound, pool, steps } from '../parts/ground.ts';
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
import {
  anvil,
  arms,
  BONE,
  barrel,
  bowl,
  crystals,
  GLOOM,
  horn,
  logPile,
  shield,
  spearRack,
} from '../parts/props.ts';
import { arch, doorway, fence, house, type Materials, pane, turret } from '../parts/walls.ts';

const { wood, stone, metal, dark, magic } = PALETTES.rime;
const ICE = glow(0x9fdcf7, 0.3);
const CARVED = 0xc9a064;
const STAVES: Materials = { walls: 0x8a6544, beams: wood, covering: TEAM };

/** A dragon's neck and head, which looks towards +x. */
const prow = (): Shape =>
  group(
    tube(
      CARVED,
      [
        [0, 0, 0, 0.1],
        [0.22, 0.2, 0, 0.09],
        [0.2, 0.5, 0, 0.08],
      ],
      4,
    ),
    slab(CARVED, [0.1, 0.45, 0.5, 0.42, 0.48, 0.56, 0.02, 0.72], 0.14),
  );

/** A steep house with snow along its ridge and crossed dragons on its gable. */
function lodge(width: number, height: number, depth: number, rise: number): Shape {
  const drift = (index: number): Shape => {
    const share = 0.36 + 0.22 * jitter(index + 1);
    const [x, y] = [(width / 2 + 0.2) * share, -rise * share];
    return slab(SNOW, [0, 0.2, -x, y + 0.16, -x, y, 0, -0.1, x, y, x, y + 0.16], depth / 3).at(
      0,
      height + rise,
      ((index - 1) * depth) / 3,
    );
  };
  return group(
    house(STAVES, width, height, depth, rise),
    repeat(3, drift),
    both(prow())
      .scale(0.4 + width * 0.3)
      .at(0, height + rise - 0.05, depth / 2 + 0.08),
  );
}

const rune = (size: number): Shape =>
  group(
    box(magic, 0.12, 1, 0.1),
    [0.35, 0.62].map((y) => box(magic, 0.1, 0.5, 0.1).pitch(-55).at(0, y)),
  )
    .at(-0.15, -0.5)
    .scale(size);

const standingStone = (height: number): Shape =>
  group(arch(stone, 0.52, 1, 0.26), rune(0.45).at(0, 0.5, 0.13), dome(SNOW, 0.2, 0.13, 5).at(0, 0.9)).scale(
    height,
  );

const hearth = (): Shape => group(bowl(dark, 0.2, 0.42), flame(0.22).at(0, 0.4));

const meadHall = (): Part => [
  box(stone, 3.5, 0.2, 3, { bevel: 0.08 }).at(0, 0, -0.3),
  group(
    lodge(1.3, 0.75, 3.1, 0.95).yaw(90).at(0, 0, -0.55),
    lodge(1.8, 0.95, 2.4, 1.45).at(0, 0, -0.25),
    lodge(0.85, 0.65, 0.9, 0.8).at(0, 2.15, -0.6),
    pane(LAMPLIGHT, 0.2).at(0, 2.55, -0.13),
    doorway(CARVED, LAMPLIGHT, 0.55, 0.8).at(0, 0, 0.95),
    shield(CARVED, 0.28).at(0, 1.4, 0.97),
    both(group(shield(metal).at(0.62, 0.55, 0.98), pane(LAMPLIGHT).at(1.3, 0.25, 0.12))),
  ).at(0, 0.2),
  steps(stone, 1, 2).at(0, 0, 1.2),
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
  lodge(1.2, 0.8, 2.4, 0.9).yaw(90).at(0, 0, -0.6),
  lodge(1, 0.9, 1, 0.85).at(0, 0, 0.05),
  doorway(CARVED, LAMPLIGHT, 0.4, 0.6).at(0, 0, 0.55),
  arms(0xd5e0ee, CARVED).at(0, 1.1, 0.78),
  both(
    group(fence(wood, 0.7), row(shield(metal, 0.21).roll(-20), 2, 0.42).at(0, 0.32, 0.08)).at(0.85, 0, 1.08),
  ),
  spearRack(wood, ICE).at(-0.95, 0, 0.35),
  flag(wood, 1.5, metal).at(0.85, 0, 0.45),
];

const runeForge = (): Part => [
  group(lodge(1.15, 0.65, 1.5, 0.95), doorway(CARVED, LAMPLIGHT, 0.4, 0.55).at(0, 0, 0.75)).at(
    -0.65,
    0,
    -0.42,
  ),
  group(
    lathe(stone, [0.68, 0, 0.6, 0.8, 0.34, 1.3, 0.3, 1.8], 8),
    pool(SNOW, dark, 0.4, 0.16).at(0, 1.8),
    flame(0.3, glow(0x4db8ff), glow(0xe0faff)).at(0, 1.9),
    doorway(dark, magic, 0.4, 0.55).at(0, 0, 0.58),
  ).at(0.72, 0, -0.45),
  anvil(stone).scale(1.35).at(0.1, 0, 0.92),
  hover(rune(0.45).roll(-30)).at(0.1, 1.1, 0.92),
  standingStone(0.8).at(-0.9, 0, 1),
  crystals(ICE, 0.6).at(1, 0, 0.85),
];

const iceSpire = (): Part => [
  turret(stone, 0.78, 1.1, TEAM),
  cylinder(SNOW, 0.6, 1.14, 8),
  banner(CARVED, 0.4, 0.65).at(0, 0.82, 0.74),
  crystals(ICE, 1.65).at(0, 1.05),
  both(prow().at(0.42, 1.05, 0.3)),
  flare(group(floatingCrystal(magic, 0.2), turn(ring(gem(TEAM, 0.09, 0.18), 0.42, 3), 3))).at(0, 3.1),
];

const runestone = (): Part => [
  lathe(stone, [1.3, 0, 1.2, 0.18], 8),
  pool(TEAM, ICE, 1.05, 0.26),
  standingStone(2.5).at(0, 0.1, -0.3),
  box(TEAM, 1.36, 0.22, 0.7).at(0, 0.42, -0.3),
  both(group(standingStone(0.9).yaw(-20).at(1.02, 0, 0.88), standard(wood, CARVED, 1.9).at(1.1, 0, -0.7))),
  hover(turn(ring(gem(magic, 0.09, 0.18), 0.95, 6), 6)).at(0, 1.5, -0.2),
];

const giantsCairn = (): Part => [
  boulder(stone, 0.95, 1.2).at(0, 0, -0.5),
  both(
    group(
      box(0x939eae, 0.5, 1.3, 0.7, { taper: 0.85, bevel: 0.08 }).at(0.72, 0, 0.2),
      horn(BONE, 1.5, 0.35).pitch(6).at(0.85, 0, 0.85),
      rune(0.45).at(0.72, 0.7, 0.54),
    ),
  ),
  box(GLOOM, 1.1, 1.3, 0.3).at(0, 0, 0.25),
  box(stone, 2.2, 0.36, 1.1, { bevel: 0.1 }).at(0, 1.28, 0.05),
  box(TEAM, 1.2, 0.4, 1.16).at(0, 1.27, 0.05),
  sway(banner(CARVED, 0.6, 0.6)).at(0, 1.4, 0.66),
  both(dome(SNOW, 0.36, 0.16).at(0.8, 1.63, 0)),
  [0.55, 0.4, 0.27].map((radius, level) =>
    boulder(level % 2 ? 0x939eae : stone, radius, 0.38)
      .yaw(level * 70)
      .at(0, 1.6 + level * 0.38, -0.3),
  ),
  dome(SNOW, 0.2, 0.14).at(0, 2.72, -0.3),
  both(crystals(ICE, 0.9).at(1, 0, -0.85)),
];

export const rime: Architecture = {
  foundation: (tiles) => mound(0xd5e1ec, stone, tiles),
  hall: meadHall,
  house: snowLodge,
  barracks: shieldHall,
  forge: runeForge,
  tower: iceSpire,
  sanctum: runestone,
  workshop: giantsCairn,
};
