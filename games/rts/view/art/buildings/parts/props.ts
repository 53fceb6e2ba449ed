// Props are oversized, to be read at a glance. Every barracks shows weapons, and every forge an anvil.
import {
  ball,
  blade,
  box,
  cone,
  cylinder,
  gem,
  glow,
  group,
  lathe,
  type Paint,
  repeat,
  type Shape,
  TEAM,
  tube,
} from '../../kit/index.ts';
import { log } from '../../scenery/works.ts';
import { both, ring, row, shade, upright } from './arrange.ts';

export const BONE = 0xeee4c6;
export const GLOOM = 0x1c1620;
const IRON = 0x4c4f5a;

export const barrel = (wood: Paint): Shape =>
  group(lathe(wood, [0.14, 0, 0.18, 0.2, 0.14, 0.4], 6), cylinder(IRON, 0.187, 0.06).at(0, 0.17));

export const crate = (wood: Paint): Shape =>
  group(box(wood, 0.32, 0.3, 0.32), box(shade(wood, 0.65), 0.08, 0.32, 0.34)).yaw(20);

export const logPile = (): Shape => group(row(log(0.1, 0.55), 2, 0.2).at(0, 0.1), log(0.1, 0.5).at(0, 0.27));

export const anvil = (block: Paint, metal: Paint = 0xaab4c4): Shape =>
  group(
    cylinder(block, 0.24, 0.16),
    box(IRON, 0.36, 0.22, 0.24, { taper: 0.4 }).at(0, 0.16),
    box(metal, 0.24, 0.13, 0.13, { taper: 1.6 }).at(-0.05, 0.36),
    cone(metal, 0.1, 0.3).pitch(-90).at(0.13, 0.43),
  );

/** A round shield in the owner's colour. */
export const shield = (trim: Paint, radius = 0.2): Shape =>
  upright(
    group(
      cylinder(trim, radius, 0.04),
      cone(TEAM, radius * 0.82, 0.05, 6).at(0, 0.04),
      cone(trim, radius * 0.3, 0.13),
    ),
  );

const sword = (hilt: Paint): Shape =>
  group(
    blade(glow(0xe4ebf5, 0.1), [-0.06, -0.3, 0.06, -0.3, 0.07, 0.5, 0, 0.68, -0.07, 0.5], 0.06),
    box(hilt, 0.26, 0.06, 0.07).at(0, -0.34),
    box(hilt, 0.06, 0.2, 0.06).at(0, -0.52),
  );

/** Crossed swords behind a shield, tipped back to face the camera. */
export const arms = (trim: Paint): Shape =>
  group(both(sword(trim).pitch(42)), shield(trim, 0.19).at(0, 0, 0.03)).roll(-35);

export const spearRack = (wood: Paint, metal: Paint): Shape =>
  group(
    box(wood, 0.66, 0.07, 0.07).at(0, 0.42),
    row(group(cylinder(wood, 0.03, 0.75, 3), gem(metal, 0.07, 0.17).at(0, 0.85)), 3, 0.2)
      .roll(-12)
      .at(0, 0, 0.13),
  );

export const target = (wood: Paint): Shape =>
  group(
    cone(wood, 0.2, 0.6, 3),
    upright(
      group(
        [0xf2e7c9, TEAM, 0xf2e7c9].map((paint, index) =>
          cylinder(paint, 0.28 - index * 0.095, 0.05 + index * 0.015, 7),
        ),
      ),
    )
      .roll(-28)
      .at(0, 0.42, 0.1),
  );

/** A horn, tusk, claw or thorn that rises from the origin, bows out towards +x and curls back. */
export const horn = (paint: Paint, height: number, bow = height * 0.25, radius = height * 0.1): Shape =>
  tube(
    paint,
    [
      [0, 0, 0, radius],
      [bow, height * 0.36, 0, radius * 0.9],
      [bow * 0.85, height * 0.72, 0, radius * 0.55],
      [0, height, 0, 0],
    ],
    4,
  );

/** Centred on the origin, and tipped back to stare at the camera. */
export const skull = (size: number, eyes: Paint = GLOOM, paint: Paint = BONE): Shape =>
  group(
    ball(paint, 1, 0.9, 0.85, 5).yaw(18),
    box(paint, 0.9, 0.7, 0.8, { taper: 1.25 }).at(0, -1.15, 0.3),
    both(gem(eyes, 0.36).scale(1, 1, 0.6).at(0.4, -0.08, 0.68)),
  )
    .roll(-25)
    .scale(size);

export const bowl = (paint: Paint, radius: number, height: number): Shape =>
  lathe(paint, [radius * 0.7, 0, radius * 0.35, height * 0.55, radius, height], 5);

export const crystals = (paint: Paint, height: number): Shape => {
  const shard = (share: number): Shape =>
    lathe(shade(paint, share), [0.12, 0, 0.2, 0.68, 0, 1], 4).scale(height).yaw(30);
  return group(
    shard(1),
    repeat(3, (index) =>
      shard(0.88)
        .scale(0.65 - index * 0.1)
        .pitch(-28)
        .at(height * 0.1)
        .yaw(index * 115 - 150),
    ),
  );
};

/** A toothed wheel that lies flat. */
export const cog = (paint: Paint, hub: Paint, radius: number): Shape =>
  group(
    cylinder(paint, radius * 0.8, 0.1, 8),
    box(paint, radius * 2, 0.09, radius * 0.32)
      .around(4, 135)
      .yaw(22.5),
    cylinder(hub, radius * 0.36, 0.14, 8),
  );

/** Spikes that lean out from a circle. */
export const crown = (paint: Paint, radius: number, count: number, height: number, leanDegrees = 20): Shape =>
  ring(cone(paint, height * 0.22, height, 3).roll(leanDegrees), radius, count);
