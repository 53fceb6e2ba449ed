// White stone and timber, with steep roofs and gilded suns.
import {
  ball,
  box,
  cone,
  cylinder,
  gem,
  glow,
  group,
  lathe,
  limb,
  type Part,
  type Shape,
  TEAM,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { CUT_WOOD, foliage } from '../../scenery/plants.ts';
import type { Architecture } from '../architecture.ts';
import { both, corners, ring, row, upright } from '../parts/arrange.ts';
import { paving, pool, steps } from '../parts/ground.ts';
import { banner, EMBERS, flag, flame, hover, LAMPLIGHT, lunge, smoke, sway, turn } from '../parts/life.ts';
import { anvil, arms, barrel, cog, crate, GLOOM, horn, logPile, spearRack, target } from '../parts/props.ts';
import {
  arch,
  battlements,
  doorway,
  house,
  type Materials,
  masonry,
  obelisk,
  pane,
  spire,
  turret,
} from '../parts/walls.ts';

const { wood, trim: gold, metal, cloth, magic } = PALETTES.dawn;
const LIMESTONE = 0xfff6e2;
const CASTLE: Materials = { walls: LIMESTONE, beams: 0xe6d9bd, covering: TEAM };
const TIMBERED: Materials = { walls: cloth, beams: wood, covering: TEAM };
const DOOR = 0x6b4226;

const sun = (radius: number): Shape =>
  upright(group(cylinder(LAMPLIGHT, 0.55, 0.16, 8), ring(cone(gold, 0.26, 0.6, 3).roll(90), 0.48, 8))).scale(
    radius,
  );

const roundTower = (radius: number, height: number): Shape =>
  group(
    turret(LIMESTONE, radius, height),
    pane(LAMPLIGHT, 0.13).at(0, height - 0.72, radius * 0.8),
    spire(TEAM, radius * 1.2, radius * 2.5).at(0, height),
    gem(gold, 0.07, 0.14).at(0, height + radius * 2.5),
  );

const chimney = (height: number): Shape =>
  group(
    box(0xc4b69c, 0.36, height, 0.36, { taper: 0.75 }),
    pool(LIMESTONE, GLOOM, 0.22, 0.12, 4).at(0, height),
    smoke().at(0, height + 0.1),
  );

const keep = (): Part => [
  masonry(LIMESTONE, 2.8, 0.95, 2.6).at(0, 0, -0.1),
  box(0x9d937f, 2.5, 0.02, 2.3).at(0, 0.95, -0.1),
  both(battlements(LIMESTONE, 5).yaw(90).at(1.34, 0.95, -0.1)),
  corners(roundTower(0.45, 1.35), 1.38, 1.25).at(0, 0, -0.1),
  house(CASTLE, 1.4, 1.05, 1.1, 0.8).at(0, 0.95, 0),
  row(pane(LAMPLIGHT, 0.17, 0.42), 3, 0.38).at(0, 1.45, 0.57),
  sun(0.36).roll(-25).at(0, 2.3, 0.78),
  roundTower(0.56, 2.6).at(0, 0, -0.9),
  flag(gold, 0.6).at(0, 3.9, -0.9),
  box(LIMESTONE, 1.15, 1.2, 0.5).at(0, 0, 1.25),
  battlements(LIMESTONE, 4).scale(0.95, 1, 1).at(0, 1.2, 1.44),
  doorway(gold, DOOR, 0.55, 0.75).at(0, 0.2, 1.47),
  steps(LIMESTONE, 0.9, 2).at(0, 0, 1.55),
  both(banner(gold, 0.28, 0.7).at(0.78, 0.9, 1.25)),
];

const cottage = (): Part => [
  group(
    house(TIMBERED, 1.1, 0.7, 1.05, 0.7),
    box(wood, 1.1, 0.08, 0.06).at(0, 0.66, 0.53),
    arch(DOOR, 0.34, 0.58).at(-0.2, 0, 0.55),
    pane(LAMPLIGHT, 0.2, 0.26).at(0.25, 0.28, 0.55),
    pane(LAMPLIGHT, 0.16, 0.24).at(0, 0.82, 0.53),
    chimney(1.4).at(0.4, 0, -0.25),
  )
    .yaw(18)
    .at(0, 0, -0.1),
  barrel(wood).at(-0.66, 0, 0.68),
  foliage(0x579a38, 0.2).at(0.7, 0.12, 0.68),
];

const garrison = (): Part => [
  house(CASTLE, 1.1, 0.95, 2.1, 0.7).yaw(90).at(0.15, 0, -0.68),
  house(CASTLE, 1.05, 1.15, 1, 0.65).at(0.1, 0, -0.05),
  doorway(wood, GLOOM, 0.48, 0.7).at(0.1, 0, 0.45),
  arms(gold).at(0.1, 1.5, 0.75),
  pane(LAMPLIGHT).at(0.95, 0.35, -0.1),
  group(
    masonry(LIMESTONE, 0.8, 1.75, 0.8),
    box(0x9d937f, 0.95, 0.14, 0.95).at(0, 1.7),
    corners(box(LIMESTONE, 0.28, 0.26, 0.28), 0.35).at(0, 1.82),
    banner(gold, 0.4, 0.95).at(0, 1.55, 0.45),
    flag(wood, 0.9, gold).at(0, 1.8),
  ).at(-0.93, 0, -0.15),
  spearRack(wood, metal).at(-0.85, 0, 0.95),
  target(wood).at(1, 0, 0.8),
];

const smithy = (): Part => [
  group(
    house(TIMBERED, 1.3, 0.85, 1.6, 0.75),
    doorway(wood, GLOOM, 0.55, 0.62).at(0, 0, 0.8),
    pane(LAMPLIGHT).at(0, 0.95, 0.8),
  ).at(-0.58, 0, -0.4),
  group(
    masonry(0xc4b69c, 1.05, 0.8, 1.1),
    box(0xc4b69c, 1.05, 0.55, 1.1, { taper: 0.45 }).at(0, 0.8),
    chimney(1).scale(1.4, 1.1, 1.4).at(0, 1.2),
    doorway(LIMESTONE, EMBERS, 0.55, 0.6).at(0, 0, 0.55),
    flame(0.28).at(0, 0, 0.75),
  ).at(0.78, 0, -0.45),
  anvil(wood).scale(1.3).at(0.05, 0, 0.98),
  pool(wood, 0x4f9fc9, 0.3, 0.3, 6).at(0.98, 0, 0.95),
  logPile().at(-0.95, 0, 0.98),
];

/** A great crossbow, which points at the camera's side. */
const ballista = (): Shape =>
  group(
    box(wood, 0.13, 0.14, 0.8),
    horn(gold, 1, 0.22, 0.06).at(0, -0.5).pitch(90).roll(90).at(0, 0.1, 0.1),
    gem(metal, 0.08, 0.2).roll(90).at(0, 0.17, 0.48),
  );

const watchtower = (): Part => [
  turret(LIMESTONE, 0.72, 2.1),
  lathe(0xc4b69c, [0.86, 0, 0.74, 0.3], 8),
  ring(box(LIMESTONE, 0.3, 0.26, 0.14), 0.64, 8).at(0, 2.1),
  doorway(gold, DOOR, 0.3, 0.5).at(0, 0, 0.74),
  banner(gold, 0.42, 0.85).at(0, 1.75, 0.64),
  turret(LIMESTONE, 0.36, 0.85).at(0, 2.05, -0.2),
  pane(LAMPLIGHT).at(0, 2.3, 0.1),
  spire(TEAM, 0.6, 1).at(0, 2.9, -0.2),
  lunge(ballista()).at(0, 2.35, 0.3),
];

const chapel = (): Part => [
  house(CASTLE, 0.8, 0.75, 2.4, 0.6).yaw(90).at(0, 0, -0.35),
  both(pane(magic, 0.2, 0.42).at(0.9, 0.2, 0.07)),
  house(CASTLE, 1.1, 1.1, 1.5, 0.95).at(0, 0, 0.15),
  doorway(gold, DOOR, 0.4, 0.62).at(0, 0.15, 0.9),
  upright(pool(gold, glow(0x9fdcff), 0.24, 0.1)).at(0, 1.28, 0.88),
  both(obelisk(LIMESTONE, 0.17, 1.45).at(0.66, 0, 0.95)),
  steps(LIMESTONE, 0.8, 2).at(0, 0, 1),
  group(
    box(LIMESTONE, 0.66, 2.35, 0.66),
    pane(magic, 0.24, 0.4).at(0, 1.85, 0.33),
    spire(gold, 0.6, 0.9, 4).at(0, 2.35),
    hover(sun(0.42).roll(-30)).at(0, 3.5),
  ).at(0, 0, -0.85),
  both(foliage(0x579a38, 0.24).at(1.1, 0.15, 0.7)),
];

const engineYard = (): Part => [
  group(
    house({ ...TIMBERED, walls: 0xc79a5e }, 1.35, 1, 1.6, 0.7),
    doorway(wood, GLOOM, 0.85, 0.88).at(0, 0, 0.8),
    upright(turn(cog(gold, wood, 0.26), 8)).at(0, 1.25, 0.95),
  ).at(-0.55, 0, -0.45),
  // A trebuchet on the stocks.
  group(
    both(limb(wood, [0.42, 0, 0], [0, 1.4, 0], 0.08))
      .at(0, 0, 0.22)
      .pair(),
    box(wood, 1, 0.12, 0.6),
    sway(
      group(
        box(CUT_WOOD, 0.13, 1.9, 0.13).at(0, -0.45),
        box(TEAM, 0.45, 0.42, 0.32).at(0, -0.8),
        ball(0x8d8a86, 0.17).at(0, 1.45),
      ).pitch(28),
      5,
    ).at(0, 1.35),
  ).at(0.88, 0, 0.15),
  logPile().yaw(90).at(-0.9, 0, 1.02),
  crate(CUT_WOOD).at(-0.25, 0, 1.05),
  ring(ball(0x8d8a86, 0.16), 0.17, 3).at(0.85, 0.15, 1),
  flag(wood, 2.2, gold).at(0.7, 0, -1.15),
];

export const dawn: Architecture = {
  foundation: (tiles) => paving(0xb0a288, tiles),
  hall: keep,
  house: cottage,
  barracks: garrison,
  forge: smithy,
  tower: watchtower,
  sanctum: chapel,
  workshop: engineYard,
};
