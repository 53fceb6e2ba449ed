// Hides stretched over logs, and held down with tusks and black iron.
import {
  blade,
  box,
  cone,
  cylinder,
  gem,
  group,
  lathe,
  limb,
  loft,
  type Paint,
  type Part,
  type Point,
  repeat,
  type Shape,
  TEAM,
  TEAM_DARK,
  wave,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { CUT_WOOD } from '../../scenery/plants.ts';
import { log } from '../../scenery/works.ts';
import type { Architecture } from '../architecture.ts';
import { both, ring, row, upright } from '../parts/arrange.ts';
import { flagstones, mound } from '../parts/ground.ts';
import {
  banner,
  EMBERS,
  flame,
  gleam,
  LAMPLIGHT,
  lunge,
  smoke,
  standard,
  sway,
  turn,
} from '../parts/life.ts';
import {
  anvil,
  arms,
  BONE,
  bowl,
  crown,
  GLOOM,
  horn,
  logPile,
  skull,
  spearRack,
  target,
} from '../parts/props.ts';
import { arch, palisade, spire } from '../parts/walls.ts';

const { wood, metal: iron, stone, dark, magic } = PALETTES.ironjaw;
const LOGS = 0xb57a40;
const HIDE = 0xe0bc86;
const STEEL = 0xb4bac4;

/** Walls of logs, under hides that sag between crossed poles. Its gable faces +z. */
function lodge(width: number, height: number, depth: number, rise: number, covering: Paint = TEAM): Shape {
  const bays = Math.round(depth / 0.8);
  const [eave, bay] = [width / 2 + 0.15, depth / bays];
  const section = (z: number, sag: number): Point[] => [
    [-eave + sag, sag, z],
    [eave - sag, sag, z],
    [0, rise - sag * 1.5, z],
  ];
  const skin = loft(covering, [section(0, 0), section(bay / 2, 0.08), section(bay, 0)]);
  const rafters = both(limb(wood, [eave + 0.05, -0.08, 0], [-eave * 0.25, rise * 1.28, 0], 0.08, 0.06));
  const courses = Math.round(height / 0.26);
  return group(
    box(wood, width - 0.1, height, depth - 0.1),
    repeat(courses, (course) =>
      log(0.15, width + 0.2, LOGS)
        .yaw(90)
        .at(0, 0.13 + course * 0.26, depth / 2 - 0.1),
    ),
    repeat(bays + 1, (index) => group(rafters, index < bays && skin).at(0, height, index * bay - depth / 2)),
  );
}

/** A round tent on a wall of logs, with its poles crossing at the top. */
const hut = (radius: number, height: number): Shape =>
  group(
    lathe(LOGS, [radius * 0.92, 0, radius * 0.85, height], 8),
    lathe(TEAM, [radius * 1.08, height - 0.08, radius * 0.5, height + radius * 0.55], 8),
    lathe(HIDE, [radius * 0.62, height + radius * 0.46, radius * 0.12, height + radius * 1.15], 8),
    limb(wood, [radius * 1.05, height - 0.02, 0], [-radius * 0.22, height + radius * 1.6, 0], 0.06, 0.04, 3)
      .around(4)
      .yaw(45),
    crown(BONE, radius * 0.85, 4, radius * 0.5, 35).at(0, height),
  );

const tuskGate = (width: number, height: number): Shape =>
  group(
    arch(GLOOM, width * 0.7, height * 0.62, 0.2),
    both(
      horn(BONE, height)
        .pitch(10)
        .at(width / 2, 0, 0.15),
    ),
  );

const hornedSkull = (size: number): Shape =>
  group(skull(1, GLOOM), both(horn(BONE, 2, 0.7, 0.32).pitch(-35).at(0.7, 0.2))).scale(size);

const firePot = (): Shape => group(bowl(iron, 0.22, 0.4), flame(0.24).at(0, 0.38));

const drum = (radius: number): Shape =>
  group(
    lathe(TEAM_DARK, [radius * 0.8, 0, radius, radius * 1.3], 7),
    cylinder(BONE, radius * 1.04, 0.06, 7).at(0, radius * 1.25),
  );

const longhouse = (): Part => [
  both(lodge(1.4, 0.8, 1, 0.85, HIDE).yaw(90).at(1.15, 0, -0.6)),
  lodge(1.8, 1.15, 2.3, 1.25).at(0, 0, -0.1),
  both(horn(BONE, 1.25, 0.35, 0.14).pitch(-12).at(1.35, 1.45, -0.6)),
  hut(0.62, 1.3).at(0, 1.5, -0.75),
  tuskGate(1.15, 1.55).at(0, 0, 1.08),
  hornedSkull(0.4).at(0, 2.05, 1.35),
  both(
    group(
      palisade(LOGS, 5, 0.7).yaw(55).at(1.52, 0, 1.2),
      standard(wood, BONE, 1.5).at(1.42, 0, 0.7),
      firePot().at(0.85, 0, 1.6),
    ),
  ),
];

const hideHut = (): Part => [
  hut(0.76, 0.7).at(0, 0, -0.08),
  tuskGate(0.6, 0.8).at(0, 0, 0.58),
  smoke().at(0, 1.65, -0.08),
  firePot().scale(0.7).at(0.66, 0, 0.66),
];

const warCamp = (): Part => [
  palisade(LOGS, 13, 1).at(0, 0, -1.28),
  both(palisade(LOGS, 8, 0.65).yaw(90).at(1.28, 0, -0.3)),
  lodge(1.6, 0.75, 1.5, 1).at(0, 0, -0.48),
  tuskGate(0.95, 1.1).at(0, 0, 0.25),
  arms(dark).scale(1.1).at(0, 1.35, 0.5),
  spearRack(wood, STEEL).at(-0.88, 0, 0.88),
  target(wood).at(0.92, 0, 0.85),
  group(logPile().scale(0.7), flame(0.28).at(0, 0.15)).at(0, 0, 1),
];

const grindery = (): Part => [
  group(hut(0.85, 0.9), arch(EMBERS, 0.45, 0.58).at(0, 0, 0.76)).at(-0.48, 0, -0.48),
  group(
    lathe(0x8d919c, [0.45, 0, 0.36, 0.7, 0.22, 1, 0.22, 1.7, 0.3, 1.85]),
    crown(dark, 0.26, 5, 0.35).at(0, 1.75),
    flame(0.26).at(0, 1.85),
  ).at(0.82, 0, -0.8),
  // The grindstone.
  group(
    upright(
      turn(
        group(
          cylinder(0xb8b0a2, 0.6, 0.24, 8),
          box(wood, 0.8, 0.28, 0.12).around(2, 90),
          cone(iron, 0.14, 0.45),
        ),
        4,
      ),
    ).at(0, 0.66, -0.12),
    both(limb(wood, [0.42, 0, 0.22], [0, 0.7, 0.22], 0.06)),
  )
    .yaw(-20)
    .at(0.68, 0, 0.55),
  anvil(wood).scale(1.2).at(-0.65, 0, 0.92),
];

const lookout = (): Part => [
  ring(limb(wood, [0, 0, 0.28], [0, 2.75, -0.08], 0.12, 0.07), 0.62, 4).yaw(45),
  both(limb(LOGS, [-0.6, 0.2, 0.6], [0.45, 1.6, 0.48], 0.06)),
  box(LOGS, 1.05, 0.5, 1.05, { taper: 1.2 }).at(0, 1.65),
  banner(BONE, 0.5, 0.8).at(0, 2.1, 0.68),
  crown(BONE, 0.75, 4, 0.55, 55).yaw(45).at(0, 1.95),
  spire(TEAM, 0.85, 0.75, 4).at(0, 2.7, -0.15),
  hornedSkull(0.17).at(0, 3.5, -0.15),
  lunge(row(group(cylinder(CUT_WOOD, 0.035, 0.6, 3), gem(STEEL, 0.08, 0.2).at(0, 0.7)), 3, 0.22).roll(70)).at(
    0,
    2.2,
    0.05,
  ),
  firePot().scale(0.85).at(0, 0, 0.66),
];

const greatTotem = (): Part => [
  lathe(stone, [1.15, 0, 1.05, 0.22], 8).at(0, 0, -0.15),
  cylinder(TEAM_DARK, 0.85, 0.24, 8).at(0, 0, -0.15),
  group(
    [LOGS, HIDE, LOGS].map((paint, level) =>
      group(
        box(paint, 0.85, 0.78, 0.7, { taper: 0.85 }),
        box(TEAM, 0.9, 0.12, 0.74).at(0, 0.64),
        both(group(gem(LAMPLIGHT, 0.11).at(0.19, 0.48, 0.32), cone(BONE, 0.08, 0.3).at(0.24, 0.08, 0.4))),
        box(GLOOM, 0.5, 0.14, 0.1).at(0, 0.12, 0.32),
      ).at(0, 0.2 + level * 0.76),
    ),
    both(
      sway(blade(TEAM, [0, 0.2, 1, 0.6, 0.85, 0.15, 0.62, 0.1, 0.55, -0.15, 0, -0.3], 0.12).roll(-25), 5).at(
        0.35,
        2.1,
      ),
    ),
    hornedSkull(0.38).at(0, 2.85, 0.1),
  ).at(0, 0, -0.3),
  both(group(horn(BONE, 1.5).at(0.92, 0, -0.4), drum(0.3).at(0.92, 0, 0.92))),
  firePot().scale(1.3).at(0, 0, 1),
];

const beastPen = (): Part => [
  lodge(1, 0.95, 2.3, 0.65).yaw(90).at(0, 0, -0.75),
  box(GLOOM, 1.5, 0.8, 0.1).at(0, 0, -0.22),
  row(box(STEEL, 0.05, 0.8, 0.05), 6, 0.26).at(0, 0, -0.13),
  // Something paces behind the bars.
  both(gem(gleam(magic), 0.11).at(0.14))
    .joint({ idle: { x: wave(0.35) } })
    .at(0, 0.36, -0.17),
  hornedSkull(0.4).at(0, 1.55, -0.3),
  cylinder(0xd8b45a, 0.8, 0.04, 7).at(0, 0, 0.5),
  both(group(palisade(LOGS, 6, 0.65).yaw(90).at(1.25, 0, 0.35), palisade(LOGS, 4, 0.45).at(0.82, 0, 1.2))),
  // What is left of dinner.
  row(both(horn(BONE, 0.45).at(0.16)).yaw(90), 3, 0.22)
    .yaw(20)
    .at(-0.2, 0, 0.55),
  firePot().at(0.8, 0, 0.45),
];

export const ironjaw: Architecture = {
  foundation: (tiles) => [mound(0x977650, tiles), flagstones(0xa8916c, tiles)],
  hall: longhouse,
  house: hideHut,
  barracks: warCamp,
  forge: grindery,
  tower: lookout,
  sanctum: greatTotem,
  workshop: beastPen,
};
