import {
  ball,
  blade,
  box,
  cone,
  dome,
  gem,
  group,
  lathe,
  limb,
  type Part,
  type Shape,
  TEAM,
  tube,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { barrel, blanket, neck, quadruped } from '../bodies/beast.ts';
import { biped, type Figure, robed } from '../bodies/biped.ts';
import { throwingArm } from '../bodies/engine.ts';
import { featheredWings, hovering, tailFeathers } from '../bodies/flier.ts';
import { CONJURE, SMASH, THROW } from '../bodies/styles.ts';
import { cape, lump, mantle, pack, pauldron, ruff } from '../gear/garb.ts';
import { beaked, beard, cap, crown, eyes, face, hair, hood, horns, INK, muzzle } from '../gear/heads.ts';
import { axeHead, doubleAxeHead, flickering, hafted, pickHead, roundShield } from '../gear/weapons.ts';

const { skin, metal, trim: ice, wood, cloth: fur, dark, magic } = PALETTES.rime;
const FLAXEN = 0xecc768;
const GINGER = 0xcf6a2e;
const FROSTBITE = 0x8f9bc4;
const SHAG = 0xa06e46;

const icicles = (size: number): Shape =>
  group(gem(magic, 0.26, 0.7).at(0, 0.4), gem(ice, 0.2, 0.45).at(0, 0.35).pitch(-38).around(3)).scale(size);
const collar = (radius = 0.34): Part => ruff(fur, radius, 7, 5).at(-0.02, 0.39);

const NORTHMAN: Figure = {
  skin,
  sleeves: dark,
  gloves: wood,
  legs: dark,
  boots: fur,
  belt: wood,
  bulk: 1.1,
  brawn: 1.1,
  head: face(skin),
};

export const rime = {
  trapper: () =>
    biped({
      ...NORTHMAN,
      sleeves: wood,
      bulk: 1,
      brawn: 1,
      head: [
        face(skin),
        beard(wood, 0.18),
        cap(TEAM, 0.3),
        lathe(fur, [0.25, 0.06, 0.25, 0.15], 8),
        lump(fur, 0.07).at(0, 0.32),
      ],
      worn: pack(wood, fur),
      right: hafted(wood, 0.5, pickHead(ice)),
    }).scale(0.86),

  huscarl: () =>
    biped({
      ...NORTHMAN,
      chest: metal,
      skirt: TEAM,
      bulk: 1.2,
      head: [face(skin), beard(GINGER, 0.38), cap(metal), horns(fur)],
      shoulder: pauldron(fur, 1.15),
      worn: cape(0.55, 0.36).at(-0.04),
      right: hafted(wood, 0.68, axeHead(ice).scale(1.25)),
      left: roundShield(metal, metal, 0.32),
    }).scale(1.13),

  shardslinger: () =>
    biped({
      ...NORTHMAN,
      bulk: 0.92,
      brawn: 0.9,
      skirt: fur,
      style: THROW,
      head: [face(skin), hood(TEAM), limb(FLAXEN, [0.1, -0.05, 0.17], [0.2, -0.4, 0.17], 0.06, 0.03).pair()],
      worn: [
        collar(0.3),
        lathe(wood, [0.1, 0, 0.15, 0.3], 5).at(-0.3, 0.05),
        icicles(0.4).pitch(15).at(-0.3, 0.32),
      ],
      right: gem(magic, 0.1, 0.36).at(0, 0.2),
    }),

  skald: () =>
    robed(
      {
        ...NORTHMAN,
        chest: dark,
        belt: undefined,
        bulk: 0.95,
        brawn: 0.95,
        style: CONJURE,
        head: [
          face(skin),
          beard(fur, 0.46),
          muzzle(metal, INK, 0.16, magic).scale(1.05, 0.6, 1.15).at(-0.02, 0.17),
        ],
        worn: mantle(),
        right: hafted(wood, 0.8, flickering(icicles(0.36)), 0.4),
      },
      dark,
    ).scale(1.03),

  warBear: () =>
    quadruped({
      hide: fur,
      feet: dark,
      length: 0.5,
      girth: 0.4,
      height: 0.56,
      shank: 0.125,
      rears: 32,
      head: muzzle(
        fur,
        INK,
        0.17,
        INK,
        lump(fur, 0.07).at(-0.06, 0.18, 0.15).pair(),
        box(metal, 0.3, 0.06, 0.17).pitch(-10).at(0.05, 0.14),
      )
        .scale(1.35)
        .at(0.24, 0.02),
      tail: lump(fur, 0.1).at(-0.06),
      load: [
        blanket(TEAM, 0.66, 0.4).at(-0.08),
        pauldron(metal, 1.6).roll(25).at(0.32, 0.18, 0.26).pair(),
        icicles(0.42).pitch(15).at(0.1, 0.4),
      ],
    }).scale(1.12),

  mammoth: () =>
    quadruped({
      hide: SHAG,
      feet: metal,
      length: 0.6,
      girth: 0.55,
      height: 0.85,
      shank: 0.17,
      rears: 4,
      head: group(
        [
          ball(SHAG, 0.36, 0.42, 0.36),
          dome(TEAM, 0.3, 0.2).pitch(-22).at(0.06, 0.27),
          eyes(INK, 0.27, 0.08, 0.2, 0.05),
        ],
        tube(SHAG, [
          [0.22, -0.05, 0, 0.19],
          [0.46, -0.36, 0, 0.13],
          [0.48, -0.75, 0, 0.09],
          [0.7, -0.84, 0, 0.07],
        ]),
        tube(
          fur,
          [
            [0.18, -0.22, 0.2, 0.09],
            [0.5, -0.52, 0.38, 0.085],
            [0.88, -0.38, 0.42, 0.065],
            [0.96, 0, 0.24, 0],
          ],
          4,
        ).pair(),
        lump(wood, 0.07, 0.26, 0.2).yaw(-25).at(-0.1, 0.02, 0.42).pair(),
      ).at(0.24, 0.14),
      tail: limb(wood, [0, 0, 0], [-0.18, -0.5, 0], 0.07, 0),
      load: [
        [blanket(TEAM, 0.85, 0.55).at(-0.08), ruff(wood, 0.6, 8, -55).scale(1.5, 1, 1.3).at(0, -0.05)],
        box(wood, 0.3, 0.36, 0.08, { taper: [0.4, 1] })
          .at(0.1, 0.56, 0.17)
          .pair(),
        throwingArm(
          [
            limb(wood, [0.15, 0, 0], [-0.75, 0, 0], 0.07),
            lathe(metal, [0.12, -0.06, 0.24, 0.06], 5).at(-0.75),
          ],
          box(magic, 0.28, 0.28, 0.28).at(0, -0.1),
          0.75,
        )
          .pitch(-8)
          .at(0.1, 0.84),
      ],
    }),

  frostHawk: () =>
    hovering(
      0.45,
      [
        barrel(fur, 0.36, 0.2).portrait(),
        tailFeathers().scale(1.25).at(-0.3),
        icicles(0.3).pitch(55).at(0.05, 0.14),
      ],
      featheredWings(fur).scale(1.05).at(0.08, 0.1),
      neck(
        group(beaked(fur, dark, magic).portrait(), blade(magic, [0.1, 0.12, -0.36, 0.42, -0.2, 0.1], 0.1))
          .scale(0.9)
          .at(0.16, 0.08),
      ).at(0.36, 0.04),
      limb(FLAXEN, [-0.05, -0.14, 0.1], [-0.2, -0.4, 0.12], 0.07, 0).pair(),
    ),

  jotun: () =>
    biped({
      skin: FROSTBITE,
      chest: FROSTBITE,
      gloves: FROSTBITE,
      belt: wood,
      skirt: TEAM,
      legs: dark,
      boots: fur,
      bulk: 1.3,
      brawn: 1.4,
      reach: 1.25,
      stoop: 8,
      headSize: 0.85,
      style: SMASH,
      head: [face(FROSTBITE, magic), beard(fur, 0.5), hair(fur, 0.34), horns(ice, 1.4)],
      shoulder: pauldron(TEAM, 1.35, icicles(0.22).at(0, 0.1)),
      worn: [cape(0.6, 0.4).at(-0.07), collar()],
      right: hafted(wood, 0.4, [
        lathe(ice, [0.06, -0.1, 0.18, 0.32, 0, 0.55], 5),
        cone(magic, 0.06, 0.2).pitch(-65).at(0.11, 0.24).around(4),
      ]),
    }).scale(2.3),

  winterJarl: () =>
    biped({
      ...NORTHMAN,
      chest: metal,
      sleeves: metal,
      belt: FLAXEN,
      skirt: TEAM,
      bulk: 1.25,
      brawn: 1.2,
      headSize: 0.95,
      head: [face(skin, magic), beard(FLAXEN, 0.48), hair(FLAXEN, 0.3), crown(magic, 0.3)],
      shoulder: pauldron(TEAM, 1.35, icicles(0.2).at(0, 0.1)),
      worn: [cape(0.76, 0.5).at(-0.06), collar(0.38)],
      right: hafted(dark, 0.85, [doubleAxeHead(magic).scale(1.15), gem(metal, 0.09, 0.2)], 0.3),
      left: roundShield(FLAXEN, magic, 0.3),
    }).scale(1.55),
};
