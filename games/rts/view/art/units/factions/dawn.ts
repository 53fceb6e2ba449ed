import {
  blade,
  box,
  cone,
  gem,
  group,
  lathe,
  limb,
  type Paint,
  type Part,
  type Shape,
  slab,
  TEAM,
  tube,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { barrel, blanket, neck, wagging } from '../bodies/beast.ts';
import { biped, type Figure, rider, robed } from '../bodies/biped.ts';
import { axle, throwingArm, vehicle } from '../bodies/engine.ts';
import { featheredWings, hovering } from '../bodies/flier.ts';
import { horse } from '../bodies/mounts.ts';
import { CONJURE, DRAW_BOW, SMASH, THRUST } from '../bodies/styles.ts';
import { banner, cape, lump, mantle, pack, pauldron, rimmedPauldron } from '../gear/garb.ts';
import { beaked, beard, brim, cap, crown, face, hair, plume, visor } from '../gear/heads.ts';
import {
  axeHead,
  bow,
  flickering,
  hafted,
  hammerHead,
  kiteShield,
  quiver,
  star,
  sword,
} from '../gear/weapons.ts';

const { skin, metal, trim, wood, stone, cloth, dark, magic } = PALETTES.dawn;
const STRAW = 0xe8c872;
const TAWNY = 0xd39a4a;

const sun = (radius: number, paint: Paint = magic): Shape => star(paint, radius).yaw(90);

const KNIGHT: Figure = {
  skin: metal,
  legs: dark,
  boots: metal,
  belt: wood,
  skirt: TEAM,
  head: [visor(metal), plume()],
  shoulder: pauldron(metal, 1.1),
  left: kiteShield(metal, star(trim, 0.13, 4, 0.4)),
};

const helmWings = (paint: Paint): Part =>
  blade(paint, [0.06, 0, 0, 0.24, -0.26, 0.42, -0.17, 0.22, -0.26, 0.18, -0.1, 0], 0.08)
    .roll(24)
    .at(0, 0.04, 0.2)
    .pair();

export const dawn = {
  yeoman: () =>
    biped({
      skin,
      sleeves: cloth,
      legs: wood,
      boots: dark,
      belt: dark,
      head: [face(skin), brim(STRAW, 0.33), cap(STRAW, 0.27), lathe(TEAM, [0.235, 0.13, 0.2, 0.2], 8)],
      worn: pack(wood),
      right: hafted(wood, 0.52, axeHead(metal).scale(0.8)),
    }).scale(0.88),

  shieldman: () => biped({ ...KNIGHT, right: sword(metal, trim) }),

  longbowman: () =>
    biped({
      skin,
      chest: cloth,
      sleeves: cloth,
      gloves: wood,
      legs: dark,
      boots: wood,
      belt: wood,
      bulk: 0.88,
      brawn: 0.9,
      style: DRAW_BOW,
      head: [face(skin), brim(metal, 0.29), cap(TEAM, 0.33)],
      worn: [mantle(), quiver(wood)],
      left: bow(wood, 1.15),
    }),

  cleric: () =>
    robed(
      {
        skin,
        chest: cloth,
        sleeves: cloth,
        boots: wood,
        bulk: 0.9,
        style: CONJURE,
        head: [
          face(skin),
          beard(0xffffff),
          lathe(cloth, [0.21, 0.1, 0.23, 0.27, 0, 0.54]),
          lathe(trim, [0.23, 0.07, 0.235, 0.15]),
        ],
        worn: mantle(),
        right: hafted(trim, 0.9, flickering(sun(0.22).pitch(35).yaw(80)).at(0, 0.12), 0.4),
      },
      cloth,
    ),

  lancer: () =>
    horse(cloth, dark, metal, [
      blanket(TEAM, 0.8, 0.29),
      rider({
        ...KNIGHT,
        legs: metal,
        style: { ...THRUST, lean: 68, splay: 4 },
        right: [
          lathe(cloth, [0.04, -0.3, 0.04, 0.1, 0.15, 0.12, 0.08, 0.3, 0.05, 1, 0, 1.35], 5),
          blade(TEAM, [0, 1.2, -0.4, 1.02, 0, 0.9]),
        ],
      })
        .scale(0.88)
        .at(-0.04, 0.32),
    ]),

  trebuchet: () =>
    vehicle(
      [axle(dark, trim, 0.24, 0.46).at(0.48), axle(dark, trim, 0.24, 0.46).at(-0.48)],
      box(wood, 1.5, 0.13, 0.14).at(0, 0.24, 0.36).pair(),
      [-0.62, 0.62].map((x) => box(wood, 0.14, 0.1, 0.8).at(x, 0.25)),
      [-0.5, 0.55].map((x) => limb(wood, [x, 0.3, 0.36], [0.1, 1.25, 0.28], 0.075).pair()),
      slab(TEAM, [-0.38, 0, 0.46, 0, 0.24, 0.5, -0.08, 0.5], 0.05).roll(-6).at(0, 0.42, 0.41).pair(),
      limb(metal, [0.1, 1.22, -0.4], [0.1, 1.22, 0.4], 0.07),
      throwingArm(
        [
          limb(wood, [0.4, 0, 0], [-1.2, 0, 0], 0.1, 0.06),
          group(box(TEAM, 0.44, 0.4, 0.42, { bevel: 0.05 }), box(trim, 0.1, 0.43, 0.45)).at(0.42, -0.22),
          lathe(dark, [0.1, -0.06, 0.2, 0.08]).at(-1.2),
        ],
        lump(stone, 0.17),
        1.2,
        115,
      )
        .pitch(24)
        .at(0.1, 1.22),
      banner(wood, 0.9, gem(trim, 0.07)).at(0.68, 0.3, -0.36),
    ).scale(1.15),

  griffon: () =>
    hovering(
      0.5,
      barrel(TAWNY, 0.42, 0.24).portrait(),
      featheredWings(cloth).at(0.12, 0.14),
      neck([
        limb(cloth, [-0.1, -0.05, 0], [0.2, 0.2, 0], 0.25, 0.16, 6),
        beaked(cloth, trim).portrait().at(0.26, 0.26),
      ]).at(0.4, 0.05),
      tube(
        trim,
        [
          [0.3, -0.1, 0.14, 0.1],
          [0.36, -0.34, 0.17, 0.05],
          [0.55, -0.34, 0.17, 0.08],
          [0.6, -0.48, 0.17, 0],
        ],
        4,
      ).pair(),
      tube(
        TAWNY,
        [
          [-0.3, 0, 0.15, 0.15],
          [-0.36, -0.28, 0.2, 0.08],
          [-0.62, -0.36, 0.2, 0.07],
        ],
        4,
      ).pair(),
      wagging([
        tube(
          TAWNY,
          [
            [0, 0, 0, 0.06],
            [-0.3, -0.04, 0, 0.04],
            [-0.5, 0.1, 0, 0.03],
          ],
          4,
        ),
        lump(wood, 0.13, 0.08, 0.08).at(-0.56, 0.13),
      ]).at(-0.46, 0.06),
      [blanket(TEAM, 0.36, 0.23).at(-0.08), gem(magic, 0.1, 0.13).at(0.62, 0.04)],
    ).scale(1.1),

  sunguard: () =>
    biped({
      skin: cloth,
      chest: trim,
      gloves: trim,
      legs: metal,
      boots: trim,
      belt: dark,
      skirt: TEAM,
      bulk: 1.35,
      brawn: 1.35,
      reach: 1.15,
      headSize: 0.8,
      style: SMASH,
      head: [
        visor(trim, magic),
        sun(0.46, trim).pitch(20).at(-0.2, 0.14),
        sun(0.3).pitch(20).at(-0.14, 0.15),
      ],
      shoulder: rimmedPauldron(TEAM, trim, 1.45),
      worn: [sun(0.15).at(0.28, 0.25), cape(0.68, 0.42).at(-0.08)],
      right: hafted(dark, 0.75, hammerHead(metal, magic).scale(1.2), 0.3),
    }).scale(1.95),

  marshal: () =>
    biped({
      skin,
      chest: metal,
      sleeves: metal,
      gloves: trim,
      legs: metal,
      boots: trim,
      belt: trim,
      skirt: TEAM,
      bulk: 1.12,
      head: [face(skin), hair(wood, 0.3), beard(wood, 0.24), crown(trim, 0.12), helmWings(cloth)],
      headSize: 0.95,
      shoulder: rimmedPauldron(TEAM, trim, 1.3),
      worn: [cape(0.74, 0.44), sun(0.12).at(0.23, 0.24), banner(trim, 1.15, sun(0.15)).at(-0.27, 0.2)],
      right: [sword(magic, trim, 0.95), cone(cloth, 0.07, 0.85).at(0, 0.1)],
      left: kiteShield(trim, star(magic, 0.16)),
    }).scale(1.55),
};
