// Animals on four legs, and on more.
import {
  blow,
  box,
  fall,
  group,
  lathe,
  type Motion,
  type Paint,
  type Part,
  repeat,
  type Shape,
  tube,
  wave,
} from '../../kit/index.ts';

export interface Beast {
  readonly hide: Paint;
  readonly feet: Paint;
  /** From the middle to the chest, from the spine to the flank, and from the ground to the spine. */
  readonly length: number;
  readonly girth: number;
  readonly height: number;
  /** The legs' radius. */
  readonly shank: number;
  /** Both grow from the origin. */
  readonly head: Part;
  readonly tail?: Part;
  /** Whatever it wears or carries. The origin is the middle of its body. */
  readonly load?: Part;
  /** Degrees that it rears up before it strikes. */
  readonly rears?: number;
}

export const neck = (head: Part): Shape =>
  group(head).joint({
    idle: { yaw: wave(8), pitch: wave(3, 0.3) },
    walk: { pitch: wave(5, 0.1, 0, 2) },
    attack: { pitch: blow(28, -20), x: blow(-0.04, 0.08) },
    die: { pitch: fall(-25) },
  });

export const wagging = (tail: Part): Shape =>
  group(tail).joint({ idle: { yaw: wave(12) }, walk: { yaw: wave(18), pitch: wave(7, 0, 0, 2) } });

/** A deep chest and a narrower rump, centred on the origin. */
export const barrel = (hide: Paint, length: number, girth: number): Shape =>
  lathe(
    hide,
    [
      girth * 0.45,
      -length * 1.2,
      girth * 0.9,
      -length * 0.7,
      girth * 1.08,
      length * 0.55,
      girth * 0.6,
      length * 1.2,
    ],
    8,
  )
    .pitch(-90)
    .soft();

/** A cloth over a body of this girth. */
export const blanket = (paint: Paint, length: number, girth: number): Shape =>
  box(paint, length, girth * 1.35, girth * 2.4, { taper: [0.9, 0.82], bevel: girth * 0.35 }).at(
    0,
    -girth * 0.27,
  );

export function quadruped({
  hide,
  feet,
  length,
  girth,
  height,
  shank,
  head,
  tail,
  load,
  rears = 8,
}: Beast): Shape {
  const leg = (end: number, shift: number): Shape =>
    group(
      tube(hide, [
        [0, 0.05, 0, shank * 1.7],
        [end * 0.05, -height * 0.55, 0.02, shank * 1.05],
        [0, shank - height, 0.02, shank],
      ]),
      box(feet, shank * 2.7, shank * 1.5, shank * 2.3, { taper: 0.75 }).at(shank * 0.3, -height, 0.02),
    )
      .joint({
        walk: { pitch: wave(34, shift), y: wave(0.03, shift + 0.25, 0.02) },
        attack: { pitch: end > 0 ? blow(rears * 2.2, rears * 0.6) : blow(-rears, -8) },
        die: { pitch: fall(end * 25 + shift * 30) },
      })
      .at(end * length * 0.68, 0, girth * 0.62);
  return group(
    barrel(hide, length, girth),
    neck(head).at(length, girth * 0.3),
    tail && wagging(tail).at(-length * 1.1, girth * 0.35),
    [leg(1, 0), leg(1, 0.5).flip(), leg(-1, 0.5), leg(-1, 0).flip()],
    load,
  )
    .joint({
      idle: { y: wave(0.01) },
      walk: { y: wave(0.03, 0.25, 0, 2), pitch: wave(2.5, 0, 0, 2) },
      attack: { pitch: blow(rears, -3), y: blow(rears * length * 0.012, 0), x: blow(-0.08, 0.16) },
      die: { roll: fall(82), y: fall(girth * 0.95 - height) },
    })
    .at(0, height);
}

export interface Crawler {
  readonly legs: Paint;
  /** How high its body rides, how far its feet are from it, and how thick its legs are. */
  readonly height: number;
  readonly span: number;
  readonly shank?: number;
  readonly pairs?: number;
  readonly body: Part;
  /** Degrees that it rears up before it strikes. */
  readonly rears?: number;
}

export function crawler({ legs, height, span, shank = 0.055, pairs = 3, body, rears = 16 }: Crawler): Shape {
  const leg = (index: number, side: number): Shape => {
    const shift = ((index + side) % 2) / 2;
    const along = index / (pairs - 1) - 0.5;
    return tube(
      legs,
      [
        [0, 0, 0, shank],
        [0, span * 0.22, span * 0.55, shank * 1.25],
        [0, -height, span, 0],
      ],
      4,
    )
      .joint({
        walk: { yaw: wave(22, shift, 0, 2), roll: wave(-9, shift + 0.25, -5, 2) },
        die: { roll: fall(48) },
      })
      .yaw(along * 80)
      .at(along * span * 0.5, 0, span * 0.22);
  };
  return group(
    body,
    repeat(pairs, (index) => [leg(index, 0), leg(index, 1).flip()]),
  )
    .joint({
      idle: { y: wave(0.012) },
      walk: { yaw: wave(3, 0, 0, 2) },
      attack: { pitch: blow(rears, -rears / 3), x: blow(-0.08, rears / 100), y: blow(rears / 250, 0) },
      cast: { y: blow(-0.06, 0.12), pitch: blow(-5, 14) },
      die: { roll: fall(100), y: fall(-height * 0.25) },
    })
    .at(0, height);
}

/** A pair of claws or jaws that open wide and snap shut. Give the right one, growing from the origin. */
export function snapping(claw: Part, x: number, y: number, z: number): Shape {
  const motion: Motion = {
    idle: { yaw: wave(6) },
    attack: { yaw: blow(-35, 24), pitch: blow(40, -12) },
    die: { yaw: fall(-30) },
  };
  return group(claw).joint(motion).at(x, y, z).pair();
}
