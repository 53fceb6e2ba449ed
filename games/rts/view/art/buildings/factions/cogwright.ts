// Red brick, brass and gunmetal, with a pipe or a chimney wherever there is room.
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
  keys,
  lathe,
  type Part,
  repeat,
  type Shape,
  slab,
  TEAM,
  tube,
  wave,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import type { Architecture } from '../architecture.ts';
import { both, ring, row, shade, upright } from '../parts/arrange.ts';
import { paving, pool } from '../parts/ground.ts';
import { EMBERS, emit, flag, gleam, hover, LAMPLIGHT, smoke, sway, throb, turn } from '../parts/life.ts';
import { anvil, barrel, bowl, cog, crate, GLOOM, spearRack } from '../parts/props.ts';
import {
  arch,
  cupola,
  doorway,
  house,
  type Materials,
  masonry,
  pane,
  spire,
  turret,
} from '../parts/walls.ts';

const { metal: brass, trim: copper, stone: steel, dark, wood, cloth } = PALETTES.cogwright;
const SPARK = gleam(0x5fdcf5);
const BRICK = 0xcc7a5c;
const WORKS: Materials = { walls: BRICK, beams: dark, covering: TEAM };

const stack = (radius: number, height: number): Shape =>
  group(
    lathe(BRICK, [radius * 1.3, 0, radius * 0.85, height]),
    cylinder(TEAM, radius * 1.04, 0.2).at(0, height * 0.72),
    pool(brass, GLOOM, radius * 1.2, 0.16, 6).at(0, height),
    smoke().at(0, height + 0.15),
  );

const boiler = (radius: number, height: number): Shape =>
  group(
    cylinder(copper, radius, height, 8).soft(),
    [0.1, height - 0.08].map((y) => cylinder(brass, radius * 1.07, 0.1, 8).at(0, y)),
    dome(TEAM, radius, radius * 0.65, 8).at(0, height),
    cylinder(brass, radius * 0.2, radius * 0.8, 5).at(0, height),
  );

/** Rises from the origin, and bends over towards +x. */
const pipe = (height: number, reach: number): Shape =>
  tube(brass, [
    [0, 0, 0, 0.09],
    [0, height - 0.12, 0, 0.09],
    [0.12, height, 0, 0.09],
    [reach, height, 0, 0.09],
  ]);

const gear = (radius: number, paint = brass): Shape => upright(turn(cog(paint, dark, radius), 4));

const dial = (radius: number): Shape =>
  upright(
    group(
      pool(brass, glow(cloth, 0.6), radius, 0.1),
      turn(box(dark, 0.05, 0.02, radius * 1.3), 2).at(0, 0.08),
    ),
  );

const windows = (count: number): Shape => row(box(LAMPLIGHT, 0.18, 0.3, 0.06), count, 0.3);

const coil = (height: number): Shape =>
  group(
    cone(dark, 0.2, height, 5),
    [0.45, 0.62, 0.79].map((share) => cylinder(copper, 0.42 - share * 0.3, 0.07).at(0, height * share)),
    throb(ball(SPARK, 0.18), height).at(0, height + 0.08),
  );

const foundry = (): Part => [
  house(WORKS, 1.4, 1.1, 3.3, 0.55).yaw(90).at(0, 0, -0.35),
  both(
    group(
      stack(0.27, 2.9).at(1.15, 0, -1.4),
      boiler(0.42, 0.8).at(1.4, 0, 1.2),
      pipe(0.6, 0.6).yaw(180).at(1.2, 0, 0.9),
      windows(2).at(1.25, 0.55, 0.37),
    ),
  ),
  masonry(BRICK, 1.55, 1.9, 1.7).at(0, 0, 0.2),
  box(steel, 1.72, 0.14, 1.87, { bevel: 0.06 }).at(0, 1.9, 0.2),
  group(
    turret(steel, 0.75, 0.6, brass),
    ring(pane(LAMPLIGHT, 0.2, 0.24), 0.64, 3, 90).at(0, 0.1),
    cupola(TEAM, brass, 0.75).at(0, 0.6),
    flag(brass, 0.7).at(0, 1.3),
  ).at(0, 2, 0.1),
  gear(0.52).roll(-12).at(0, 1.45, 1.22),
  doorway(brass, EMBERS, 0.75, 0.7).at(0, 0, 1.05),
  row(box(dark, 0.06, 0.62, 0.05), 3, 0.2).at(0, 0, 1.16),
  // A crucible stands at the mouth of the furnace.
  pool(dark, EMBERS, 0.4, 0.22).at(0, 0, 1.52),
];

const boilerhouse = (): Part => [
  group(
    cylinder(BRICK, 0.66, 0.3, 8),
    boiler(0.58, 0.7).at(0, 0.25),
    dial(0.17).at(0, 0.68, 0.54),
    arch(EMBERS, 0.3, 0.34).at(0, 0, 0.62),
  ).at(-0.18, 0, 0.12),
  stack(0.18, 1.5).at(0.6, 0, -0.5),
  pipe(0.7, 0.45).yaw(180).at(0.7, 0, 0.35),
];

