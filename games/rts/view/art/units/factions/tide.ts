import {
  ball,
  blade,
  blow,
  cone,
  dome,
  fall,
  gem,
  group,
  lathe,
  limb,
  type Motion,
  type Paint,
  repeat,
  type Shape,
  TEAM,
  tube,
  wave,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { crawler, quadruped, snapping, wagging } from '../bodies/beast.ts';
import { biped, type Figure, merfolk } from '../bodies/biped.ts';
import { cannon } from '../bodies/engine.ts';
import { hovering, sail, wings } from '../bodies/flier.ts';
import { CONJURE, THROW, THRUST } from '../bodies/styles.ts';
import { cape, lump, pauldron, ruff, spikedPauldron } from '../gear/garb.ts';
import { cap, crest, crown, eyes, face, hair, INK, muzzle } from '../gear/heads.ts';
import { carried, flickering, hafted, pickHead, tridentHead } from '../gear/weapons.ts';

const { skin, metal: pearl, trim: coral, wood: sand, cloth: scales, dark, magic } = PALETTES.tide;
const GOLD = 0xf0c85a;
const WINE = 0xa8466e;

/** A ribbed fan in the plane of x and y, hinged at the origin. */
const scallop = (paint: Paint, size: number): Shape =>
  repeat(5, (rib) =>
    gem(paint, 0.2, 0.5)
      .scale(1, 1, 0.6)
      .at(0, 0.5)
      .pitch(rib * 24 - 48),
  ).scale(size);
const conch = (size: number): Shape =>
  lathe(pearl, [0.4, 0, 0.5, 0.25, 0.28, 0.45, 0.32, 0.58, 0, 1.1], 5).scale(size);
const sprig = (size: number): Shape =>
  group(
    limb(coral, [0, 0, 0], [0, 1, 0], 0.16, 0.08, 3),
    limb(coral, [0, 0.3, 0], [0.1, 0.8, 0.4], 0.12, 0.07, 3).pair(),
  ).scale(size);
const gills = (paint: Paint): Shape =>
  blade(paint, [0, -0.08, -0.24, -0.06, -0.16, 0.04, -0.26, 0.18, 0, 0.08]).yaw(55).at(0, 0, 0.16).pair();
const fluke = (): Shape =>
  sail(TEAM, [0.06, 0, -0.1, 0.2, -0.3, 0.26, -0.16, 0, -0.3, -0.26, -0.1, -0.2], 0.07).pitch(-30);

const TRITON: Figure = { skin, chest: skin, belt: GOLD, head: [face(skin), crest(TEAM), gills(coral)] };

export const tide = {
  pearlDiver: () =>
    biped({
      skin,
      boots: coral,
      bulk: 0.9,
      brawn: 0.8,
      stoop: 14,
      headSize: 1.15,
      head: [face(skin), gills(coral), cap(TEAM, 0.25), conch(0.2).at(0, 0.2)],
      worn: [lathe(TEAM, [0.13, 0, 0.21, 0.34]).at(-0.3, 0.04), lump(magic, 0.12).at(-0.3, 0.4)],
      right: hafted(sand, 0.48, pickHead(pearl)),
    }).scale(0.82),

  tideguard: () =>
    merfolk(
      {
        ...TRITON,
        chest: pearl,
        bulk: 1.08,
        style: THRUST,
        head: [face(skin), cap(pearl), crest(TEAM).at(0, 0.05)],
        shoulder: pauldron(TEAM, 1.1),
        right: hafted(dark, 0.85, tridentHead(GOLD), 0.4),
        left: carried(scallop(TEAM, 0.52).at(0, -0.24)),
      },
      scales,
      fluke(),
    ),

  harpooner: () =>
    merfolk(
      {
        ...TRITON,
        chest: TEAM,
        bulk: 0.85,
        brawn: 0.85,
        style: THROW,
        worn: [crest(coral).pitch(80).at(-0.05, 0.18)],
        right: hafted(
          sand,
          0.7,
          blade(pearl, [0, 0.36, 0.15, -0.02, 0.03, 0.05, -0.03, -0.1, -0.13, -0.14], 0.1),
          0.45,
        ),
        left: lathe(sand, [0.13, -0.04, 0.17, 0, 0.13, 0.04]).roll(80).at(0, -0.12),
      },
      skin,
      fluke(),
    ).scale(0.96),

  siren: () =>
    merfolk(
      {
        skin,
        chest: pearl,
        bulk: 0.78,
        brawn: 0.7,
        style: CONJURE,
        head: [face(skin), hair(TEAM, 0.55), gills(pearl), gem(GOLD, 0.06).at(0.17, 0.16)],
        right: hafted(
          pearl,
          0.62,
          [scallop(coral, 0.3).yaw(90), flickering(lump(magic, 0.1)).at(0.08, 0.16)],
          0.35,
        ),
        left: conch(0.26).pitch(-60),
      },
      coral,
      fluke().scale(1.2),
    ),

  reefCrab: () =>
    crawler({
      legs: coral,
      height: 0.32,
      span: 0.66,
      shank: 0.065,
      body: [
        [
          ball(coral, 0.42, 0.2, 0.5),
          dome(TEAM, 1, 1, 8).scale(0.43, 0.3, 0.5).at(-0.04, 0.08),
          ruff(pearl, 0.5, 7, 8).at(-0.04, 0.06),
        ],
        [sprig(0.34).at(-0.18, 0.28, 0.14), conch(0.24).roll(-20).at(-0.08, 0.28, -0.18)],
        group(
          limb(coral, [0.32, 0.1, 0.1], [0.42, 0.34, 0.14], 0.04),
          lump(pearl, 0.07).at(0.42, 0.37, 0.14),
          gem(INK, 0.04).at(0.48, 0.38, 0.14),
        ).pair(),
        snapping(
          [
            limb(coral, [0, 0, 0], [0.2, 0.06, 0.18], 0.08),
            tube(coral, [
              [0.12, 0.06, 0.2, 0.08],
              [0.34, 0.1, 0.22, 0.2],
              [0.56, 0.1, 0.18, 0.11],
              [0.72, 0.08, 0, 0],
            ]),
            limb(pearl, [0.34, 0.08, 0.1], [0.6, 0.06, -0.08], 0.09, 0),
          ],
          0.22,
          0,
          0.3,
        ),
      ],
    }),

  shellCannon: () =>
    quadruped({
      hide: skin,
      feet: sand,
      length: 0.46,
      girth: 0.36,
      height: 0.3,
      shank: 0.11,
      rears: 2,
      head: [limb(skin, [0, -0.05, 0], [0.3, 0.04, 0], 0.15), muzzle(skin, sand, 0.1).at(0.36, 0.06)],
      tail: limb(skin, [0, -0.1, 0], [-0.36, -0.16, 0], 0.1, 0),
      load: [
        lathe(sand, [0.55, -0.02, 0.66, 0.08, 0.56, 0.14], 8),
        lathe(TEAM, [0.57, 0.12, 0.48, 0.38, 0.22, 0.54], 8),
        cone(pearl, 0.09, 0.2).pitch(-50).at(0.46, 0.3).around(6),
        group(cannon(pearl, coral, 0.66, 0.19), gem(magic, 0.14).at(0.66), conch(0.42).pitch(90).at(-0.08))
          .pitch(35)
          .at(0, 0.66),
      ],
    }).scale(1.15),

  skyRay: () =>
    hovering(
      0.35,
      [
        ball(pearl, 0.55, 0.16, 0.3),
        eyes(magic, 0.42, 0.1, 0.16, 0.06),
        [-0.2, 0, 0.2].map((x) => gem(coral, 0.08, 0.05).at(x, 0.15)),
      ],
      tube(
        pearl,
        [
          [0.4, 0, 0.16, 0.08],
          [0.68, 0, 0.2, 0.06],
          [0.8, -0.04, 0.08, 0],
        ],
        4,
      ).pair(),
      wings(
        [
          sail(TEAM, [0.48, 0, 0.3, 0.52, -0.28, 0.52, -0.52, 0], 0.16),
          limb(scales, [0.46, 0, 0], [0.3, 0, 0.52], 0.07, 0.05),
          gem(pearl, 0.09, 0.04).at(0, 0.07, 0.32),
        ],
        [
          sail(TEAM, [0.3, 0, 0.08, 0.36, -0.3, 0.66, -0.18, 0.26, -0.28, 0], 0.1),
          tube(
            scales,
            [
              [0.3, 0, 0, 0.05],
              [0.08, 0, 0.36, 0.045],
              [-0.34, 0, 0.7, 0],
            ],
            4,
          ),
        ],
        20,
      ),
      wagging([
        limb(scales, [0, 0, 0], [-0.8, 0.06, 0], 0.08, 0.02),
        gem(magic, 0.06, 0.16).pitch(90).at(-0.85, 0.06),
      ]).at(-0.45),
    ),

  krakenspawn: () => {
    const writhe = (shift: number): Motion => ({
      idle: { yaw: wave(7, shift), pitch: wave(4, shift + 0.25) },
      walk: { yaw: wave(22, shift), pitch: wave(9, shift + 0.25, 4) },
      die: { pitch: fall(18) },
    });
    const tentacle = tube(WINE, [
      [0, 0.1, 0, 0.22],
      [0.4, -0.22, 0, 0.18],
      [0.78, -0.26, 0.08, 0.12],
      [0.98, -0.02, 0.14, 0.07],
      [0.88, 0.16, 0.1, 0],
    ]);
    const lash = group(
      tube(WINE, [
        [0, 0, 0, 0.2],
        [0.35, 0.3, 0.25, 0.16],
        [0.4, 0.9, 0.35, 0.12],
        [0.62, 1.3, 0.25, 0.08],
      ]),
      group(lump(TEAM, 0.3, 0.13, 0.2), cone(pearl, 0.06, 0.2).pitch(-140).at(0.15)).at(0.78, 1.36, 0.22),
    ).joint({
      idle: { pitch: wave(6), roll: wave(5, 0.25) },
      attack: { pitch: blow(38, -68) },
      die: { pitch: fall(-60), yaw: fall(-40) },
    });
    const head = group(
      ball(WINE, 0.52, 0.45, 0.55, 8).at(0, 0.35),
      group(lump(magic, 0.16), gem(INK, 0.07, 0.13).at(0.12, 0.02, 0.03))
        .at(0.4, 0.5, 0.28)
        .pair(),
      limb(pearl, [0.45, 0.25, 0], [0.72, 0.02, 0], 0.15, 0),
      group(
        lathe(TEAM, [0.56, 0, 0.64, 0.35, 0.46, 0.85, 0, 1.5], 8).soft(),
        ruff(coral, 0.66, 8, 10),
        crest(coral).scale(1.8).pitch(60).at(-0.25, 0.6),
      )
        .pitch(24)
        .at(-0.1, 0.7),
    ).joint({
      idle: { y: wave(0.04) },
      walk: { pitch: wave(4, 0, -6) },
      attack: { pitch: blow(10, -16) },
      die: { pitch: fall(62) },
    });
    return group(
      head,
      lash.at(0.3, 0.1, 0.35).pair(),
      repeat(6, (index) =>
        tentacle
          .joint(writhe(index * 0.4))
          .at(0.22)
          .yaw(30 + index * 60),
      ),
    )
      .joint({ die: { y: fall(-0.2) } })
      .at(0, 0.42);
  },

  tideOracle: () =>
    merfolk(
      {
        ...TRITON,
        chest: pearl,
        bulk: 0.88,
        brawn: 0.8,
        headSize: 0.92,
        style: CONJURE,
        head: [face(skin, magic), hair(pearl, 0.5), crown(GOLD, 0.26), gills(coral)],
        shoulder: spikedPauldron(TEAM, coral),
        worn: [scallop(TEAM, 0.78).yaw(90).pitch(22).at(-0.24, 0.3), cape(0.45, 0.32)],
        right: hafted(GOLD, 0.85, [tridentHead(pearl).scale(1.2), gem(magic, 0.1)], 0.42),
        left: flickering(ball(magic, 0.13)).at(0.04, 0.24),
      },
      scales,
      fluke().scale(1.35),
    ).scale(1.55),
};
