// Heads, and what is worn on them. A head is centred on the origin, with its face at x = 0.17.
import {
  blade,
  box,
  cone,
  cylinder,
  gem,
  group,
  lathe,
  limb,
  type Paint,
  type Part,
  type Shape,
  TEAM,
  tube,
} from '../../kit/index.ts';

export const INK = 0x201a24;

export const eyes = (paint: Paint, x: number, y: number, z: number, size = 0.04): Shape =>
  gem(paint, size, size * 1.1)
    .at(x, y, z)
    .pair();

const pate = (paint: Paint): Shape => box(paint, 0.34, 0.34, 0.36, { bevel: 0.08 }).at(0, -0.17).soft();

export const face = (skin: Paint, gaze: Paint = INK): Shape =>
  group(
    pate(skin),
    box(gaze, 0.04, 0.075, 0.05).at(0.158, -0.035, 0.07).pair(),
    cone(skin, 0.045, 0.07, 3).pitch(-95).at(0.16, -0.045),
  );

/** A closed helm, with a slit to see through. */
export const visor = (metal: Paint, slit: Paint = INK): Shape =>
  group(
    lathe(metal, [0.2, -0.17, 0.23, 0.06, 0.17, 0.18, 0, 0.24], 8).soft(),
    box(slit, 0.14, 0.055, 0.28, { taper: 1.02 }).at(0.15, -0.01),
    box(slit, 0.06, 0.14, 0.05).at(0.185, -0.14),
  );

export const skull = (bone: Paint, gaze: Paint): Shape =>
  group(
    box(bone, 0.34, 0.26, 0.35, { bevel: 0.08 }).at(0, -0.08).soft(),
    box(bone, 0.18, 0.11, 0.2).at(0.07, -0.21),
    box(INK, 0.16, 0.025, 0.17).at(0.085, -0.13),
    box(INK, 0.05, 0.1, 0.095).at(0.15, -0.035, 0.07).pair(),
    eyes(gaze, 0.175, 0.015, 0.07, 0.036),
  );

/** A heavy brow and a jutting jaw, with tusks. */
export const brute = (skin: Paint, tusk: Paint, gaze: Paint): Shape =>
  group(
    face(skin, gaze),
    box(skin, 0.26, 0.13, 0.34, { taper: 1.1 }).at(0.1, -0.21),
    box(INK, 0.05, 0.035, 0.12).roll(-18).at(0.165, 0.045, 0.075).pair(),
    cone(tusk, 0.045, 0.17, 3).roll(14).at(0.22, -0.1, 0.12).pair(),
  );

export const ears = (skin: Paint, length = 0.24): Shape =>
  limb(skin, [0, 0, 0.15], [-0.1, length / 2, 0.17 + length], 0.07, 0, 3).pair();

export const cap = (paint: Paint, top = 0.29): Shape =>
  lathe(paint, [0.24, 0.07, 0.2, 0.19, 0, top], 8).soft();

export const brim = (paint: Paint, radius: number): Shape =>
  lathe(paint, [radius, 0.08, 0.17, 0.15], 8).pitch(8);

export const hood = (paint: Paint): Shape =>
  tube(
    paint,
    [
      [0.13, 0.04, 0, 0.255],
      [-0.12, 0.04, 0, 0.25],
      [-0.36, 0.1, 0, 0],
    ],
    6,
  );

export const hair = (paint: Paint, length = 0.4): Shape =>
  group(
    cap(paint, 0.25),
    box(paint, 0.2, length, 0.46, { taper: 0.85 })
      .pitch(-12)
      .at(-0.19, 0.12 - length),
  );

export const beard = (paint: Paint, length = 0.3): Shape =>
  lathe(paint, [0, -length, 0.17, -0.08, 0.15, 0], 5).scale(0.7, 1, 1.1).pitch(24).at(0.13, -0.07);

export const plume = (paint: Paint = TEAM): Shape =>
  tube(
    paint,
    [
      [0.08, 0.18, 0, 0.04],
      [0, 0.36, 0, 0.1],
      [-0.2, 0.33, 0, 0.1],
      [-0.38, 0.08, 0, 0],
    ],
    4,
  );

export const horns = (paint: Paint, size = 1): Shape =>
  tube(
    paint,
    [
      [0, 0, 0, 0.07],
      [0.01, 0.05, 0.17, 0.058],
      [0.08, 0.27, 0.21, 0],
    ],
    4,
  )
    .scale(size)
    .at(0, 0.11, 0.13)
    .pair();

export const antlers = (paint: Paint, size = 1): Shape =>
  group(
    tube(
      paint,
      [
        [0, 0, 0, 0.04],
        [-0.06, 0.16, 0.2, 0.036],
        [-0.1, 0.48, 0.27, 0],
      ],
      3,
    ),
    limb(paint, [-0.03, 0.09, 0.11], [0.16, 0.3, 0.12], 0.034, 0, 3),
    limb(paint, [-0.06, 0.17, 0.2], [-0.08, 0.26, 0.46], 0.034, 0, 3),
  )
    .scale(size)
    .at(0, 0.14, 0.08)
    .pair();

export const crown = (paint: Paint, height = 0.2, points = 5): Shape =>
  group(
    cylinder(paint, 0.245, 0.06, 8),
    cone(paint, 0.055, height, 3).pitch(-14).at(0.2, 0.04).around(points),
  ).at(0, 0.11);

export const goggles = (frame: Paint, lens: Paint): Shape =>
  group(cylinder(frame, 0.08, 0.06, 5), cone(lens, 0.06, 0.04, 5).at(0, 0.06))
    .pitch(-80)
    .at(0.15, 0.02, 0.085)
    .pair();

/** A fan of spines, seen from the side. */
export const crest = (paint: Paint): Shape =>
  blade(
    paint,
    [
      0.16, 0.1, 0.16, 0.38, 0.04, 0.28, -0.06, 0.46, -0.13, 0.27, -0.32, 0.34, -0.24, 0.14, -0.38, 0.04,
      -0.1, -0.05,
    ],
    0.13,
  );

/** An animal's head, 0.4 wide, with a snout this long. */
export const muzzle = (hide: Paint, nose: Paint, length: number, gaze: Paint = INK, ...more: Part[]): Shape =>
  group(
    box(hide, 0.36, 0.32, 0.36, { bevel: 0.08 }).at(0, -0.15).soft(),
    box(hide, 0.23, length, 0.27, { taper: 0.72 }).pitch(-94).at(0.14, -0.04),
    box(nose, 0.07, 0.1, 0.14).at(0.13 + length, -0.06),
    eyes(gaze, 0.155, 0.085, 0.115, 0.045),
    more,
  );

export const prickedEars = (paint: Paint, length = 0.2): Shape =>
  cone(paint, 0.08, length, 3).roll(18).at(-0.08, 0.12, 0.11).pair();

/** A bird's head. */
export const beaked = (feathers: Paint, beak: Paint, gaze: Paint = INK): Shape =>
  group(
    tube(
      feathers,
      [
        [-0.34, 0.1, 0, 0],
        [-0.1, 0, 0, 0.21],
        [0.15, 0, 0, 0.15],
      ],
      6,
    ),
    tube(
      beak,
      [
        [0.12, 0, 0, 0.12],
        [0.3, 0, 0, 0.085],
        [0.38, -0.16, 0, 0],
      ],
      4,
    ),
    eyes(gaze, 0.08, 0.08, 0.125),
  );
