import type { Point } from '../../../sim/levels/solids.ts';
import { GUNMETAL, type Paint, POLYMER, STEEL } from '../kit/paints.ts';
import { block, chain, join, type Part, repeat, rod, slab } from '../kit/parts.ts';
import type { Motion } from './motion.ts';

/** Every barrel is this far above the grip. */
export const BORE_Y = 0.08;

/** How a weapon looks and moves. Its origin is the middle of its grip, and it points along -z. */
export interface Design {
  /** Its frame, its magazine or shell, and its bolt or pump, which turns about the bore. */
  model(): [frame: Part, feed: Part, action: Part];
  readonly muzzleZ: number;
  /** Where the eye is when it looks through the sights. */
  readonly eye: Point;
  /** What the left hand closes around. */
  readonly foregrip: Point;
  /** How hard it kicks and how big its flash is, beside the carbine's 1. */
  readonly power: number;
  /** Between one shot and the next, and the share of that at which the spent case flies. */
  readonly cycle: Motion;
  readonly ejectShare: number;
  readonly reload: Motion;
}

/** With its trigger and guard. */
export const pistolGrip = (paint: Paint): Part =>
  join(
    slab(
      paint,
      0.03,
      0.008,
      [-0.03, 0.045, 0.022, 0.045, 0.018, 0.025, 0.042, -0.055, -0.002, -0.064, -0.02, 0],
    ),
    slab(
      POLYMER,
      0.012,
      0.001,
      [-0.085, 0.045, -0.08, 0.008, -0.02, 0.006, -0.02, 0.011, -0.076, 0.013, -0.08, 0.045],
    ),
    chain(STEEL, 0.003, [0, 0.045, -0.045], [0, 0.028, -0.048], [0, 0.02, -0.056]),
  );

/** A toothed rail with its base at this height. */
export const rail = (y: number, front: number, teeth: number): Part =>
  join(
    block(GUNMETAL, [0.016, 0.005, teeth * 0.012], [0, y + 0.0025, front + teeth * 0.006]),
    repeat(teeth, (tooth) =>
      block(GUNMETAL, [0.021, 0.004, 0.007], [0, y + 0.006, front + 0.006 + tooth * 0.012]),
    ),
  );

/** Its heads show on both sides of a part of this width. */
export const pin = (width: number, y: number, z: number, radius = 0.0032): Part =>
  rod(STEEL, y, radius, -width / 2 - 0.001, width / 2 + 0.001, 6)
    .rotateY(Math.PI / 2)
    .translate(0, 0, z);
