import {
  ball,
  blade,
  cone,
  cylinder,
  dome,
  gem,
  group,
  lathe,
  limb,
  type Paint,
  type Shape,
  TEAM,
  tube,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { blanket, crawler, neck } from '../bodies/beast.ts';
import { biped, type Figure, rider, robed } from '../bodies/biped.ts';
import { throwingArm } from '../bodies/engine.ts';
import { featheredWings, hovering, tailFeathers } from '../bodies/flier.ts';
import { horse, hound } from '../bodies/mounts.ts';
import { CONJURE, DRAW_BOW, SMASH, THRUST } from '../bodies/styles.ts';
import { cape, lump, mantle, pauldron, ruff } from '../gear/garb.ts';
import { antlers, beard, ears, eyes, face, hair, hood, INK, prickedEars } from '../gear/heads.ts';
import { bow, carried, flickering, hafted, quiver } from '../gear/weapons.ts';

const { skin, metal: antler, trim: shoot, cloth: moss, magic } = PALETTES.thornwood;
// Young bark, which stands out from the forest that it fights in.
const wood = 0xa87646;
const dark = 0x6a472c;
const SAPWOOD = 0xd2ae72;
const AUBURN = 0xc2552c;

const leaf = (paint: Paint, size: number): Shape =>
  blade(paint, [0, 0, 0.3, 0.3, 0.24, 0.62, 0, 1, -0.24, 0.62, -0.3, 0.3], 0.16).scale(size);
const burr = (paint: Paint, radius: number): Shape =>
  group(lump(paint, radius), ruff(antler, radius * 1.3, 5, 25));
/** Leaves, with blossom of team colour on top. */
const foliage = (size: number): Shape =>
  group(lump(moss, 1, 0.6, 1), lump(TEAM, 0.72, 0.5, 0.72).yaw(30).at(0.05, 0.35)).scale(size);
const stump = (): Shape =>
  group(
    lathe(wood, [0.17, -0.18, 0.21, 0.02, 0.19, 0.2]),
    eyes(magic, 0.175, 0.02, 0.075, 0.05),
    limb(dark, [0.2, 0.06, 0.01], [0.15, 0.13, 0.17], 0.035, 0.03, 3).pair(),
  );
const twigs = (): Shape => cone(dark, 0.04, 0.24, 3).pitch(-115).at(0.05).around(3, 80);

const ELF: Figure = {
  skin,
  chest: moss,
  gloves: wood,
  legs: dark,
  boots: wood,
  belt: wood,
  bulk: 0.82,
  brawn: 0.8,
  head: [face(skin), hood(TEAM), ears(skin, 0.28)],
};

export const thornwood = {
  sprig: () =>
    biped({
      skin: SAPWOOD,
      chest: SAPWOOD,
      skirt: shoot,
      boots: wood,
      bulk: 0.8,
      brawn: 0.75,
      headSize: 1.25,
      head: [
        face(SAPWOOD),
        dome(TEAM, 0.29, 0.2, 8).pitch(10).at(-0.02, 0.09),
        leaf(shoot, 0.3).yaw(90).roll(40).at(-0.03, 0.26).pair(),
      ],
      right: hafted(wood, 0.35, blade(antler, [0, 0, 0, 0.2, 0.18, 0.28, 0.34, 0.1, 0.14, 0.14], 0.08)),
    }).scale(0.84),

  bramblekin: () =>
    biped({
      skin: wood,
      boots: dark,
      gloves: dark,
      bulk: 1.15,
      reach: 1.15,
      stoop: 16,
      torso: ball(moss, 0.29, 0.27, 0.28).at(0, 0.2),
      head: [stump(), ruff(TEAM, 0.28, 6, 45).at(0, 0.13)],
      shoulder: pauldron(TEAM, 1.1, cone(antler, 0.04, 0.2, 3).pitch(-25).at(0.05, 0.08).around(2)),
      worn: ruff(shoot, 0.3, 5, 35).pitch(70).at(-0.18, 0.25),
      right: hafted(dark, 0.5, burr(wood, 0.15)),
      left: twigs(),
    }),

  ranger: () =>
    biped({ ...ELF, style: DRAW_BOW, worn: [cape(0.55, 0.28), quiver(wood)], left: bow(SAPWOOD) })
      .scale(1.02)
      .scale(1.05),

  druid: () =>
    robed(
      {
        ...ELF,
        chest: wood,
        sleeves: moss,
        belt: undefined,
        bulk: 0.92,
        stoop: 10,
        style: CONJURE,
        head: [face(skin), hair(antler, 0.3), beard(antler, 0.42), antlers(SAPWOOD, 0.85)],
        worn: ruff(TEAM, 0.38, 7, -5).at(0, 0.38),
        right: [
          tube(
            wood,
            [
              [0, -0.4, 0, 0.035],
              [0, 0.65, 0, 0.045],
              [-0.13, 0.86, 0, 0.045],
              [0.02, 1.05, 0, 0.04],
              [0.2, 0.95, 0, 0],
            ],
            4,
          ),
          flickering(gem(magic, 0.1, 0.12)).at(0.04, 0.85),
        ],
      },
      moss,
    ),

  stagRider: () =>
    horse(
      0xb87a42,
      antler,
      antler,
      [
        blanket(TEAM, 0.55, 0.27),
        rider({
          ...ELF,
          style: THRUST,
          worn: mantle(),
          right: hafted(wood, 0.85, leaf(antler, 0.42), 0.4),
          left: carried(leaf(shoot, 0.66).at(0, -0.3)),
        })
          .scale(0.85)
          .at(-0.1, 0.31),
      ],
      INK,
      antlers(antler, 1.6).pitch(20),
    ),

  thornThrower: () =>
    crawler({
      legs: dark,
      height: 0.32,
      span: 0.68,
      shank: 0.11,
      rears: 5,
      body: [
        lathe(wood, [0.42, -0.16, 0.32, 0.15, 0.28, 0.45], 7).soft(),
        stump().scale(1.3).at(0.14, 0.3),
        foliage(0.3).at(0.05, 0.58, 0.3).pair(),
        throwingArm(
          [
            tube(wood, [
              [0, -0.1, 0, 0.2],
              [-0.15, 0.42, 0, 0.15],
              [-0.6, 0.42, 0, 0.1],
              [-0.95, 0, 0, 0.07],
            ]),
            ruff(TEAM, 0.34, 6, 25).at(-0.95),
            foliage(0.24).at(-0.34, 0.56),
          ],
          burr(magic, 0.16),
          0.95,
          100,
        ).at(-0.05, 0.42),
      ],
    }),

  greatOwl: () =>
    hovering(
      0.5,
      [
        ball(wood, 0.42, 0.3, 0.3).portrait().pitch(20),
        ball(antler, 0.26, 0.24, 0.24).at(0.16, -0.06),
        tailFeathers().at(-0.28, -0.06),
      ],
      featheredWings(wood).at(0, 0.12),
      neck(
        group(
          ball(wood, 0.25, 0.23, 0.29),
          group(
            cylinder(antler, 0.145, 0.05),
            cone(magic, 0.095, 0.03, 6).at(0, 0.05),
            gem(INK, 0.045).at(0, 0.07),
          )
            .pitch(-90)
            .yaw(-16)
            .at(0.19, 0.02, 0.12)
            .pair(),
          limb(SAPWOOD, [0.23, 0, 0], [0.34, -0.15, 0], 0.06, 0),
          prickedEars(dark, 0.28).at(0.12, 0.02, 0).scale(1, 1, 1.4),
        )
          .portrait()
          .pitch(16)
          .at(0.08, 0.12),
      ).at(0.28, 0.18),
      limb(SAPWOOD, [0, -0.22, 0.12], [0.16, -0.46, 0.14], 0.08, 0).pair(),
    ),

  oakfather: () =>
    biped({
      skin: wood,
      gloves: dark,
      boots: dark,
      bulk: 1.25,
      brawn: 1.4,
      reach: 1.45,
      stoop: 8,
      style: SMASH,
      torso: lathe(wood, [0.27, -0.1, 0.2, 0.1, 0.27, 0.35, 0.17, 0.5], 7),
      head: [
        stump(),
        beard(shoot, 0.42).at(0.04),
        antlers(dark, 1.05),
        foliage(0.3).at(-0.16, 0.42),
        foliage(0.21).at(-0.08, 0.34, 0.33).pair(),
      ],
      shoulder: [foliage(0.19).at(0, 0.05, 0.05), gem(magic, 0.035).at(0.17, 0.1, 0.1)],
      worn: dome(AUBURN, 0.09, 0.05, 5).at(0.2, 0.14, 0.18),
      right: twigs().scale(1.4).pitch(30),
      left: twigs().scale(1.4),
    }).scale(1.8),

  groveWarden: () =>
    biped({
      ...ELF,
      chest: antler,
      skirt: moss,
      boots: SAPWOOD,
      bulk: 0.9,
      headSize: 0.92,
      style: DRAW_BOW,
      head: [
        face(skin),
        hair(AUBURN, 0.5),
        ears(skin, 0.3),
        antlers(antler, 1.15),
        gem(magic, 0.05, 0.07).at(0.21, 0.12),
      ],
      shoulder: pauldron(TEAM, 1.05, leaf(shoot, 0.3).yaw(90).roll(30).at(0, 0.08)),
      worn: [cape(0.76, 0.46), quiver(wood).at(-0.06)],
      left: [
        bow(magic, 1.15),
        leaf(shoot, 0.24).pitch(-50).at(0.03, 0.12),
        leaf(shoot, 0.24).pitch(-130).at(0.03, -0.12),
      ],
    }).scale(1.6),

  wolf: () =>
    hound(0x9aa3ad, antler, magic, [
      ruff(TEAM, 0.34, 7, -25).pitch(-70).at(0.3, 0.08),
      blanket(TEAM, 0.3, 0.2),
    ]).scale(1.05),
};
