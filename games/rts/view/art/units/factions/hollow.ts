import {
  ball,
  blade,
  box,
  cone,
  cylinder,
  gem,
  group,
  lathe,
  limb,
  repeat,
  type Shape,
  slab,
  TEAM,
  tube,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { blanket, neck } from '../bodies/beast.ts';
import { biped, type Figure, rider, robed } from '../bodies/biped.ts';
import { axle, throwingArm, vehicle } from '../bodies/engine.ts';
import { hovering, leatherWings } from '../bodies/flier.ts';
import { horse } from '../bodies/mounts.ts';
import { CONJURE, DRAW_BOW, SMASH } from '../bodies/styles.ts';
import { banner, cape, lump, mantle, pauldron, ruff, spikedPauldron, spines } from '../gear/garb.ts';
import { brim, cap, crown, face, hair, hood, horns, muzzle, prickedEars, skull } from '../gear/heads.ts';
import { bow, flame, flickering, hafted, quiver, roundShield, sword } from '../gear/weapons.ts';

const { skin: bone, metal, trim, wood, stone, cloth, dark, magic } = PALETTES.hollow;
const PALLOR = 0xcfe0e6;

const wisp = (size: number): Shape => flame(size, 0x35d67c, 0xc8ffd9);
const ribs = (): Shape =>
  group(
    cylinder(dark, 0.12, 0.42, 5),
    repeat(3, (rib) =>
      lathe(bone, [0.17 + rib * 0.035, 0, 0.18 + rib * 0.035, 0.06], 5).at(0, 0.08 + rib * 0.12),
    ),
  );
const headstone = (): Shape => slab(stone, [-0.13, 0, 0.13, 0, 0.13, 0.3, 0, 0.4, -0.13, 0.3], 0.08).yaw(90);
const scythe = (): Shape =>
  blade(trim, [-0.06, 0.04, 0.26, 0.08, 0.5, -0.04, 0.64, -0.28, 0.34, -0.1, -0.04, -0.12], 0.08);

const SKELETON: Figure = {
  skin: bone,
  torso: ribs(),
  skirt: TEAM,
  brawn: 0.62,
  bulk: 0.92,
  stoop: 8,
  head: skull(bone, magic),
};

export const hollow = {
  gravedigger: () =>
    biped({
      skin: PALLOR,
      sleeves: cloth,
      legs: dark,
      boots: wood,
      brawn: 0.85,
      stoop: 28,
      head: [
        face(PALLOR, magic),
        brim(dark, 0.3),
        lathe(dark, [0.16, 0.1, 0.2, 0.42]),
        cylinder(TEAM, 0.19, 0.1).at(0, 0.14),
      ],
      worn: [mantle(), headstone().at(-0.28, 0.05)],
      right: hafted(wood, 0.45, blade(trim, [-0.13, 0, 0.13, 0, 0.13, 0.2, 0, 0.32, -0.13, 0.2], 0.07)),
      left: [gem(magic, 0.09, 0.12).at(0, -0.18), cone(dark, 0.11, 0.1).at(0, -0.13)],
    }).scale(0.88),

  wight: () =>
    biped({
      ...SKELETON,
      boots: metal,
      head: [skull(bone, magic), cap(metal, 0.42).at(0, 0.03)],
      shoulder: spikedPauldron(TEAM, trim),
      right: [
        blade(trim, [-0.04, 0.05, 0.07, 0.05, 0.08, 0.3, 0.16, 0.56, -0.08, 0.82, -0.02, 0.5], 0.09),
        box(dark, 0.24, 0.05, 0.08).at(0, 0.06),
      ],
      left: roundShield(wood, bone, 0.25),
    }),

  boneArcher: () =>
    biped({
      ...SKELETON,
      skirt: cloth,
      style: DRAW_BOW,
      head: [skull(bone, magic), hood(TEAM)],
      worn: quiver(wood),
      left: bow(bone),
    }).scale(0.97),

  hexer: () =>
    robed(
      {
        skin: bone,
        chest: cloth,
        sleeves: cloth,
        brawn: 0.8,
        bulk: 0.85,
        stoop: 14,
        style: CONJURE,
        head: [skull(bone, magic), hood(cloth), horns(bone, 1.1).at(0, 0.05)],
        worn: mantle(),
        right: hafted(wood, 0.8, [lump(bone, 0.1), flickering(wisp(0.3)).at(0, 0.05)], 0.4),
      },
      cloth,
    ),

  dullahan: () =>
    horse(
      cloth,
      dark,
      bone,
      [
        blanket(TEAM, 0.66, 0.28),
        rider({
          skin: metal,
          chest: metal,
          legs: dark,
          head: wisp(0.36).at(0, -0.17),
          shoulder: spikedPauldron(TEAM, trim, 1.2),
          worn: cape(0.5),
          right: hafted(dark, 0.85, scythe(), 0.3),
          left: skull(bone, magic).scale(0.75).at(0.08, 0.14),
        })
          .scale(0.9)
          .at(-0.04, 0.32),
      ],
      magic,
    ),

  plagueCart: () =>
    vehicle(
      [axle(dark, bone, 0.34, 0.44).at(-0.35), axle(dark, bone, 0.24, 0.44).at(0.46)],
      slab(wood, [-0.75, -0.26, 0.3, -0.42, 0.72, -0.25, 0.72, 0.25, 0.3, 0.42, -0.75, 0.26], 0.28)
        .roll(90)
        .at(0, 0.44),
      box(TEAM, 1, 0.05, 0.3).roll(30).at(-0.15, 0.6, 0.36).pair(),
      [-0.5, -0.2, 0.1].map((x) =>
        tube(
          bone,
          [
            [x, 0.5, 0.36, 0.05],
            [x, 0.85, 0.46, 0.045],
            [x, 1.12, 0.28, 0],
          ],
          3,
        ).pair(),
      ),
      group(lathe(metal, [0.18, 0, 0.3, 0.16, 0.25, 0.32]), cone(magic, 0.22, 0.07, 6).at(0, 0.32)).at(
        0.42,
        0.56,
      ),
      skull(bone, magic).at(0.78, 0.5),
      throwingArm(
        [limb(bone, [0, 0, 0], [-0.8, 0, 0], 0.07), lathe(bone, [0.1, -0.05, 0.22, 0.1], 5).at(-0.8)],
        lump(magic, 0.17),
        0.8,
        75,
      )
        .pitch(-16)
        .at(0, 0.62),
      banner(dark, 0.95).at(0.6, 0.55, -0.26),
    ),

  nightwing: () =>
    hovering(
      0.45,
      [
        ball(cloth, 0.38, 0.24, 0.26).portrait(),
        ruff(trim, 0.28).pitch(-75).at(0.22, 0.05),
        spines(bone, 3, 0.35, 0.16).at(-0.1, 0.2),
      ],
      leatherWings(dark).scale(1.08).at(0.05, 0.08),
      neck(
        muzzle(
          cloth,
          dark,
          0.1,
          magic,
          prickedEars(cloth, 0.42),
          cone(bone, 0.035, 0.15, 3).roll(180).at(0.22, -0.12, 0.07).pair(),
        )
          .portrait()
          .at(0.14, 0.06),
      ).at(0.3, 0.06),
      limb(dark, [-0.25, -0.05, 0.12], [-0.65, -0.16, 0.22], 0.07, 0).pair(),
    ),

  boneGolem: () =>
    biped({
      skin: bone,
      gloves: stone,
      boots: stone,
      skirt: TEAM,
      belt: dark,
      bulk: 1.5,
      brawn: 1.3,
      reach: 1.45,
      stoop: 22,
      headSize: 0.85,
      style: SMASH,
      torso: [ribs(), gem(magic, 0.12, 0.17).at(0.13, 0.22)],
      head: [skull(bone, magic), horns(trim, 1.2)],
      shoulder: pauldron(
        TEAM,
        1.4,
        cone(bone, 0.05, 0.26).roll(10).at(0, 0.1),
        cone(bone, 0.04, 0.16).pitch(35).at(-0.07, 0.08),
      ),
      worn: [
        lump(wood, 0.22, 0.2, 0.3).at(-0.22, 0.3),
        headstone().pitch(18).around(3, 110).at(-0.3, 0.36),
        wisp(0.2).at(-0.3, 0.45, 0.2).pair(),
      ],
      right: [limb(bone, [0, -0.1, 0], [0, 0.4, 0], 0.05), headstone().yaw(90).scale(1.4, 1.2, 2).at(0, 0.3)],
      left: cone(bone, 0.04, 0.26, 3).pitch(-110).at(0.06).around(3, 70),
    }).scale(2.05),

  paleQueen: () =>
    robed(
      {
        skin: PALLOR,
        chest: dark,
        sleeves: cloth,
        belt: trim,
        boots: dark,
        bulk: 0.82,
        brawn: 0.75,
        headSize: 0.9,
        style: CONJURE,
        head: [
          face(PALLOR, magic),
          hair(0xffffff, 0.5),
          crown(dark, 0.34, 7),
          gem(magic, 0.05, 0.08).at(0.22, 0.17),
        ],
        shoulder: spikedPauldron(trim, bone, 0.85),
        worn: [
          cape(0.78, 0.52),
          blade(TEAM, [0, -0.1, 0.46, 0.4, 0.2, 0.3, 0, 0.5, -0.2, 0.3, -0.46, 0.4], 0.07)
            .yaw(90)
            .pitch(28)
            .at(-0.22, 0.42),
        ],
        right: hafted(dark, 1, [scythe(), gem(magic, 0.08, 0.16).at(0, 0.12)], 0.42),
        left: flickering(wisp(0.26)).at(0.02, 0.12),
      },
      cloth,
    ).scale(1.6),

  risen: () =>
    biped({
      ...SKELETON,
      stoop: 26,
      reach: 1.15,
      worn: mantle(TEAM, 0.29),
      right: sword(metal, wood, 0.46),
    }).scale(0.95),
};
