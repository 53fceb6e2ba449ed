// Things that are worn on the trunk and the shoulders.
import {
  ball,
  blade,
  cone,
  dome,
  fall,
  gem,
  group,
  lathe,
  limb,
  loft,
  type Paint,
  type Part,
  type Point,
  repeat,
  type Shape,
  TEAM,
  wave,
} from '../../kit/index.ts';

export const pauldron = (paint: Paint = TEAM, size = 1, ...more: Part[]): Shape =>
  group(dome(paint, 0.17, 0.16), more)
    .scale(size)
    .roll(24)
    .at(0, -0.01, 0.03);

export const spikedPauldron = (paint: Paint, spike: Paint, size = 1): Shape =>
  pauldron(paint, size, cone(spike, 0.055, 0.2).at(0, 0.11));

export const rimmedPauldron = (paint: Paint, rim: Paint, size = 1): Shape =>
  pauldron(paint, size, lathe(rim, [0.2, -0.04, 0.17, 0.03]));

/** Hangs from the shoulders, and streams behind at a run. It costs a bone. */
export function cape(length = 0.66, width = 0.34, paint: Paint = TEAM): Shape {
  const fold = (x: number, y: number, z: number): Point[] => [
    [x + 0.08, y, z],
    [x, y, 0],
    [x + 0.08, y, -z],
    [x - 0.05, y, -z * 0.5],
    [x - 0.02, y, 0],
    [x - 0.05, y, z * 0.5],
  ];
  return loft(paint, [fold(-0.26, -length, width), fold(-0.12, -0.16, width * 0.82), fold(0, 0.03, 0.2)])
    .joint({ idle: { pitch: wave(3) }, walk: { pitch: wave(7, 0, -20, 2) }, die: { pitch: fall(20) } })
    .at(-0.15, 0.4);
}

/** A short cloak round the neck. */
export const mantle = (paint: Paint = TEAM, radius = 0.36): Shape =>
  lathe(paint, [radius, 0.25, radius * 0.8, 0.39, 0.12, 0.47], 8)
    .scale(0.85, 1, 1.1)
    .soft();

/** A ring of tufts, leaves or thorns that stand out from the origin. */
export const ruff = (paint: Paint, radius: number, count = 7, lift = 20): Shape =>
  gem(paint, radius * 0.36, radius * 0.6)
    .at(0, radius * 0.6)
    .pitch(lift - 90)
    .around(count);

/** A flag on a pole, whose foot is the origin. */
export const banner = (pole: Paint, height: number, finial: Part = gem(pole, 0.06)): Shape =>
  group(
    limb(pole, [0, 0, 0], [0, height, 0], 0.03),
    blade(TEAM, [0, 0, -0.56, -0.02, -0.38, -0.17, -0.54, -0.34, 0, -0.36], 0.07)
      .roll(22)
      .yaw(42)
      .at(0, height - 0.05),
    group(finial).at(0, height + 0.04),
  );

/** A row of spikes along x, centred on the origin and tallest in the middle. */
export const spines = (paint: Paint, count: number, length: number, height: number): Shape =>
  repeat(count, (index) => {
    const along = index / (count - 1) - 0.5;
    return cone(paint, height * 0.32, height * (1 - Math.abs(along) * 0.7), 3)
      .pitch(22)
      .at(along * length, -height * along * along);
  });

/** A rough lump: a rock, a sack or a clump of leaves. */
export const lump = (paint: Paint, x: number, y = x, z = x): Shape => ball(paint, x, y, z, 5);

export const pack = (paint: Paint, roll: Paint = TEAM): Shape =>
  group(
    lump(paint, 0.17, 0.2, 0.2).at(-0.28, 0.18),
    limb(roll, [-0.28, 0.41, -0.23], [-0.28, 0.41, 0.23], 0.09, 0.09, 5),
  );
