// Wax, plates of chitin, and sacs that breathe.
import {
  ball,
  blade,
  cone,
  dome,
  glow,
  group,
  lathe,
  limb,
  type Paint,
  type Part,
  repeat,
  type Shape,
  TEAM,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import type { Architecture } from '../architecture.ts';
import { both, ring, upright } from '../parts/arrange.ts';
import { mound, pool, veins } from '../parts/ground.ts';
import { gleam, hover, lunge, sway, throb, turn } from '../parts/life.ts';
import { crown, GLOOM, horn } from '../parts/props.ts';
import { arch } from '../parts/walls.ts';

const { trim: ivory, wood: sinew } = PALETTES.chitter;
const CHITIN = 0x8c4f8a;
const ICHOR = glow(0xa8e02a, 0.25);
const WAX = 0xf5cd70;
const HONEY = gleam(0xf09000);

/** A tapering stack of swollen rings. */
const skep = (radius: number, height: number, tiers: number): Shape =>
  repeat(tiers, (tier) =>
    lathe(tier % 2 ? TEAM : WAX, [0.88, 0, 1, 0.4, 0.72, 1.1], 8)
      .soft()
      .scale(
        radius * (1 - 0.7 * (tier / tiers) ** 1.4),
        height / tiers,
        radius * (1 - 0.7 * (tier / tiers) ** 1.4),
      )
      .at(0, (tier * height) / tiers),
  );

const cell = (filling: Paint, height: number): Shape => pool(WAX, filling, 0.33, height, 6);

const sac = (radius: number, shift = 0): Shape =>
  group(
    throb(ball(ICHOR, radius, radius * 1.2).at(0, radius), shift),
    ring(horn(CHITIN, radius * 1.8).yaw(-90), radius * 0.7, 3),
  );

const eggs = (): Shape =>
  repeat(3, (index) =>
    ball(ivory, 0.13, 0.19, 0.13, 5)
      .pitch(-15)
      .at(0.15, 0.15)
      .yaw(index * 120),
  );

/** A jointed leg that arches out towards +x. */
const leg = (reach: number, height: number): Shape =>
  group(
    limb(CHITIN, [0, height * 0.55, 0], [reach * 0.7, height, 0], 0.09, 0.14),
    limb(CHITIN, [reach * 0.7, height + 0.08, 0], [reach, 0, 0], 0.15, 0),
    cone(ivory, 0.08, 0.32, 3).at(reach * 0.7, height),
  );

const maw = (width: number): Shape =>
  group(
    arch(sinew, 1.25, 1.1, 0.5),
    arch(GLOOM, 0.85, 0.85, 0.54),
    both(sway(horn(ivory, 0.9, 0.3, 0.13).roll(65), 8).at(0.5, 0.2, 0.2)),
  ).scale(width);

/** Overlapping plates along z, like a woodlouse's. */
const carapace = (radius: number, plates: number): Shape =>
  repeat(plates, (index) =>
    group(dome(index % 2 ? CHITIN : TEAM, 1, 1.1, 8).scale(1, 1, 0.55), cone(ivory, 0.12, 0.45).at(0, 1.02))
      .roll(14)
      .scale(radius * (1 - index * 0.07))
      .at(0, 0.1, -index * radius * 0.36),
  );

const hive = (): Part => [
  group(
    skep(1.35, 3, 6),
    sac(0.36).at(0, 2.9),
    leg(1.1, 1.5).at(0.95).around(4).yaw(45),
    ring(upright(cell(HONEY, 0.2)).scale(0.6).roll(-25), 1.08, 3, 80).at(0, 1.25),
    ring(upright(cell(HONEY, 0.2)).scale(0.5).roll(-25), 0.72, 2, 50).at(0, 2.2),
  ).at(0, 0, -0.2),
  maw(0.95).at(0, 0, 1),
  both(group(skep(0.45, 1.3, 3).at(1.45, 0, -0.2), sac(0.25, 0.4).at(1.05, 0, 1.4))),
  eggs().at(-1.5, 0, 0.65),
];

const waxComb = (): Part => [
  repeat(6, (index) =>
    cell(index % 2 ? HONEY : TEAM, 0.62 + 0.3 * Math.cos(((index - 1.5) * Math.PI) / 3))
      .at(0.57)
      .yaw(index * 60),
  ),
  cell(HONEY, 1),
  throb(dome(TEAM, 0.28, 0.35)).at(0, 0.95),
  crown(CHITIN, 0.72, 6, 0.55, 12),
];

const broodPit = (): Part => [
  carapace(1.05, 2).at(0, 0, -0.55),
  group(
    pool(sinew, GLOOM, 1, 0.35, 10),
    ring(horn(ivory, 0.8).pitch(15).yaw(-90), 0.88, 6).yaw(30).at(0, 0.2),
    repeat(3, (index) =>
      throb(ball(ICHOR, 0.2, 0.24), index / 3)
        .at(0.32, 0.38)
        .yaw(index * 120 + 30),
    ),
  ).at(0, 0, 0.35),
  // Crossed scythes stand for crossed swords.
  both(
    sway(
      blade(glow(ivory, 0.05), [0.08, 0, 0.24, 0.7, 0.1, 1.4, -0.3, 1.9, -0.1, 0.9, -0.1, 0], 0.14)
        .pitch(35)
        .roll(-25),
      4,
    ).at(0.5, 0.95, -0.25),
  ),
  both(eggs().at(1.05, 0, 1.02)),
];

const moultingPool = (): Part => [
  group(
    pool(CHITIN, gleam(0x569c1a), 1.05, 0.3, 10),
    ring(dome(TEAM, 0.3, 0.4), 0.98, 5, 200),
    repeat(3, (index) =>
      throb(dome(ICHOR, 0.14), index / 3)
        .at(0.2 + index * 0.12, 0.27)
        .yaw(index * 130),
    ),
  ).at(0, 0, 0.15),
  // A cocoon hangs over it.
  both(horn(CHITIN, 2.4, 0.45, 0.2).pitch(18).at(0.85, 0, -0.6)),
  sway(skep(0.4, 1.1, 4).roll(180), 7).at(0, 2.2, -0.5),
  both(skep(0.36, 0.9, 3).at(1, 0, -0.98)),
];

const stingSpire = (): Part => [
  skep(0.62, 1.4, 3),
  leg(0.65, 0.7).at(0.35).around(4).yaw(45),
  lunge(
    group(
      [
        [0, 0.15, -0.05],
        [0, 0.55, -0.2],
        [0, 0.95, -0.28],
        [0, 1.35, -0.2],
      ].map(([x, y, z], index) => ball(index % 2 ? TEAM : CHITIN, 0.34 - index * 0.02, 0.3).at(x, y, z)),
      ball(ICHOR, 0.27).at(0, 1.65, 0.1),
      horn(ivory, 0.7, 0.18, 0.14).yaw(90).roll(90).at(0, 1.68, 0.22),
    ).yaw(50),
  ).at(0, 1.25),
];

const royalCell = (): Part => [
  ring(cell(TEAM, 0.35), 1.05, 8).yaw(22.5),
  pool(CHITIN, HONEY, 0.85, 0.5),
  throb(ball(glow(0xf0a0dc, 0.15), 0.58, 0.85, 0.58, 8).at(0, 0.8)).at(0, 0.4),
  ring(horn(CHITIN, 1.7, 0.35, 0.13).pitch(6).yaw(-90), 0.55, 4)
    .yaw(45)
    .at(0, 0.4),
  ring(blade(TEAM, [0, 0, 0.35, 1.1, 0, 1.9, -0.35, 1.1], 0.14).roll(18), 0.6, 4, 150)
    .yaw(180)
    .at(0, 0.4),
  hover(turn(group(pool(WAX, HONEY, 0.3, 0.14, 6), crown(WAX, 0.25, 6, 0.4)), 6)).at(0, 2.3),
];

const greatNest = (): Part => [
  carapace(1.12, 4).scale(1, 1.25, 1).at(0, 0, 0.25),
  both(group([-0.75, -0.15, 0.45].map((z) => leg(0.65, 1).at(0.68, 0, z)))),
  maw(0.78).at(0, 0, 0.66),
  both(group(ball(ICHOR, 0.14).at(0.4, 1, 0.78), sac(0.2, 0.3).at(0.98, 0, 1.05))),
  horn(ivory, 1, 0.3, 0.15).yaw(-90).at(0, 1.1, 0.7),
];

export const chitter: Architecture = {
  foundation: (tiles) => [mound(0x7d5a66, tiles), veins(0xa5707c, tiles)],
  hall: hive,
  house: waxComb,
  barracks: broodPit,
  forge: moultingPool,
  tower: stingSpire,
  sanctum: royalCell,
  workshop: greatNest,
};
