import {
  BEAD,
  BRASS,
  GUNMETAL,
  HOLLOW,
  type Paint,
  POLYMER,
  RUBBER,
  SHELL,
  STEEL,
  TEAM,
} from '../kit/paints.ts';
import { block, hoop, join, type Part, repeat, rod, slab } from '../kit/parts.ts';
import { BORE_Y, type Design, pin, pistolGrip } from './design.ts';
import type { Track } from './motion.ts';

const WALNUT: Paint = { colour: 0x53321f, roughness: 0.5, mottle: 0.2 };
const SIGHT_Y = 0.131;
const TUBE_Y = 0.05;

export const shell = (): Part =>
  join(rod(SHELL, 0, 0.0095, -0.03, 0.016, 8), rod(BRASS, 0, 0.0102, 0.014, 0.03, 8));

const receiver = (): Part =>
  join(
    slab(GUNMETAL, 0.042, 0.008, [-0.19, 0.032, 0.03, 0.038, 0.05, 0.05, 0.05, 0.08, 0, 0.104, -0.19, 0.104]),
    block(HOLLOW, [0.002, 0.022, 0.07], [0.0205, 0.08, -0.13]),
    block(HOLLOW, [0.024, 0.004, 0.08], [0, 0.034, -0.135]),
    block(TEAM, [0.0428, 0.005, 0.04], [0, 0.074, 0]),
    pin(0.042, 0.052, 0.015),
    pin(0.042, 0.052, -0.03),
    // Spare shells ride on its left side.
    block(POLYMER, [0.02, 0.026, 0.104], [-0.03, 0.066, -0.11], 0.003),
    repeat(4, (at) =>
      shell()
        .rotateX(-Math.PI / 2)
        .translate(-0.032, 0.064, -0.074 - at * 0.024),
    ),
  );

const barrels = (): Part =>
  join(
    rod(GUNMETAL, BORE_Y + 0.004, 0.0135, -0.62, -0.18),
    rod(POLYMER, BORE_Y + 0.004, 0.018, -0.47, -0.19),
    repeat(9, (vent) => block(STEEL, [0.0364, 0.006, 0.014], [0, 0.087, -0.215 - vent * 0.029])),
    rod(GUNMETAL, TUBE_Y, 0.012, -0.56, -0.18),
    block(POLYMER, [0.03, 0.064, 0.02], [0, 0.067, -0.53], 0.008),
    rod(POLYMER, BORE_Y + 0.004, 0.017, -0.64, -0.6),
  );

const sights = (): Part =>
  join(
    slab(POLYMER, 0.02, 0.003, [-0.06, 0.102, -0.005, 0.102, -0.015, 0.118, -0.03, 0.118]),
    hoop(POLYMER, SIGHT_Y, 0.0115, 0.0142, -0.024, -0.019),
    slab(POLYMER, 0.005, 0.001, [-0.595, 0.095, -0.59, SIGHT_Y, -0.58, SIGHT_Y, -0.555, 0.095]),
    rod(BEAD, SIGHT_Y, 0.0036, -0.592, -0.574),
  );

const stock = (): Part =>
  join(
    slab(WALNUT, 0.04, 0.011, [0.04, 0.082, 0.11, 0.07, 0.28, 0.075, 0.28, -0.04, 0.1, 0.03, 0.04, 0.042]),
    block(RUBBER, [0.042, 0.12, 0.02], [0, 0.018, 0.288], 0.006),
  );

const pump = (): Part =>
  join(
    rod(WALNUT, TUBE_Y, 0.024, -0.42, -0.26),
    repeat(7, (rib) => rod(RUBBER, TUBE_Y, 0.0248, -0.402 + rib * 0.02, -0.398 + rib * 0.02)),
    block(STEEL, [0.03, 0.005, 0.12], [0, 0.056, -0.21]),
  );

const stroke = (start: number, length: number): Track => [
  [start],
  [start + length / 2, 0, 0, 0.075],
  [start + length],
];

/** Three times, a shell is fetched from below and thumbed into the tube. `y` and `z` are added to its path. */
const loading = (y: number, z: number): Track =>
  [0.14, 0.35, 0.56].flatMap(
    (start): Track => [
      [start, -0.05, y - 0.26, z + 0.12],
      [start + 0.09, 0, y - 0.04, z + 0.03, 0.3],
      [start + 0.14, 0, y - 0.005, z - 0.02],
    ],
  );

export const SHOTGUN: Design = {
  model: () => [
    join(receiver(), barrels(), sights(), stock(), pistolGrip(WALNUT)),
    shell().translate(0, TUBE_Y, -0.14),
    pump(),
  ],
  muzzleZ: -0.64,
  eye: [0, SIGHT_Y, 0.2],
  foregrip: [0, TUBE_Y, -0.32],
  power: 2.4,
  cycle: {
    whole: [[0.2], [0.48, 0, 0, 0.02, 0.07, 0.04, -0.14], [0.85]],
    action: stroke(0.28, 0.44),
    leftHand: stroke(0.28, 0.44),
  },
  ejectShare: 0.48,
  reload: {
    whole: [
      [0],
      ...[0.14, 0.35, 0.56].flatMap(
        (start): Track => [
          [start + 0.03, -0.02, 0.06, -0.04, 0.26, 0.3, -0.85],
          [start + 0.14, -0.02, 0.066, -0.055, 0.29, 0.3, -0.9],
        ],
      ),
      [0.82, 0, 0.01, 0, 0.16, 0.1, -0.15],
      [0.88, 0, 0.01, 0.025, 0.2, 0.1, -0.2],
      [1],
    ],
    // The shell that has gone in stays there until the hand is out of sight.
    feed: [
      [0.139],
      ...loading(0, 0).flatMap((key, at): Track => (at % 3 === 2 ? [key, [key[0] + 0.069]] : [key])),
    ],
    leftHand: [[0], ...loading(-0.025, 0.2), [0.8], ...stroke(0.82, 0.13)],
    action: stroke(0.82, 0.13),
  },
};
