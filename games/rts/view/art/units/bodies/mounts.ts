import { box, cone, limb, type Paint, type Part, type Shape, tube } from '../../kit/index.ts';
import { horns, INK, muzzle, prickedEars } from '../gear/heads.ts';
import { barrel, neck, quadruped, wagging } from './beast.ts';
import { hovering, leatherWings, sail } from './flier.ts';

/** A horse, or with antlers for its `headgear` a stag. The origin of `load` is 0.3 under the saddle. */
export function horse(
  hide: Paint,
  mane: Paint,
  brow: Paint,
  load: Part,
  gaze: Paint = INK,
  headgear?: Part,
): Shape {
  const head = muzzle(
    hide,
    mane,
    0.3,
    gaze,
    prickedEars(hide),
    box(brow, 0.46, 0.06, 0.16).pitch(-14).at(0.14, 0.1),
    headgear,
  );
  return quadruped({
    hide,
    feet: mane,
    length: 0.46,
    girth: 0.27,
    height: 0.64,
    shank: 0.065,
    load,
    rears: 12,
    head: [
      limb(hide, [-0.08, -0.05, 0], [0.22, 0.38, 0], 0.22, 0.13, 5),
      limb(mane, [-0.17, 0.14, 0], [0.12, 0.53, 0], 0.09, 0.07),
      head.portrait().scale(0.8).pitch(-28).at(0.27, 0.42),
    ],
    tail: tube(
      mane,
      [
        [0, 0, 0, 0.05],
        [-0.18, -0.04, 0, 0.11],
        [-0.28, -0.46, 0, 0],
      ],
      4,
    ),
  });
}

/** A long-necked lizard on leather wings. */
export function dragon(
  hide: Paint,
  horn: Paint,
  bone: Paint,
  gaze: Paint,
  load: Part,
  headgear?: Part,
): Shape {
  const head = muzzle(hide, bone, 0.28, gaze, horns(horn).at(0, -0.04).pitch(55), headgear)
    .scale(0.85)
    .portrait();
  const tail = tube(hide, [
    [0.05, 0, 0, 0.14],
    [-0.35, -0.06, 0, 0.08],
    [-0.7, 0.05, 0, 0.03],
  ]);
  return hovering(
    0.5,
    barrel(hide, 0.38, 0.22).portrait(),
    leatherWings(bone).at(0.1, 0.12),
    neck([
      tube(hide, [
        [-0.05, 0, 0, 0.17],
        [0.2, 0.08, 0, 0.12],
        [0.32, 0.24, 0, 0.11],
      ]),
      head.pitch(-10).at(0.4, 0.27),
    ]).at(0.36),
    wagging([tail, sail(horn, [0.08, 0, 0, 0.15, -0.3, 0, 0, -0.15]).at(-0.7, 0.05)]).at(-0.4),
    tube(
      hide,
      [
        [-0.2, -0.05, 0.14, 0.12],
        [-0.08, -0.3, 0.2, 0.07],
        [-0.34, -0.44, 0.2, 0],
      ],
      4,
    ).pair(),
    load,
  );
}

export function hound(hide: Paint, points: Paint, gaze: Paint, load: Part): Shape {
  const fangs = cone(0xf5f0e0, 0.03, 0.11, 3).roll(180).at(0.33, -0.11, 0.07).pair();
  return quadruped({
    hide,
    feet: points,
    length: 0.36,
    girth: 0.21,
    height: 0.44,
    shank: 0.055,
    load,
    rears: 16,
    head: muzzle(hide, INK, 0.24, gaze, prickedEars(points), fangs).at(0.16, 0.1),
    tail: tube(
      points,
      [
        [0, 0, 0, 0.04],
        [-0.2, 0.08, 0, 0.1],
        [-0.46, 0.1, 0, 0],
      ],
      4,
    ),
  });
}
