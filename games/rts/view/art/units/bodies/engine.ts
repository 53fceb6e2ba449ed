// Things on wheels, and the arms that throw.
import {
  box,
  cone,
  cylinder,
  fall,
  group,
  keys,
  lathe,
  type Paint,
  type Part,
  type Shape,
  spin,
  wave,
} from '../../kit/index.ts';
import { LOOSED, recoil } from './styles.ts';

/** Two spoked wheels that stand on the ground. */
export function axle(rim: Paint, spokes: Paint, radius: number, halfWidth: number): Shape {
  const wheel = group(
    cylinder(rim, radius, 0.13, 8),
    box(spokes, radius * 1.7, 0.17, 0.09)
      .at(0, -0.02)
      .around(2, 90),
    cone(spokes, radius * 0.36, 0.26),
  );
  return wheel
    .roll(90)
    .at(0, 0, halfWidth)
    .pair()
    .joint({
      walk: { pitch: spin(-360) },
      die: { roll: fall(-48), yaw: fall(radius * 160 - 45), z: fall(0.3) },
    })
    .at(0, radius);
}

/** Rattles as it rolls, jolts as it shoots, and collapses on its side. */
export const vehicle = (...parts: Part[]): Shape =>
  group(parts).joint({
    idle: { y: wave(0.005, 0, 0, 2) },
    walk: { roll: wave(1.5), y: wave(0.012, 0, 0.012, 3) },
    attack: { x: recoil(-0.12), pitch: recoil(3) },
    die: { roll: fall(42), pitch: fall(-12), y: fall(0.04) },
  });

/** An arm that lies back along -x from the origin, is wound down, and flings the shot that lies at its end. */
export function throwingArm(arm: Part, shot: Shape, length: number, swingDegrees = 85): Shape {
  const pitch = keys([0, 0], [0.3, 12], [0.47, -swingDegrees], [0.6, 8 - swingDegrees], [1, 0]);
  return group(arm, shot.joint({ attack: { grow: LOOSED } }).at(-length, 0.14)).joint({
    idle: { pitch: wave(1.5) },
    walk: { pitch: wave(3, 0, 0, 2) },
    attack: { pitch },
    die: { pitch: fall(20), yaw: fall(30) },
  });
}

/** A gun that points along +x from the origin, and slides back as it fires. */
export const cannon = (metal: Paint, muzzle: Paint, length: number, bore: number): Shape =>
  group(
    lathe(metal, [bore * 0.7, -bore, bore * 1.15, 0, bore * 0.85, length * 0.8], 8).soft(),
    lathe(muzzle, [bore, length * 0.74, bore * 1.25, length], 8),
    cone(0x18141a, bore * 0.85, 0.02, 8).at(0, length),
  )
    .pitch(-90)
    .joint({ attack: { x: recoil(-length * 0.3) }, die: { pitch: fall(-25) } });
