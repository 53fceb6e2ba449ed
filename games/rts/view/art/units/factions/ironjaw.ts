import {
  ball,
  blade,
  box,
  cone,
  cylinder,
  group,
  lathe,
  limb,
  type Shape,
  TEAM,
  tube,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { blanket, quadruped } from '../bodies/beast.ts';
import { biped, type Figure, rider } from '../bodies/biped.ts';
import { axle, throwingArm, vehicle } from '../bodies/engine.ts';
import { dragon } from '../bodies/mounts.ts';
import { SMASH, THROW } from '../bodies/styles.ts';
import { banner, cape, lump, pack, pauldron, ruff, spikedPauldron, spines } from '../gear/garb.ts';
import {
  beard,
  brute,
  cap,
  crest,
  ears,
  horns,
  INK,
  muzzle,
  plume,
  prickedEars,
  skull,
} from '../gear/heads.ts';
import {
  axeHead,
  doubleAxeHead,
  hafted,
  hammerHead,
  pickHead,
  roundShield,
  spearHead,
} from '../gear/weapons.ts';

const { metal, trim, wood, stone, cloth, dark, magic } = PALETTES.ironjaw;
/** Paler than any grass. */
const skin = 0xb2c04e;
const BRISTLE = 0x6b564c;
const EDGE = 0xb9bec6;
const OGRE = 0xcdb69a;

const orc = (): Shape => group(brute(skin, trim, magic), ears(skin, 0.18));
const spear = (): Shape =>
  hafted(wood, 0.75, [spearHead(trim).scale(1.2), cone(TEAM, 0.09, 0.18).at(0, -0.2)], 0.45);
const trophy = (): Shape => group(lump(trim, 0.2), horns(trim, 1.2).at(0, -0.08)).scale(0.6);

const RAIDER: Figure = {
  skin,
  chest: skin,
  gloves: dark,
  boots: dark,
  belt: dark,
  skirt: TEAM,
  bulk: 1.2,
  brawn: 1.25,
  reach: 1.12,
  stoop: 16,
  head: [orc(), cap(metal), horns(trim)],
  shoulder: spikedPauldron(TEAM, trim, 1.3),
};

export const ironjaw = {
  drudge: () =>
    biped({
      skin,
      legs: cloth,
      boots: dark,
      belt: dark,
      stoop: 24,
      reach: 1.1,
      head: [orc(), cap(TEAM, 0.23)],
      worn: pack(cloth, wood),
      right: hafted(wood, 0.55, pickHead(EDGE)),
    }).scale(0.9),

  reaver: () => biped({ ...RAIDER, right: hafted(wood, 0.62, axeHead(EDGE).scale(1.3)) }).scale(1.12),

  spearhurler: () =>
    biped({
      ...RAIDER,
      bulk: 0.95,
      brawn: 0.95,
      stoop: 10,
      style: THROW,
      chest: cloth,
      shoulder: pauldron(),
      head: [orc(), crest(TEAM)],
      worn: [-22, 22].map((degrees) => hafted(wood, 0.8, spearHead(trim)).roll(degrees).at(-0.24, 0.05)),
      right: spear(),
    }).scale(1.02),

  drummer: () => {
    const stick = hafted(trim, 0.3, lump(magic, 0.09), 0.05);
    const drum = group(
      lathe(TEAM, [0.2, -0.3, 0.3, -0.14, 0.28, 0], 8),
      cylinder(trim, 0.3, 0.04, 8),
      cone(magic, 0.1, 0.02, 5).at(0, 0.04),
    );
    return biped({
      ...RAIDER,
      bulk: 1.05,
      brawn: 1,
      stoop: 0,
      style: SMASH,
      skirt: undefined,
      legs: cloth,
      shoulder: undefined,
      head: [orc(), ruff(TEAM, 0.4, 5, 35).pitch(50).at(-0.1, 0.08)],
      worn: drum.pitch(-14).at(0.42, 0.08),
      right: stick,
      left: stick.pitch(-30),
    });
  },

  boarRider: () =>
    quadruped({
      hide: BRISTLE,
      feet: dark,
      length: 0.44,
      girth: 0.34,
      height: 0.48,
      shank: 0.075,
      head: muzzle(
        BRISTLE,
        0xd98a7a,
        0.2,
        magic,
        prickedEars(dark),
        spines(dark, 3, 0.25, 0.2).at(-0.08, 0.15),
        tube(
          trim,
          [
            [0.2, -0.1, 0.1, 0.05],
            [0.34, -0.05, 0.24, 0.045],
            [0.38, 0.2, 0.24, 0],
          ],
          4,
        ).pair(),
      )
        .portrait()
        .scale(1.25)
        .pitch(-12)
        .at(0.18, -0.05),
      tail: limb(dark, [0, 0, 0], [-0.22, 0.1, 0], 0.05, 0),
      load: [
        blanket(TEAM, 0.6, 0.34).at(-0.08),
        rider({ ...RAIDER, right: hafted(wood, 0.65, hammerHead(metal, dark)) })
          .scale(0.85)
          .at(-0.12, 0.38),
      ],
    }),

  rockLobber: () =>
    vehicle(
      [axle(wood, metal, 0.33, 0.48).at(-0.36), axle(wood, metal, 0.24, 0.48).at(0.48)],
      limb(wood, [-0.75, 0.34, 0.36], [0.7, 0.3, 0.36], 0.11, 0.11, 5).pair(),
      limb(trim, [0.66, 0.3, 0.36], [1.05, 0.48, 0.4], 0.1, 0).pair(),
      limb(wood, [0.3, 0.3, 0.36], [0.3, 1.08, 0.3], 0.08).pair(),
      limb(TEAM, [0.3, 0.95, -0.42], [0.3, 0.95, 0.42], 0.14, 0.14, 5),
      box(TEAM, 1, 0.05, 0.34, { taper: 0.9 }).roll(14).at(-0.28, 0.68, 0.46).pair(),
      box(TEAM, 0.08, 0.7, 0.84, { taper: [1, 0.8] })
        .pitch(32)
        .at(0.74, 0.32),
      group(skull(trim, magic), horns(trim, 1.4)).pitch(20).at(0.62, 0.72),
      throwingArm(
        [limb(wood, [0, 0, 0], [-0.85, 0, 0], 0.09), lathe(TEAM, [0.16, -0.08, 0.31, 0.12]).at(-0.88)],
        lump(stone, 0.23),
        0.88,
        68,
      )
        .pitch(-18)
        .at(0.12, 0.42),
    ),

  wyvern: () =>
    dragon(stone, trim, dark, INK, [
      rider({ skin, legs: dark, style: THROW, head: [orc(), cap(metal)], right: spear() })
        .scale(0.62)
        .at(0.05, 0.24),
    ]).scale(1.1),

  ogre: () =>
    biped({
      skin: OGRE,
      belt: dark,
      skirt: TEAM,
      boots: wood,
      bulk: 1.45,
      brawn: 1.6,
      reach: 1.3,
      stoop: 14,
      headSize: 0.8,
      style: SMASH,
      torso: [
        lathe(OGRE, [0.19, 0, 0.27, 0.3, 0.14, 0.46], 8).soft(),
        ball(OGRE, 0.24, 0.2, 0.22).at(0.09, 0.12),
      ],
      head: [
        brute(OGRE, trim, INK),
        ears(OGRE, 0.12),
        cone(trim, 0.07, 0.26).pitch(-20).at(0.06, 0.14),
        plume(dark).at(-0.1, -0.08),
      ],
      shoulder: pauldron(TEAM, 1.35, cone(trim, 0.04, 0.14).pitch(-35).at(0.08, 0.08).around(3)),
      worn: [cape(0.42, 0.36).at(-0.12), trophy().at(0.36, -0.02)],
      right: [
        lathe(wood, [0.05, -0.2, 0.07, 0.2, 0.17, 0.8, 0.1, 0.92]),
        cylinder(metal, 0.17, 0.08).at(0, 0.55),
        cone(EDGE, 0.05, 0.16).pitch(-90).at(0.13, 0.73).around(5),
      ],
    }).scale(2),

  warchief: () =>
    biped({
      ...RAIDER,
      chest: metal,
      legs: dark,
      boots: metal,
      gloves: metal,
      bulk: 1.3,
      brawn: 1.35,
      stoop: 10,
      head: [
        orc(),
        beard(dark, 0.3).at(0.04, -0.1),
        cap(metal),
        horns(trim, 1.7),
        blade(magic, [0.22, 0.08, 0.1, 0.4, 0, 0.2], 0.08),
      ],
      shoulder: pauldron(TEAM, 1.55, cone(trim, 0.045, 0.2).pitch(-25).at(0.06, 0.09).around(3)),
      worn: [
        cape(0.7, 0.42).at(-0.06),
        ruff(cloth, 0.32).at(-0.05, 0.42),
        banner(wood, 1.1, trophy()).at(-0.32, 0.2),
      ],
      right: hafted(dark, 0.8, [doubleAxeHead(EDGE).scale(1.2), spearHead(magic)], 0.25),
      left: roundShield(metal, trim, 0.26),
    }).scale(1.52),
};
