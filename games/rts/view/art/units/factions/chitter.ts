import {
  ball,
  cone,
  dome,
  gem,
  group,
  limb,
  type Part,
  type Shape,
  TEAM,
  tube,
  wave,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { crawler, snapping } from '../bodies/beast.ts';
import { hovering, insectWings, sail } from '../bodies/flier.ts';
import { lump, ruff, spines } from '../gear/garb.ts';
import { abdomen, feelers, head, mandibles, sacs, scythe, snout } from '../gear/insects.ts';

const { skin: flesh, metal: chitin, trim: ivory, wood: rust, cloth: gauze, dark, magic } = PALETTES.chitter;

const skitterer = (...more: Part[]): Shape =>
  crawler({
    legs: chitin,
    height: 0.28,
    span: 0.36,
    pairs: 2,
    body: [
      lump(TEAM, 0.22, 0.2, 0.2).at(0, 0.03),
      head(0.95, mandibles()).at(0.14, 0.08),
      abdomen(chitin, 0.5, 0.23).at(-0.06, 0.04),
      snapping(scythe(0.85), 0.1, 0.06, 0.1),
      more,
    ],
  });

const spitter = (...more: Part[]): Shape =>
  crawler({
    legs: chitin,
    height: 0.24,
    span: 0.38,
    pairs: 2,
    body: [
      tube(flesh, [
        [-0.1, 0, 0, 0.17],
        [0.12, 0.12, 0, 0.16],
        [0.1, 0.5, 0, 0.11],
      ]),
      head(
        1,
        snout(),
        sail(TEAM, [0.05, 0, -0.12, 0.3, -0.22, 0.14, -0.38, 0, -0.22, -0.14, -0.12, -0.3], 0.1)
          .pitch(-35)
          .at(0, 0.1),
      ).at(0.04, 0.54),
      abdomen(magic, 0.52, 0.23, undefined, 2).at(-0.04, 0.04),
      more,
    ],
  });

export const chitter = {
  grub: () => {
    const segment = (radius: number, behind?: Shape): Shape =>
      group(
        ball(ivory, radius * 0.85, radius, radius),
        dome(TEAM, radius * 0.78, radius * 0.55, 5).at(0, radius * 0.56),
        behind?.at(-radius * 1.05, -0.02),
      ).joint({ idle: { yaw: wave(7, radius * 5) }, walk: { yaw: wave(16, radius * 5, 0, 2) } });
    return crawler({
      legs: rust,
      height: 0.2,
      span: 0.26,
      shank: 0.04,
      pairs: 2,
      body: [segment(0.22, segment(0.19, segment(0.14))), head(0.9, mandibles(), feelers()).at(0.14, 0.04)],
    });
  },

  skitterling: () => skitterer().scale(1.1),
  ripper: () =>
    skitterer(spines(ivory, 3, 0.44, 0.24).at(-0.2, 0.24), snapping(scythe(0.65), 0, 0.2, 0.06)).scale(1.38),
  spitter: () => spitter().scale(1.08),
  bilemaw: () => spitter(spines(ivory, 3, 0.3, 0.28).at(-0.32, 0.28), sacs(0.1).at(0.12, 0.28)).scale(1.34),

  mite: () =>
    crawler({
      legs: rust,
      height: 0.16,
      span: 0.26,
      shank: 0.035,
      body: [abdomen(flesh, 0.38, 0.17, undefined, 1).at(0.1, 0.04), head(0.65, mandibles()).at(0.08)],
    }),

  broodmother: () =>
    crawler({
      legs: chitin,
      height: 0.34,
      span: 0.56,
      body: [
        lump(rust, 0.24, 0.18, 0.2).at(0.1),
        head(1.1, mandibles(), feelers()).at(0.26, 0.06),
        abdomen(
          ivory,
          0.85,
          0.38,
          [lump(magic, 0.12).at(0.22, 0.28, 0.22).pair(), lump(magic, 0.13).at(0.52, 0.12, 0.36).pair()],
          2,
        )
          .pitch(-18)
          .at(0.05, 0.08),
      ],
    }),

  hornback: () =>
    crawler({
      legs: chitin,
      height: 0.3,
      span: 0.6,
      shank: 0.075,
      body: [
        ball(dark, 0.52, 0.2, 0.4).at(-0.1),
        dome(TEAM, 1, 1, 8).scale(0.54, 0.46, 0.3).roll(12).at(-0.2, 0.06, 0.17).pair(),
        [
          dome(chitin, 0.36, 0.42).at(0.24, 0.02),
          limb(ivory, [0.28, 0.3, 0.14], [0.6, 0.56, 0.24], 0.08, 0).pair(),
        ],
        head(
          1.2,
          tube(
            ivory,
            [
              [0.08, 0, 0, 0.11],
              [0.34, 0.1, 0, 0.085],
              [0.42, 0.36, 0, 0.06],
              [0.32, 0.6, 0, 0],
            ],
            4,
          ),
        ).at(0.46),
      ],
    }),

  bombardier: () =>
    crawler({
      legs: chitin,
      height: 0.34,
      span: 0.68,
      shank: 0.07,
      rears: -8,
      body: [
        [
          lump(rust, 0.36, 0.22, 0.28).at(0.12),
          dome(TEAM, 0.27, 0.2).at(0.2, 0.12),
          head(1.15, mandibles()).at(0.42),
        ],
        abdomen(flesh, 0.9, 0.38, [
          tube(
            TEAM,
            [
              [0.16, 0, 0, 0.27],
              [-0.14, 0.16, 0, 0.17],
              [-0.26, 0.46, 0, 0.12],
              [-0.28, 0.62, 0, 0.2],
            ],
            6,
          ),
          lump(magic, 0.15).at(-0.28, 0.64),
          sacs(0.19).at(0.45, -0.05),
        ])
          .pitch(-48)
          .at(-0.12, 0.02),
      ],
    }),

  wasp: () =>
    hovering(
      0.55,
      [
        lump(chitin, 0.21, 0.18, 0.18),
        dome(TEAM, 0.16, 0.12).at(0, 0.1),
        head(0.95, feelers(), mandibles()).at(0.16, 0.03),
      ],
      insectWings(gauze).at(0.02, 0.16),
      abdomen(flesh, 0.58, 0.2, cone(magic, 0.07, 0.3).pitch(110).at(0.04))
        .pitch(28)
        .at(-0.12),
      [-0.08, 0.08].map((x) =>
        tube(
          dark,
          [
            [x, -0.1, 0.1, 0.03],
            [x + 0.12, -0.24, 0.2, 0.03],
            [x, -0.44, 0.16, 0],
          ],
          3,
        ).pair(),
      ),
    ).scale(1.25),

  goliath: () =>
    crawler({
      legs: chitin,
      height: 0.42,
      span: 0.52,
      pairs: 2,
      rears: 12,
      body: [
        abdomen(flesh, 0.8, 0.2, cone(ivory, 0.06, 0.22).pitch(70), 4).pitch(-10),
        tube(
          chitin,
          [
            [-0.08, -0.04, 0, 0.16],
            [0.12, 0.26, 0, 0.1],
            [0.16, 0.56, 0, 0.17],
            [0.2, 0.72, 0, 0.07],
          ],
          6,
        ),
        [
          dome(TEAM, 0.13, 0.12).roll(35).at(0.15, 0.58, 0.12).pair(),
          spines(ivory, 3, 0.36, 0.2).pitch(70).at(0.02, 0.42),
        ],
        sail(TEAM, [0, 0, -0.2, 0.24, -0.66, 0.3, -0.4, 0.02])
          .roll(-25)
          .pitch(-28)
          .at(0.04, 0.36, 0.06)
          .pair(),
        head(0.85, mandibles(), feelers().scale(1.3), lump(magic, 0.085).at(0.06, 0.07, 0.18).pair()).at(
          0.16,
          0.78,
        ),
        snapping(scythe(1.2).pitch(-22).yaw(-12), 0.2, 0.5, 0.12),
      ],
    }).scale(1.9),

  hiveQueen: () =>
    crawler({
      legs: chitin,
      height: 0.4,
      span: 0.56,
      rears: 12,
      body: [
        abdomen(ivory, 0.9, 0.32, [cone(magic, 0.09, 0.3).pitch(80).at(0.04), sacs(0.15).at(0.45, 0.02)]).at(
          -0.02,
          0.04,
        ),
        tube(
          rust,
          [
            [-0.05, -0.04, 0, 0.22],
            [0.16, 0.22, 0, 0.12],
            [0.18, 0.5, 0, 0.2],
            [0.2, 0.66, 0, 0.08],
          ],
          6,
        ),
        gem(magic, 0.08, 0.12).at(0.36, 0.46),
        head(
          1,
          mandibles(),
          ruff(TEAM, 0.36, 7, 30).pitch(55).at(-0.1, 0.08),
          ruff(0xf2c744, 0.2, 5, 65).at(0, 0.1),
        ).at(0.16, 0.76),
        insectWings(gauze).pitch(-55).at(0, 0.52),
        snapping(scythe(0.95).pitch(-15), 0.22, 0.42, 0.14),
      ],
    }).scale(1.4),
};
