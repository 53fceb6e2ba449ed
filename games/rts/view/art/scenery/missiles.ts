// Each is centred on the origin, and flies along +x.
import type { Missile } from '../../../data/types.ts';
import { ball, blade, gem, glow, group, lathe, limb, type Shape, spin } from '../kit/index.ts';
import { boulder } from './rocks.ts';

const shaft = (length: number, radius: number): Shape =>
  group(
    limb(0xd2a566, [-length / 2, 0, 0], [length / 2, 0, 0], radius),
    gem(0xe4ebf2, radius * 2.4, radius * 5)
      .pitch(90)
      .at(length / 2),
  );

/** A bright head with a tail of a deeper colour. */
const comet = (head: number, tail: number, radius: number, length: number): Shape =>
  group(
    ball(glow(head), radius, radius, radius, 5).at(radius * 0.3),
    lathe(glow(tail, 0.5), [radius * 0.7, -radius * 0.3, radius * 1.15, radius * 0.5, 0, length], 5).pitch(
      90,
    ),
  );

const whirl = (shape: Shape): Shape => shape.joint({ idle: { roll: spin(360) } });

/** Three of a shape, about the line of flight. */
const vanes = (shape: Shape): Shape => group([0, 120, 240].map((degrees) => shape.roll(degrees)));

export const MISSILES: Readonly<Record<Missile, () => Shape>> = {
  arrow: () => group(shaft(0.6, 0.022), vanes(blade(0xffffff, [-0.34, 0, -0.14, 0, -0.34, 0.1], 0.02))),
  spear: () => shaft(0.95, 0.032),
  bullet: () => comet(0xfffbe0, 0xffc95a, 0.045, 0.5),
  stone: () =>
    boulder(0x9a948a, 0.22, 0.32)
      .at(0, -0.14)
      .joint({ idle: { pitch: spin(-360) } }),
  shell: () => group(ball(0x33363f, 0.15), comet(0xffe9a8, 0xff8a2e, 0.06, 0.3).at(-0.18)),
  light: () => whirl(group(comet(0xffffff, 0xffdf70, 0.11, 0.6), vanes(gem(glow(0xfff2b8), 0.04, 0.24)))),
  fury: () => whirl(group(comet(0xffb08a, 0xe8321e, 0.11, 0.5), vanes(gem(0x3f2c26, 0.04, 0.2)))),
  shadow: () =>
    whirl(group(comet(0x9dffbe, 0x5a35a0, 0.12, 0.65), vanes(gem(glow(0x7dffa6), 0.04).at(-0.3, 0.15)))),
  leaf: () =>
    whirl(
      group(
        gem(0x6b4629, 0.06, 0.3).pitch(90),
        vanes(blade(glow(0xa6e04e), [0, 0, -0.1, 0.16, -0.34, 0.2, -0.22, 0.03])),
      ),
    ),
  spark: () =>
    whirl(vanes(blade(glow(0xa8f6ff), [0.35, 0, 0, 0.14, -0.04, 0.05, -0.4, 0.1, -0.02, -0.06, 0.04, 0]))),
  venom: () => group(comet(0xd8ff5a, 0x6fb81e, 0.11, 0.35), gem(glow(0xb4f03c), 0.05).at(-0.45)),
  water: () =>
    whirl(group(comet(0xd8fbff, 0x35a8e8, 0.12, 0.5), vanes(gem(glow(0x8ff6ff), 0.045).at(-0.25, 0.16)))),
  fire: () =>
    whirl(group(comet(0xffe66b, 0xff6a1e, 0.15, 0.7), vanes(gem(glow(0xffa526), 0.05).at(-0.4, 0.13)))),
  frost: () =>
    whirl(
      group(
        gem(glow(0xe0faff), 0.1, 0.36).pitch(90),
        vanes(gem(glow(0x7cd0f8), 0.05, 0.18).pitch(65).at(-0.2, 0.1)),
      ),
    ),
};
