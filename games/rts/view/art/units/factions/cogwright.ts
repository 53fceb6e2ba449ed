import {
  ball,
  blow,
  box,
  cone,
  cylinder,
  dome,
  gem,
  group,
  keys,
  lathe,
  limb,
  type Paint,
  repeat,
  type Shape,
  slab,
  spin,
  TEAM,
  tube,
  wave,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { biped, type Figure, onLegs, upperBody } from '../bodies/biped.ts';
import { axle, cannon, vehicle } from '../bodies/engine.ts';
import { hovering, sail } from '../bodies/flier.ts';
import { CONJURE, recoil, SHOOT, THRUST } from '../bodies/styles.ts';
import { banner, lump, pack, pauldron } from '../gear/garb.ts';
import { beard, brim, cap, face, goggles, hair, INK, visor } from '../gear/heads.ts';
import { axeHead, carried, flickering, hafted, spearHead, star } from '../gear/weapons.ts';

const { skin, metal: brass, trim: copper, wood, stone: steel, cloth, dark, magic } = PALETTES.cogwright;
const SILVER = 0xe6e2ee;
const GINGER = 0xd9662a;

const cog = (paint: Paint, radius: number): Shape =>
  group(cylinder(paint, radius * 0.8, 0.06), box(paint, radius * 2, 0.05, radius * 0.42).around(3, 120)).roll(
    90,
  );
const chimney = (height: number): Shape =>
  group(lathe(dark, [0.07, 0, 0.07, height * 0.7, 0.12, height], 5), cone(INK, 0.09, 0.01, 5).at(0, height));
const smoke = (): Shape =>
  lump(0xe8e8ec, 0.11).joint({
    idle: { y: spin(0.4), grow: keys([0, -1], [0.4, 0.3], [1, -1]) },
    die: { grow: -1 },
  });
const boiler = (radius: number, height: number): Shape =>
  group(
    lathe(brass, [radius * 0.7, 0, radius, height * 0.25, radius, height], 8).soft(),
    dome(TEAM, radius * 1.08, radius * 0.6, 8).at(0, height),
  );
const coil = (): Shape =>
  group(lathe(copper, [0.11, 0, 0.05, 0.1, 0.1, 0.14, 0.03, 0.24], 4), gem(magic, 0.11).at(0, 0.3));
const pistonLeg = (): Shape =>
  group(
    cylinder(copper, 0.16, 0.14).roll(90),
    tube(
      dark,
      [
        [0, 0, 0.06, 0.11],
        [-0.22, -0.3, 0.08, 0.1],
        [0, -0.62, 0.08, 0.07],
      ],
      4,
    ),
    box(brass, 0.48, 0.16, 0.28, { taper: 0.6 }).at(0.06, -0.7, 0.08),
  );
const rotor = (paint: Paint, radius: number): Shape =>
  sail(paint, [0, 0, 0.09, radius * 0.4, 0.08, radius, -0.08, radius], 0.03)
    .around(3)
    .joint({ idle: { yaw: spin(480) } });
const pilot = (): Shape => group(face(skin), cap(wood, 0.24), goggles(brass, magic), beard(GINGER, 0.16));

const GNOME: Figure = {
  skin,
  sleeves: cloth,
  gloves: wood,
  legs: dark,
  boots: wood,
  belt: wood,
  bulk: 1.05,
  headSize: 1.15,
  head: pilot(),
};

export const cogwright = {
  tinker: () =>
    biped({
      ...GNOME,
      head: [face(skin), cap(TEAM, 0.25), goggles(brass, magic).at(0, 0.1), beard(GINGER, 0.2)],
      worn: pack(wood, copper),
      right: hafted(
        steel,
        0.4,
        slab(steel, [0, -0.04, 0.15, 0.06, 0.1, 0.27, 0.05, 0.1, -0.05, 0.1, -0.1, 0.27, -0.15, 0.06], 0.08),
      ),
    }).scale(0.8),

  clockguard: () =>
    biped({
      skin: dark,
      gloves: brass,
      boots: brass,
      style: THRUST,
      bulk: 1.1,
      torso: ball(brass, 0.27, 0.26, 0.27).at(0, 0.2),
      head: [visor(brass, magic), cylinder(TEAM, 0.19, 0.2, 8).at(0, 0.14)],
      headSize: 0.85,
      shoulder: pauldron(TEAM),
      worn: group(
        limb(steel, [0, 0, 0], [-0.2, 0, 0], 0.035),
        gem(steel, 0.12).scale(0.4, 1.3, 1.2).at(-0.22, 0, 0.11).pair(),
      )
        .joint({ idle: { roll: spin(180) } })
        .at(-0.22, 0.28),
      right: hafted(dark, 0.7, [spearHead(steel), axeHead(steel).scale(0.7)], 0.3),
      left: carried(cog(TEAM, 0.3), gem(brass, 0.1).at(0, 0, 0.06)),
    }),

  boltgunner: () =>
    biped({
      ...GNOME,
      style: SHOOT,
      skirt: TEAM,
      head: [face(skin), beard(cloth, 0.3), brim(dark, 0.28), cap(TEAM), cone(brass, 0.05, 0.18).at(0, 0.26)],
      worn: cylinder(copper, 0.12, 0.34, 5).at(-0.28, 0.08),
      right: [
        box(wood, 0.13, 0.5, 0.1, { taper: 0.7 }).at(0, -0.25),
        lathe(steel, [0.08, 0, 0.065, 0.6], 5).at(-0.06),
        lathe(brass, [0.07, 0.52, 0.16, 0.78]).at(-0.06),
      ],
    }).scale(0.98),

  mender: () =>
    biped({
      ...GNOME,
      chest: cloth,
      skirt: cloth,
      gloves: TEAM,
      style: CONJURE,
      head: [face(skin), hair(TEAM, 0.24), goggles(dark, magic)],
      worn: [boiler(0.18, 0.42).at(-0.32, 0.05), flickering(coil()).at(-0.32, 0.55)],
      right: hafted(brass, 0.4, coil()),
    }).scale(0.96),

  steamwalker: () =>
    onLegs(
      group(
        boiler(0.4, 0.55).at(0, -0.1),
        group(cylinder(dark, 0.18, 0.07), cone(magic, 0.13, 0.06, 6).at(0, 0.07))
          .pitch(-85)
          .at(0.35, 0.26),
        cannon(steel, brass, 0.62, 0.11).at(0.05, 0.25, 0.52),
        [limb(dark, [0, 0.3, -0.4], [0.25, 0.12, -0.55], 0.08), cog(steel, 0.24).at(0.36, 0.1, -0.58)],
        [chimney(0.6).at(-0.36, 0.35, 0.16).pair(), smoke().at(-0.36, 1, 0.16), gem(brass, 0.1).at(0, 0.7)],
      ).joint({
        idle: { y: wave(0.015, 0, 0, 2) },
        walk: { roll: wave(5) },
        attack: { pitch: recoil(9), yaw: blow(8, 0) },
      }),
      pistonLeg(),
      0.7,
      0.26,
    ),

  mortarWagon: () =>
    vehicle(
      [axle(dark, brass, 0.34, 0.44).at(-0.3), axle(dark, brass, 0.22, 0.44).at(0.48)],
      box(TEAM, 1.3, 0.3, 0.84, { taper: 0.9, bevel: 0.08 }).at(0, 0.26),
      cannon(steel, brass, 0.72, 0.25).pitch(52).at(0.05, 0.66),
      cog(copper, 0.24).at(0.05, 0.66, 0.28).pair(),
      [
        lump(dark, 0.12).at(-0.48, 0.64, 0.2),
        chimney(0.5).at(-0.48, 0.55, -0.2),
        smoke().at(-0.48, 1.1, -0.2),
      ],
    ),

  gyrocopter: () =>
    hovering(
      0.42,
      [
        ball(TEAM, 0.46, 0.26, 0.28),
        dome(brass, 0.2, 0.2).pitch(-90).at(0.34),
        pilot().scale(0.75).at(0.14, 0.32),
      ],
      [
        limb(copper, [-0.3, 0.02, 0], [-0.9, 0.12, 0], 0.13, 0.05),
        sail(TEAM, [0.12, 0, -0.1, 0.32, -0.14, 0, -0.1, -0.32]).at(-0.8, 0.12),
      ],
      [
        limb(dark, [-0.16, 0.15, 0], [-0.16, 0.66, 0], 0.07, 0.04),
        rotor(cloth, 0.85).at(-0.16, 0.64),
        gem(brass, 0.09).at(-0.16, 0.68),
      ],
      cannon(dark, brass, 0.45, 0.06).at(0.1, -0.08, 0.36).pair(),
      sail(brass, [0.16, -0.5, 0.16, 0.5, -0.14, 0.42, -0.14, -0.42], 0.08),
      tube(
        steel,
        [
          [-0.3, -0.36, 0.22, 0.03],
          [0.3, -0.36, 0.22, 0.03],
          [0.42, -0.25, 0.22, 0.03],
        ],
        3,
      ).pair(),
    ).scale(1.15),

  juggernaut: () => {
    const wheel = cog(brass, 0.22)
      .at(0, 0, 0.82)
      .pair()
      .joint({ walk: { pitch: spin(-360) } });
    return vehicle(
      slab(dark, [-0.75, 0, 0.7, 0, 1, 0.32, 0.85, 0.55, -0.85, 0.55, -0.98, 0.3], 0.36)
        .at(0, 0, 0.64)
        .pair(),
      repeat(3, (index) => wheel.at(index * 0.56 - 0.56, 0.27)),
      box(TEAM, 1.6, 0.12, 0.44, { taper: 0.85 }).at(0, 0.55, 0.64).pair(),
      box(steel, 1.7, 0.75, 1.05, { taper: 0.82, bevel: 0.1 }).at(0, 0.2),
      [-0.3, 0, 0.3].map((z) => limb(brass, [0.75, 0.4, z], [1.25, 0.2, z * 1.2], 0.17, 0)),
      gem(magic, 0.11).at(0.74, 0.76, 0.26).pair(),
      group(
        boiler(0.52, 0.5),
        cannon(dark, brass, 0.9, 0.14).pitch(8).at(0.35, 0.3, 0.19).pair(),
        boiler(0.2, 0.25).at(-0.05, 0.72),
      )
        .joint({ idle: { yaw: wave(8) }, attack: { pitch: recoil(6) } })
        .at(0.08, 0.92),
      [chimney(0.8).scale(1.5).at(-0.62, 0.85, 0.3).pair(), smoke().scale(1.7).at(-0.62, 2.1, 0.3)],
      banner(dark, 0.75).at(0, 1.85),
    );
  },

  artificer: () =>
    onLegs(
      [
        lathe(brass, [0.22, -0.14, 0.42, 0.08, 0.4, 0.26], 8).soft(),
        [cylinder(TEAM, 0.45, 0.1, 8).at(0, 0.22), gem(magic, 0.13).at(0.39, 0.08)],
        upperBody({
          ...GNOME,
          sleeves: steel,
          gloves: brass,
          brawn: 1.3,
          reach: 1.25,
          style: CONJURE,
          head: [
            face(skin),
            hair(SILVER, 0.2),
            lump(SILVER, 0.13).at(-0.1, 0.12, 0.26).pair(),
            goggles(brass, magic).at(0, 0.12),
          ],
          shoulder: pauldron(TEAM, 1.2),
          right: hafted(dark, 0.5, flickering(coil().scale(1.3)), 0.25),
          left: star(steel, 0.26, 8, 0.75).at(0.2, 0.05),
        }).at(0.04, 0.3),
        [boiler(0.24, 0.7).at(-0.46, 0.1), coil().scale(1.3).roll(22).at(-0.44, 0.85, 0.18).pair()],
      ],
      pistonLeg(),
      0.7,
      0.26,
    ).scale(1.22),

  sentry: () =>
    vehicle(
      tube(
        dark,
        [
          [0, 0.45, 0, 0.06],
          [0.26, 0.32, 0, 0.06],
          [0.42, 0, 0, 0.04],
        ],
        4,
      )
        .yaw(60)
        .around(3),
      group(
        boiler(0.22, 0.22),
        cannon(steel, copper, 0.5, 0.06).at(0.15, 0.12, 0.08).pair(),
        gem(magic, 0.07).at(0.17, 0.3),
        box(wood, 0.2, 0.2, 0.2).at(-0.26, 0.02),
      )
        .joint({ idle: { yaw: wave(25) }, attack: { pitch: recoil(8) } })
        .at(0, 0.42),
    ).scale(1.15),
};
