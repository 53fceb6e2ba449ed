import { BRASS, GUNMETAL, HOLLOW, type Paint, POLYMER, RUBBER, STEEL, TEAM } from '../kit/paints.ts';
import { barrel, block, chain, hoop, join, type Part, repeat, rod, slab } from '../kit/parts.ts';
import { BORE_Y, type Design, pin, pistolGrip, rail } from './design.ts';
import type { Track } from './motion.ts';

const OLIVE: Paint = { colour: 0x454f38, roughness: 0.6, mottle: 0.3 };
const LENS: Paint = { colour: 0x142a40, roughness: 0.08, metalness: 0.8, glow: 0.25 };
const SCOPE_Y = 0.142;

const chassis = (): Part =>
  join(
    slab(
      OLIVE,
      0.046,
      0.008,
      [-0.44, 0.078, 0.05, 0.078, 0.05, 0.04, -0.085, 0.04, -0.09, 0.022, -0.2, 0.026, -0.42, 0.046],
    ),
    repeat(5, (slot) => block(HOLLOW, [0.0466, 0.008, 0.026], [0, 0.061, -0.24 - slot * 0.038])),
    block(TEAM, [0.0468, 0.005, 0.05], [0, 0.06, -0.03]),
    pin(0.046, 0.05, -0.19),
    pin(0.046, 0.056, 0.025),
    slab(OLIVE, 0.036, 0.008, [0.04, 0.074, 0.29, 0.07, 0.29, -0.04, 0.245, -0.04, 0.22, 0.03, 0.04, 0.044]),
    block(POLYMER, [0.04, 0.028, 0.11], [0, 0.088, 0.2], 0.01),
    block(RUBBER, [0.04, 0.125, 0.02], [0, 0.016, 0.298], 0.006),
    // A folded bipod.
    ...[-0.016, 0.016].map((x) => chain(GUNMETAL, 0.005, [x, 0.04, -0.41], [x, 0.046, -0.58])),
  );

const barrelled = (): Part =>
  join(
    rod(GUNMETAL, BORE_Y + 0.003, 0.019, -0.2, 0.02),
    barrel(GUNMETAL, BORE_Y + 0.003, [0.0095, -0.74, 0.015, -0.2]),
    block(POLYMER, [0.036, 0.026, 0.07], [0, BORE_Y + 0.003, -0.765], 0.006),
    repeat(3, (port) => block(HOLLOW, [0.0366, 0.014, 0.01], [0, BORE_Y + 0.003, -0.746 - port * 0.019])),
    rail(0.1, -0.19, 15),
  );

const turret = (): Part => join(rod(GUNMETAL, 0, 0.012, 0.012, 0.034), rod(BRASS, 0, 0.0124, 0.022, 0.024));

const scope = (): Part =>
  join(
    barrel(
      POLYMER,
      SCOPE_Y,
      [0.027, -0.27, 0.027, -0.22, 0.015, -0.18, 0.015, -0.03, 0.021, -0.01, 0.021, 0.04],
      20,
    ),
    hoop(RUBBER, SCOPE_Y, 0.018, 0.023, 0.025, 0.046),
    hoop(GUNMETAL, SCOPE_Y, 0.024, 0.029, -0.276, -0.26),
    rod(LENS, SCOPE_Y, 0.02, 0.03, 0.038, 20),
    rod(LENS, SCOPE_Y, 0.026, -0.269, -0.26),
    ...[-0.16, -0.05].flatMap((z) => [
      rod(GUNMETAL, SCOPE_Y, 0.019, z - 0.008, z + 0.008),
      block(GUNMETAL, [0.026, 0.024, 0.016], [0, 0.117, z], 0.003),
    ]),
    join(
      turret().rotateX(-Math.PI / 2),
      turret().rotateY(Math.PI / 2),
      turret().rotateY(-Math.PI / 2),
    ).translate(0, SCOPE_Y, -0.105),
  );

const bolt = (): Part =>
  join(
    rod(STEEL, BORE_Y, 0.011, -0.09, 0.045),
    chain(STEEL, 0.004, [0, BORE_Y, 0.028], [0.035, 0.082, 0.028], [0.055, 0.066, 0.034]),
    chain(POLYMER, 0.01, [0.055, 0.066, 0.034], [0.06, 0.06, 0.036]),
  );

/** Up, back, forward and down, with the hand that does it. */
function workBolt(start: number, step: number): { action: Track; rightHand: Track } {
  const at = (steps: number): number => start + steps * step;
  return {
    action: [
      [at(1.5)],
      [at(2.3), 0, 0, 0, 0, 0, 1],
      [at(3.5), 0, 0, 0.08, 0, 0, 1],
      [at(4.7), 0, 0, 0, 0, 0, 1],
      [at(5.5)],
    ],
    rightHand: [
      [start],
      [at(1.5), 0.06, 0.04, 0.05],
      [at(2.3), 0.06, 0.095, 0.05, 0, 0, 0.5],
      [at(3.5), 0.06, 0.095, 0.13, 0, 0, 0.5],
      [at(4.7), 0.06, 0.095, 0.05, 0, 0, 0.5],
      [at(5.5), 0.06, 0.04, 0.05],
      [at(7)],
    ],
  };
}

export const MARKSMAN: Design = {
  model: () => [
    join(chassis(), barrelled(), scope(), pistolGrip(POLYMER)),
    join(
      block(GUNMETAL, [0.028, 0.08, 0.082], [0, 0.005, -0.138], 0.004),
      rod(BRASS, 0.048, 0.006, -0.172, -0.102, 6),
    ),
    bolt(),
  ],
  muzzleZ: -0.8,
  eye: [0, SCOPE_Y, 0.13],
  foregrip: [0, 0.056, -0.29],
  power: 2.1,
  cycle: {
    whole: [[0.15], [0.45, 0, 0.01, -0.03, 0.06, 0.06, 0.2], [0.65, 0, 0.01, -0.04, 0.04, 0.06, 0.2], [0.95]],
    ...workBolt(0.16, 0.11),
  },
  ejectShare: 0.52,
  reload: {
    whole: [
      [0],
      [0.12, -0.03, 0.06, -0.05, 0.24, 0.3, -0.55],
      [0.52, -0.03, 0.055, -0.05, 0.22, 0.3, -0.6],
      [0.57, -0.03, 0.075, -0.05, 0.29, 0.3, -0.52],
      [0.72, 0, 0.01, -0.05, 0.08, 0.08, 0.22],
      [0.88, 0, 0.01, -0.06, 0.05, 0.08, 0.22],
      [1],
    ],
    feed: [
      [0.14],
      [0.2, 0, -0.07],
      [0.31, -0.1, -0.45, 0.1],
      [0.37, -0.1, -0.45, 0.1],
      [0.5, 0, -0.06],
      [0.56],
    ],
    leftHand: [
      [0],
      [0.14, 0, -0.08, 0.15, 0.3],
      [0.2, 0, -0.15, 0.15, 0.3],
      [0.31, -0.1, -0.53, 0.25, 0.3],
      [0.37, -0.1, -0.53, 0.25, 0.3],
      [0.5, 0, -0.14, 0.15, 0.3],
      [0.56, 0, -0.08, 0.15, 0.3],
      [0.68],
    ],
    ...workBolt(0.63, 0.05),
  },
};
