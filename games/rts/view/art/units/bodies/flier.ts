// Wings, and the bodies that hang between them. The stage lifts a flier off the ground.
import {
  blade,
  blow,
  fall,
  group,
  limb,
  type Motion,
  type Paint,
  type Part,
  repeat,
  type Shape,
  TEAM,
  tube,
  wave,
} from '../../kit/index.ts';

/** An outline of forward, outward, forward, outward... laid level. */
export const sail = (paint: Paint, outline: readonly number[], thickness = 0.05): Shape =>
  blade(paint, outline, thickness).roll(90);

const beat = (degrees: number, shift: number, cycles = 1): Motion => ({
  idle: { roll: wave(degrees, shift, -6, cycles) },
  die: { roll: fall(8), yaw: fall(-20) },
});

/** The outer half of a wing follows the inner a little late, which makes the beat ripple. */
export const wings = (inner: Part, outer: Part, degrees: number): Shape =>
  group(
    inner,
    group(outer)
      .joint(beat(degrees * 0.8, -0.17))
      .at(0, 0, 0.5),
  )
    .joint(beat(degrees, 0))
    .at(0, 0, 0.12)
    .pair();

/** Each is about 1.3 tiles long. */
export function featheredWings(coverts: Paint, quills: Paint = TEAM): Shape {
  const feather = sail(quills, [0, 0, 0.1, 0.42, 0, 0.72, -0.11, 0.46], 0.04);
  return wings(
    [
      sail(coverts, [0.2, -0.05, 0.28, 0.54, -0.14, 0.54, -0.22, -0.05], 0.16).at(0, 0.03),
      repeat(3, (index) =>
        feather
          .scale(1.15, 1, 0.9)
          .yaw(-86 + index * 7)
          .at(0.08, 0, 0.1 + index * 0.16),
      ),
    ],
    [
      sail(coverts, [0.28, 0, 0.24, 0.42, -0.02, 0.28, -0.14, 0], 0.13).at(0, 0.03),
      repeat(4, (index) =>
        feather
          .scale(1.1, 1, 1.2 - index * 0.09)
          .yaw(-index * 20)
          .at(0.16 - index * 0.03, -index * 0.004, 0.04),
      ),
    ],
    27,
  );
}

export function leatherWings(bone: Paint, skin: Paint = TEAM, degrees = 27): Shape {
  const finger = (x: number, z: number): Shape => limb(bone, [0.28, 0.02, 0], [x, 0.02, z], 0.05, 0, 3);
  return wings(
    [
      sail(skin, [0.12, 0, 0.28, 0.5, -0.5, 0.5, -0.3, 0.26, -0.42, 0]),
      tube(
        bone,
        [
          [0.1, 0, -0.05, 0.08],
          [0.28, 0.03, 0.5, 0.06],
          [0.48, 0.08, 0.52, 0],
        ],
        4,
      ),
    ],
    [
      sail(skin, [0.28, 0, 0.1, 0.85, -0.06, 0.48, -0.38, 0.5, -0.28, 0.2, -0.5, 0]),
      [finger(0.08, 0.95), finger(-0.44, 0.55), finger(-0.58, 0)],
    ],
    degrees,
  );
}

export function insectWings(paint: Paint): Shape {
  const wing = sail(paint, [0, 0, 0.1, 0.4, 0.02, 0.72, -0.14, 0.6, -0.12, 0.2], 0.03);
  return group(wing, wing.scale(0.72).yaw(-38))
    .joint(beat(24, 0, 3))
    .roll(-14)
    .pair();
}

/** Hovers with its middle at this height, leans into its flight and darts as it strikes. */
export const hovering = (height: number, ...parts: Part[]): Shape =>
  group(parts)
    .joint({
      idle: { y: wave(0.05, 0.1) },
      walk: { y: wave(0.05, 0.1), pitch: -7 },
      attack: { pitch: blow(20, -16), x: blow(-0.12, 0.16) },
      die: { roll: fall(18), pitch: fall(-10), y: fall(0.2 - height) },
    })
    .at(0, height);

export const tailFeathers = (): Shape => sail(TEAM, [0, 0, -0.4, 0.1, -0.58, 0, -0.4, -0.1]).around(3, 44);
