// What workers put up and carry.
import { ball, box, cylinder, gem, group, limb, repeat, type Shape, TEAM } from '../kit/index.ts';
import { CUT_WOOD } from './plants.ts';
import { GOLD } from './rocks.ts';

const POLE = 0xa8763f;

/** A log that lies along z, centred on the origin. */
export const log = (radius: number, length: number, bark = 0x7a4e2a): Shape =>
  group(cylinder(bark, radius, length, 5), cylinder(CUT_WOOD, radius * 0.72, length + 0.03, 4).at(0, -0.015))
    .at(0, -length / 2)
    .roll(90);

/** Poles and planks round a plot two tiles wide. */
export function scaffold(): Shape {
  const side = group(
    box(POLE, 0.08, 1.35, 0.08).at(0.9, 0, 0.9),
    box(CUT_WOOD, 0.17, 0.04, 1.9).at(0.88, 0.62),
    box(POLE, 0.05, 0.05, 1.95).at(0.9, 1.15),
    limb(POLE, [0.92, 0, -0.9], [0.92, 0.62, 0.9], 0.03),
    box(TEAM, 0.12, 0.14, 0.12).at(0.9, 1.22, 0.9),
  );
  return group(box(0x8a6a42, 1.96, 0.22, 1.96, { bevel: 0.1 }).at(0, -0.19), side.around(4));
}

export const goldLoad = (): Shape =>
  group(ball(0xc49a5a, 0.17, 0.15), gem(GOLD, 0.1).at(0.07, 0.13).around(3), gem(GOLD, 0.09).at(0, 0.21));

export const woodLoad = (): Shape =>
  repeat(3, (index) =>
    log(0.075, 0.6)
      .at(0, 0.075)
      .pitch(index * 120),
  );
