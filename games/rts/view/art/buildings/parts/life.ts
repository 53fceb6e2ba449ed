// What moves. Every motion ends where it began, so that `idle` loops.
import {
  ball,
  blade,
  blow,
  box,
  type Curve,
  cone,
  gem,
  glow,
  group,
  lathe,
  type Paint,
  type Point,
  repeat,
  type Shape,
  slab,
  spin,
  TEAM,
  wave,
} from '../../kit/index.ts';
import { finishOf } from '../../kit/paint.ts';
import { obelisk } from './walls.ts';

/** A gentler glow, which keeps its hue and its facets over a broad surface. */
export const gleam = (paint: Paint): Paint => glow(finishOf(paint).colour, 0.45);

export const LAMPLIGHT = glow(0xffc63d, 0.8);
export const EMBERS = glow(0xf57600, 0.55);

export const hover = (shape: Shape): Shape => shape.joint({ idle: { y: wave(0.07) } });

export const throb = (shape: Shape, shift = 0): Shape => shape.joint({ idle: { grow: wave(0.06, shift) } });

export const sway = (shape: Shape, degrees = 3, shift = 0): Shape =>
  shape.joint({ idle: { pitch: wave(degrees, shift) } });

/** Turns about y. `symmetry` is how many times in a turn it looks the same. */
export const turn = (shape: Shape, symmetry: number): Shape =>
  shape.joint({ idle: { yaw: spin(360 / symmetry) } });

/** A tower's weapon, which shrinks as it gathers itself and swells as it shoots. */
export const flare = (shape: Shape): Shape => shape.joint({ attack: { grow: blow(-0.25, 0.45) } });

/** A tower's weapon, which rears back and is thrown forward. */
export const lunge = (shape: Shape): Shape =>
  shape.joint({ idle: { yaw: wave(14) }, attack: { roll: blow(-22, 18) } });

export const floatingCrystal = (paint: Paint, radius: number): Shape =>
  hover(turn(gem(paint, radius, radius * 2), 4));

export function flame(size: number, outer: Paint = EMBERS, inner: Paint = glow(0xffd91f, 0.8)): Shape {
  const tongue = (paint: Paint, sides: number): Shape => lathe(paint, [0.25, 0, 0.42, 0.4, 0, 1.7], sides);
  return group(tongue(inner, 6).scale(1, 1.15, 1), tongue(outer, 4).scale(0.8).pitch(-10).at(0.25).around(3))
    .scale(size)
    .joint({ idle: { grow: wave(0.12, 0, 0, 3), yaw: spin(120) } });
}

/** Makes a shape swell from nothing, travel and dwindle away, once a cycle. */
export function emit(shape: Shape, [x, y, z]: Point, shift: number): Shape {
  const age = (phase: number): number => (phase + shift) % 1;
  const travel =
    (distance: number): Curve =>
    (phase) =>
      age(phase) * distance;
  const grow: Curve = (phase) => Math.min(Math.sin(age(phase) * Math.PI) * 1.3, 1) - 1;
  return shape.joint({ idle: { x: travel(x), y: travel(y), z: travel(z), grow } });
}

export const smoke = (colour = 0xd9d6d2): Shape =>
  repeat(3, (puff) => emit(ball(glow(colour, 0.1), 0.16, 0.13, 0.16, 5), [0.22, 0.9, 0], puff / 3));

/** A pennant in the owner's colour, which flies towards +x. It leans back, to show itself to the camera. */
export function flag(pole: Paint, height: number, finial = pole): Shape {
  const tail = blade(TEAM, [0, 0.15, 0.32, 0.12, 0.14, 0, 0.32, -0.12, 0, -0.15], 0.04);
  const cloth = group(
    slab(TEAM, [0, 0.18, 0.28, 0.15, 0.28, -0.15, 0, -0.18], 0.03),
    tail.joint({ idle: { yaw: wave(28, -0.25) } }).at(0.26),
  );
  return group(
    box(pole, 0.05, height, 0.05),
    cone(finial, 0.06, 0.16).at(0, height),
    cloth
      .joint({ idle: { yaw: wave(16) } })
      .roll(-20)
      .at(0, height - 0.2),
  );
}

/** A cloth in the owner's colour that hangs from a rod at the origin. */
export const banner = (trim: Paint, width: number, length: number): Shape =>
  group(
    slab(TEAM, [-0.5, 0, 0.5, 0, 0.5, -0.78, 0, -1, -0.5, -0.78], 0.04).scale(width, length, 1),
    box(trim, width + 0.1, 0.06, 0.07),
    gem(trim, width * 0.24, width * 0.34)
      .scale(1, 1, 0.5)
      .at(0, -length * 0.42, 0.02),
  ).roll(-6);

/** A banner on a pole of its own. */
export const standard = (pole: Paint, trim: Paint, height: number): Shape =>
  group(obelisk(pole, 0.06, height), sway(banner(trim, 0.36, 0.75), 4).at(0, height - 0.22, 0.06));