const assemblyLine = (): Part => [
  masonry(BRICK, 2.5, 0.95, 1.4).at(0, 0, -0.55),
  // A sawtooth roof.
  row(
    group(
      slab(BRICK, [-0.42, 0, 0.42, 0, 0.42, 0.5], 1.4),
      box(TEAM, 0.98, 0.07, 1.55).pitch(31).at(0, 0.25),
      box(brass, 0.1, 0.1, 1.6).at(0.4, 0.5),
      gem(LAMPLIGHT, 0.13).at(0.2, 0.16, 0.68),
    ),
    3,
    0.84,
  ).at(0, 0.95, -0.55),
  stack(0.2, 2.1).at(-1.05, 0, -1.15),
  doorway(brass, GLOOM, 0.6, 0.7).at(0, 0, 0.15),
  both(windows(2).at(0.85, 0.42, 0.17)),
  box(dark, 0.55, 0.2, 1.25).at(0, 0, 0.8),
  repeat(2, (index) =>
    emit(group(box(brass, 0.26, 0.22, 0.26), dome(TEAM, 0.14).at(0, 0.22)), [0, 0, 1.1], index / 2),
  ).at(0, 0.2, 0.2),
  spearRack(wood, steel).at(-0.88, 0, 0.88),
  gear(0.36).at(0.85, 0.38, 0.85),
];

const laboratory = (): Part => [
  group(
    turret(BRICK, 0.92, 1.15, brass),
    cupola(TEAM, brass, 0.85).at(0, 1.15),
    doorway(brass, dark, 0.36, 0.58).at(0, 0, 0.8),
    ring(pane(SPARK), 0.74, 2, 90).at(0, 0.42),
    // A telescope.
    sway(
      group(lathe(brass, [0.12, 0, 0.13, 0.6, 0.2, 0.62, 0.2, 1.05]), cylinder(SPARK, 0.15, 1.07)).pitch(-50),
      6,
    ).at(0.2, 1.65, 0.15),
  ).at(-0.42, 0, -0.4),
  [0x8dff6a, 0xff7de0].map((brew, index) =>
    group(
      bowl(dark, 0.26, 0.3),
      throb(lathe(glow(brew, 0.2), [0.15, 0, 0.33, 0.25, 0.1, 0.6, 0.1, 0.85]).soft(), index / 2).at(0, 0.3),
      cylinder(brass, 0.13, 0.1).at(0, 1.12),
    ).at(1, 0, 0.35 - index * 1.1),
  ),
  anvil(dark).scale(1.15).at(0.2, 0, 1.02),
  crate(wood).at(-1, 0, 1),
];

const cannonTower = (): Part => [
  turret(BRICK, 0.78, 1.95, dark),
  doorway(brass, LAMPLIGHT, 0.26, 0.45).at(0, 0, 0.72),
  dial(0.18).at(0, 1, 0.63),
  pipe(1.15, 0.3).at(-0.82, 0, 0.2),
  cog(brass, dark, 0.88).at(0, 1.95),
  group(
    cupola(TEAM, brass, 0.55, 0.68),
    group(lathe(dark, [0.22, 0, 0.16, 1]), pool(brass, GLOOM, 0.21, 0.14, 6).at(0, 0.95))
      .joint({ attack: { y: keys([0.4, 0], [0.5, -0.3], [1, 0]) } })
      .roll(58)
      .at(0, 0.35, -0.05),
  )
    .yaw(80)
    .joint({ idle: { yaw: wave(18) } })
    .at(0, 2.05),
];

const coilworks = (): Part => [
  group(
    masonry(BRICK, 1.5, 0.85, 1.4),
    spire(TEAM, 1.2, 0.75, 4).at(0, 0.85),
    pool(brass, dark, 0.45, 0.2).at(0, 1.15),
    both(dial(0.15).at(0.54, 0.45, 0.7)),
    doorway(brass, SPARK, 0.42, 0.58).at(0, 0, 0.7),
    coil(1.15).scale(1.6).at(0, 1.1),
  ).at(0, 0, -0.35),
  turn(
    ring(blade(SPARK, [0, 0.3, 0.12, 0.02, 0.03, 0, 0.05, -0.3, -0.1, 0.04, 0, 0.06]).roll(-40), 0.6, 3),
    3,
  ).at(0, 2.9, -0.35),
  both(
    group(
      group(cylinder(TEAM, 0.32, 0.3), coil(1.15).at(0, 0.2)).at(1.02, 0, 0.85),
      pipe(0.6, 0.45).yaw(180).at(1.15, 0, -0.4),
    ),
  ),
];

const hangar = (): Part => [
  group(
    repeat(4, (bay) => arch(shade(TEAM, bay % 2 ? 0.88 : 1), 2.2, 1.45, 0.42).at(0, 0, -bay * 0.42)),
    [0.2, -0.63, -1.45].map((z) => arch(brass, 2.3, 1.52, 0.09).at(0, 0, z)),
    arch(BRICK, 2.05, 1.36).at(0, 0, 0.22),
    arch(GLOOM, 1.3, 1.05).at(0, 0, 0.25),
    both(pane(LAMPLIGHT).at(0.84, 0.35, 0.27)),
  ).at(0, 0, 0.05),
  // An airship at its mooring.
  hover(
    group(
      ball(cloth, 0.72, 0.33, 0.33, 8),
      ball(TEAM, 0.2, 0.35, 0.35, 8),
      box(wood, 0.4, 0.16, 0.2).at(0, -0.48),
      blade(copper, [0, 0, -0.35, 0.36, -0.35, -0.36]).roll(45).pair().at(-0.5),
    ),
  ).at(0.1, 2.35, -0.7),
  pool(brass, dark, 0.52, 0.09).at(0, 0, 0.88),
  turn(group(cone(copper, 0.14, 0.5), box(cloth, 0.95, 0.03, 0.12).around(2, 90).at(0, 0.38)), 2).at(
    0,
    0,
    0.88,
  ),
  barrel(copper).at(1.05, 0, 0.95),
  crate(wood).at(-1.05, 0, 0.95),
];

export const cogwright: Architecture = {
  foundation: (tiles) => paving(0x94969c, tiles),
  hall: foundry,
  house: boilerhouse,
  barracks: assemblyLine,
  forge: laboratory,
  tower: cannonTower,
  sanctum: coilworks,
  workshop: hangar,
};
