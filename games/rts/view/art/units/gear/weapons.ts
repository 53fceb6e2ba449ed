// Things that are held. Each is gripped at the origin, points up +y, and has its edge towards +x.
import {
  blade,
  box,
  cone,
  cylinder,
  gem,
  glow,
  group,
  keys,
  lathe,
  limb,
  type Paint,
  type Part,
  type Shape,
  slab,
  TEAM,
  tube,
  wave,
} from '../../kit/index.ts';
import { LOOSED } from '../bodies/styles.ts';

/** Turns the flat of a level blade to the sky, where the camera is. */
export const FLAT_UP = -80;

/** A shaft with something on its top. */
export const hafted = (wood: Paint, length: number, top: Part, butt = 0.16): Shape =>
  group(limb(wood, [0, -butt, 0], [0, length, 0], 0.04), group(top).yaw(FLAT_UP).at(0, length));

export const sword = (steel: Paint, hilt: Paint, length = 0.72): Shape =>
  group(
    blade(steel, [-0.07, 0.1, 0.07, 0.1, 0.09, length * 0.8, 0, length, -0.09, length * 0.8], 0.1),
    box(hilt, 0.3, 0.06, 0.09, { taper: 1.15 }).at(0, 0.08),
    gem(hilt, 0.06).at(0, -0.14),
  ).yaw(FLAT_UP);

export const axeHead = (steel: Paint): Shape =>
  blade(
    steel,
    [-0.06, -0.06, 0.1, -0.09, 0.22, -0.24, 0.34, -0.02, 0.28, 0.2, 0.1, 0.08, -0.06, 0.07],
    0.13,
  ).at(0, -0.08);

export const doubleAxeHead = (steel: Paint): Shape => axeHead(steel).around(2);

export const pickHead = (steel: Paint): Shape =>
  tube(
    steel,
    [
      [-0.26, -0.09, 0, 0],
      [0, 0, 0, 0.075],
      [0.34, -0.12, 0, 0],
    ],
    4,
  );

export const hammerHead = (steel: Paint, band: Paint): Shape =>
  group(box(steel, 0.44, 0.24, 0.24, { bevel: 0.04 }), box(band, 0.12, 0.28, 0.28).at(0, -0.02))
    .yaw(55)
    .at(0, -0.1);

export const spearHead = (steel: Paint): Shape => gem(steel, 0.09, 0.19).at(0, 0.1);

export const tridentHead = (steel: Paint): Shape =>
  group(
    cone(steel, 0.06, 0.42),
    tube(
      steel,
      [
        [0, 0, 0, 0.045],
        [0, 0.07, 0.15, 0.05],
        [0, 0.34, 0.16, 0],
      ],
      3,
    ).pair(),
  ).yaw(30);

/** A bow whose string is drawn, and whose arrow is loosed, in `attack`. */
export function bow(wood: Paint, size = 1): Shape {
  const draw = (value: number) => keys([0.14, 0], [0.4, value], [0.48, 0]);
  const half = group(
    tube(
      wood,
      [
        [0.03, 0, 0, 0.06],
        [0, 0.28, 0, 0.056],
        [-0.16, 0.56, 0, 0.03],
      ],
      4,
    ),
    limb(0xf4eedd, [0, 0, 0], [0, -0.57, 0], 0.014, 0.014, 3)
      .joint({ attack: { pitch: draw(-24) } })
      .at(-0.15, 0.54),
  );
  const arrow = hafted(0xe2c48a, 0.55, spearHead(0xdfe6ee), 0.1).scale(0.55, 0.8, 0.55).pitch(-90);
  const nocked = arrow.joint({ attack: { x: draw(-0.23), grow: LOOSED } }).at(-0.08, 0.04);
  return group(half, half.scale(1, -1, 1), nocked)
    .scale(size * 0.92)
    .roll(36);
}

export const quiver = (leather: Paint): Shape =>
  group(cylinder(leather, 0.085, 0.42, 5), lathe(TEAM, [0.04, 0.42, 0.11, 0.6], 4))
    .roll(26)
    .at(-0.27, 0.05, -0.08);

/** Turns a shield that faces +z forward and up, where the camera sees it. */
export const carried = (...parts: Part[]): Shape => group(parts).roll(-26).yaw(52).at(0.07, 0.04, 0.07);

export const roundShield = (rim: Paint, boss: Paint, radius = 0.3): Shape =>
  carried(
    group(
      cylinder(rim, radius, 0.05, 8),
      cone(TEAM, radius * 0.84, 0.05, 8).at(0, 0.05),
      cone(boss, radius * 0.34, 0.13, 5).at(0, 0.06),
    ).roll(90),
  );

export function kiteShield(rim: Paint, badge: Shape): Shape {
  const outline = [0, -0.38, 0.23, -0.08, 0.25, 0.24, 0, 0.31, -0.25, 0.24, -0.23, -0.08];
  return carried(slab(rim, outline, 0.05), slab(TEAM, outline, 0.1).scale(0.82), badge.at(0, 0.02, 0.05));
}

/** A star in the plane of x and y. */
export function star(paint: Paint, radius: number, points = 6, waist = 0.55): Shape {
  const outline = Array.from({ length: points * 2 }, (_, index) => {
    const [reach, angle] = [radius * (index % 2 ? waist : 1), (index / points) * Math.PI];
    return [reach * Math.sin(angle), reach * Math.cos(angle)];
  });
  return blade(paint, outline.flat(), radius * 0.5);
}

/** Stands on the origin. */
export const flame = (size: number, outer = 0xff6a1e, inner = 0xffd84a): Shape =>
  group(
    tube(
      glow(outer),
      [
        [0, 0, 0, 0.3],
        [0, 0.3, 0, 0.45],
        [-0.15, 0.7, 0, 0.2],
        [-0.1, 1.2, 0, 0],
      ],
      4,
    ),
    gem(glow(inner), 0.36, 0.5).yaw(45).at(0.17, 0.42),
  ).scale(size);

/** Throbs, and goes out when its bearer dies. It costs a bone. */
export const flickering = (light: Part): Shape =>
  group(light).joint({
    idle: { grow: wave(0.12, 0, 0, 3), yaw: wave(20, 0, 0, 2) },
    attack: { grow: keys([0, 0], [0.42, 0.7], [0.55, -0.4], [1, 0]) },
    die: { grow: keys([0, 0], [0.6, -1]) },
  });
