import {
  ball,
  blade,
  box,
  cone,
  gem,
  glow,
  group,
  lathe,
  limb,
  type Shape,
  TEAM,
  tube,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { blanket, crawler, quadruped, wagging } from '../bodies/beast.ts';
import { biped, type Figure, robed } from '../bodies/biped.ts';
import { leatherWings } from '../bodies/flier.ts';
import { dragon, hound } from '../bodies/mounts.ts';
import { CONJURE, SMASH, THRUST } from '../bodies/styles.ts';
import { cape, lump, mantle, pauldron, ruff, spikedPauldron, spines } from '../gear/garb.ts';
import { beard, brute, cap, crown, ears, face, hood, horns, muzzle, visor } from '../gear/heads.ts';
import { FLAT_UP, flame, flickering, hafted, sword, tridentHead } from '../gear/weapons.ts';

const { skin, metal, trim: horn, wood: oxblood, cloth: ash, dark, magic } = PALETTES.cinder;
/** Paler than the buildings', so that a crowd of fiends is not one black blot. */
const basalt = 0x6f6068;
const LAVA = glow(0xff5c1a);
const GAZE = glow(0xffee66);

const barbedTail = (): Shape =>
  wagging([
    tube(
      skin,
      [
        [0, 0, 0, 0.06],
        [-0.26, -0.08, 0, 0.045],
        [-0.42, 0.14, 0, 0.025],
      ],
      4,
    ),
    gem(dark, 0.08, 0.12).pitch(25).at(-0.45, 0.22),
  ]).at(-0.12, 0.02);
const foldedWings = (size: number): Shape =>
  leatherWings(oxblood, TEAM, 7).scale(size).pitch(-12).at(-0.2, 0.42);

const IMP: Figure = {
  skin,
  chest: skin,
  skirt: TEAM,
  boots: dark,
  bulk: 0.85,
  brawn: 0.8,
  stoop: 14,
  headSize: 1.15,
  head: [face(skin, GAZE), horns(horn), ears(skin)],
};

export const cinder = {
  stoker: () =>
    biped({
      ...IMP,
      chest: TEAM,
      skirt: undefined,
      belt: dark,
      gloves: ash,
      bulk: 1.05,
      stoop: 20,
      headSize: 1.05,
      head: [face(skin, GAZE), cap(TEAM, 0.23), horns(horn, 0.6)],
      worn: [
        lathe(metal, [0.13, 0, 0.21, 0.36]).at(-0.32, 0.04),
        lump(LAVA, 0.16, 0.1, 0.16).at(-0.32, 0.41),
      ],
      right: hafted(dark, 0.42, box(ash, 0.06, 0.28, 0.22, { taper: [0.4, 1.25] }).yaw(90)),
    }).scale(0.84),

  imp: () =>
    biped({
      ...IMP,
      style: THRUST,
      worn: [foldedWings(0.52), barbedTail()],
      right: hafted(dark, 0.6, tridentHead(magic).scale(0.9), 0.3),
    }).scale(0.9),

  firespitter: () =>
    quadruped({
      hide: skin,
      feet: dark,
      length: 0.28,
      girth: 0.18,
      height: 0.25,
      shank: 0.055,
      rears: 24,
      head: [
        limb(skin, [-0.05, 0, 0], [0.1, 0.28, 0], 0.15, 0.12, 5),
        muzzle(skin, magic, 0.18, GAZE, ruff(TEAM, 0.36, 7, 0).pitch(-115).at(-0.12, 0.04))
          .scale(0.85)

          .at(0.14, 0.34),
      ],
      tail: [
        tube(skin, [
          [0.05, 0, 0, 0.12],
          [-0.24, -0.04, 0, 0.08],
          [-0.38, 0.18, 0, 0.04],
        ]),
        flickering(flame(0.24)).at(-0.38, 0.16),
      ],
      load: [blanket(TEAM, 0.34, 0.17), spines(magic, 3, 0.34, 0.18).at(0, 0.18)],
    }).scale(1.2),

  pyromancer: () =>
    robed(
      {
        skin,
        chest: oxblood,
        sleeves: oxblood,
        boots: dark,
        bulk: 0.88,
        style: CONJURE,
        head: [face(dark, GAZE), hood(TEAM), horns(horn, 1.2).at(0, 0.04)],
        worn: mantle(dark, 0.33),
        right: hafted(
          dark,
          0.72,
          [lathe(horn, [0.04, -0.08, 0.15, 0.06], 5), flickering(flame(0.34)).at(0, 0.04)],
          0.4,
        ),
        left: flame(0.2).at(0.02, 0.08),
      },
      oxblood,
    ),

  ashHound: () =>
    hound(basalt, LAVA, GAZE, [
      blanket(TEAM, 0.4, 0.205).at(-0.04),
      ruff(magic, 0.3, 7, -30).pitch(-70).at(0.32, 0.1),
      spines(horn, 3, 0.3, 0.2).at(-0.08, 0.22),
      flickering(flame(0.3).pitch(35)).at(0.24, 0.2),
    ]).scale(1.35),

  magmaHurler: () =>
    crawler({
      legs: basalt,
      height: 0.32,
      span: 0.68,
      shank: 0.14,
      pairs: 2,
      rears: -9,
      body: [
        lathe(basalt, [0.42, -0.16, 0.6, 0.08, 0.34, 0.52, 0.25, 0.82, 0.3, 0.9], 7),
        tube(
          LAVA,
          [
            [0.24, 0.9, 0, 0.08],
            [0.3, 0.54, 0.03, 0.06],
            [0.47, 0.24, -0.03, 0],
          ],
          3,
        )
          .yaw(36)
          .around(5),
        box(TEAM, 0.08, 0.38, 0.42, { taper: [1, 0.55] })
          .pitch(30)
          .at(0.58, 0.06)
          .around(5),
        [cone(LAVA, 0.25, 0.04, 7).at(0, 0.9), flickering(flame(0.42)).at(0, 0.86)],
        muzzle(basalt, LAVA, 0.12, GAZE, horns(horn)).scale(1.1).at(0.68, 0.04),
      ],
    }),

  drake: () =>
    dragon(
      skin,
      horn,
      dark,
      GAZE,
      [spines(magic, 5, 0.7, 0.22).at(0, 0.2)],
      flickering(flame(0.26).pitch(-100)).at(0.4, -0.1),
    ).scale(1.2),

  furnaceFiend: () =>
    biped({
      skin: basalt,
      gloves: LAVA,
      boots: dark,
      skirt: TEAM,
      belt: dark,
      bulk: 1.45,
      brawn: 1.6,
      reach: 1.35,
      stoop: 10,
      headSize: 0.78,
      style: SMASH,
      torso: [
        ball(oxblood, 0.28, 0.28, 0.27, 8).at(0, 0.2),
        box(magic, 0.1, 0.2, 0.22).at(0.235, 0.1),
        [-0.07, 0, 0.07].map((z) => box(dark, 0.03, 0.24, 0.025).at(0.29, 0.08, z)),
      ],
      head: [visor(dark, GAZE), horns(horn, 1.8)],
      shoulder: pauldron(TEAM, 1.45, cone(dark, 0.045, 0.17).pitch(-28).at(0.06, 0.09).around(3)),
      worn: group(lathe(dark, [0.08, 0, 0.08, 0.3, 0.12, 0.38], 5), flickering(flame(0.26)).at(0, 0.36))
        .roll(12)
        .at(-0.27, 0.3, 0.16)
        .pair(),
      right: ruff(dark, 0.17, 4, 0).pitch(-60).at(0.06),
      left: ruff(dark, 0.17, 4, 0).pitch(-90).at(0.06),
    }).scale(2),

  emberTyrant: () =>
    biped({
      skin,
      chest: metal,
      gloves: metal,
      legs: oxblood,
      boots: dark,
      belt: horn,
      skirt: TEAM,
      bulk: 1.2,
      brawn: 1.2,
      headSize: 0.92,
      head: [
        brute(skin, horn, GAZE),
        beard(dark, 0.24).at(0.04, -0.1),
        horns(horn, 1.8),
        crown(horn, 0.12),
        flame(0.28).at(0, 0.14),
      ],
      shoulder: spikedPauldron(TEAM, magic, 1.3),
      worn: [foldedWings(0.7), gem(magic, 0.08, 0.11).at(0.26, 0.25), cape(0.6, 0.24, oxblood)],
      right: [
        sword(LAVA, dark, 1),
        blade(magic, [0, 0.14, 0.2, 0.4, 0.08, 0.44, 0.18, 0.72, 0, 0.86, -0.06, 0.5], 0.13).yaw(FLAT_UP),
      ],
    }).scale(1.55),
};
