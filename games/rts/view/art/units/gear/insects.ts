// The parts that the Swarm's insects share.
import {
  ball,
  blade,
  blow,
  dome,
  gem,
  group,
  lathe,
  limb,
  type Paint,
  type Part,
  repeat,
  type Shape,
  TEAM,
  tube,
  wave,
} from '../../kit/index.ts';
import { PALETTES } from '../../palettes.ts';
import { neck } from '../bodies/beast.ts';
import { lump } from './garb.ts';
import { eyes } from './heads.ts';

const { skin: flesh, metal: chitin, trim: ivory, wood: rust, dark, magic } = PALETTES.chitter;

export const feelers = (): Shape =>
  tube(
    dark,
    [
      [0.05, 0.1, 0.06, 0.025],
      [0.12, 0.32, 0.14, 0.02],
      [0.34, 0.38, 0.24, 0],
    ],
    3,
  ).pair();
export const mandibles = (): Shape =>
  tube(
    ivory,
    [
      [0.1, -0.05, 0.09, 0.05],
      [0.26, -0.06, 0.14, 0.04],
      [0.38, -0.08, 0.02, 0],
    ],
    3,
  ).pair();
export const head = (size: number, ...more: Part[]): Shape =>
  neck(
    group(ball(chitin, 0.19, 0.15, 0.18), eyes(magic, 0.11, 0.07, 0.11, 0.07), more)
      .at(0.1)
      .scale(size),
  );

/** A blade on an elbow, as a mantis has. */
export const scythe = (size: number): Shape =>
  group(
    limb(rust, [0, 0, 0], [0.14, 0.24, 0.12], 0.05, 0.06),
    blade(ivory, [0.08, 0.22, 0.2, 0.34, 0.44, 0.2, 0.56, -0.14, 0.34, 0.1], 0.1).roll(-14).at(0, 0, 0.18),
  ).scale(size);

/** Swells back along -x from the origin, under overlapping plates of team colour. */
export function abdomen(paint: Paint, length: number, girth: number, tip?: Part, plates = 3): Shape {
  const plate = (index: number): Shape => {
    const along = (index + 0.8) / (plates + 0.9);
    const width = girth * (0.55 + 0.5 * Math.sin(along * Math.PI));
    return dome(TEAM, 1, 1, 5)
      .scale((length / plates) * 0.6, girth * 0.62, width * 0.9)
      .pitch(along * 50 - 34)
      .at(-length * along, width * 0.55);
  };
  return group(
    ball(paint, length / 2, girth, girth).at(-length / 2),
    repeat(plates, plate),
    group(tip).at(-length),
  ).joint({
    idle: { grow: wave(0.03) },
    walk: { yaw: wave(7, 0, 0, 2) },
    attack: { grow: blow(0.14, -0.08), pitch: blow(8, -16) },
  });
}

export const snout = (): Shape =>
  group(lathe(flesh, [0.09, 0, 0.06, 0.14, 0.12, 0.26], 5), gem(magic, 0.08).at(0, 0.26))
    .pitch(-80)
    .at(0.1, -0.02);
export const sacs = (radius: number): Shape =>
  lump(magic, radius)
    .at(0, 0, radius * 1.7)
    .pair();
