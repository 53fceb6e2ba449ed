// People, and everything else with a chest and two arms. At a scale of 1, they are 1.3 tiles tall.
import {
  ball,
  blow,
  box,
  cylinder,
  fall,
  group,
  lathe,
  limb,
  type Motion,
  type Move,
  type Paint,
  type Part,
  type Shape,
  TEAM,
  tube,
  wave,
} from '../../kit/index.ts';
import { LOOSED, SLASH, type Style } from './styles.ts';

export interface Figure {
  readonly skin: Paint;
  readonly chest?: Paint;
  /** Replaces the usual chest. It stands on the hips and is 0.42 tall. */
  readonly torso?: Part;
  readonly sleeves?: Paint;
  readonly gloves?: Paint;
  readonly belt?: Paint;
  readonly skirt?: Paint;
  readonly legs?: Paint;
  readonly boots?: Paint;
  /** Centred on the origin, and about 0.2 in radius. */
  readonly head: Part;
  readonly headSize?: number;
  /** Worn on the right shoulder, and mirrored on the left. */
  readonly shoulder?: Part;
  /** Worn on the trunk. The origin is at the hips. */
  readonly worn?: Part;
  /** Held by the origin, with +y up the weapon and +z away from the body. */
  readonly right?: Part;
  readonly left?: Part;
  readonly style?: Style;
  /** How broad the chest is, how thick the limbs and how long the arms. All are 1 by default. */
  readonly bulk?: number;
  readonly brawn?: number;
  readonly reach?: number;
  /** Degrees forward. */
  readonly stoop?: number;
}

const HIP_HEIGHT = 0.42;
/** Weapons say what a unit is for, so they are larger than life. */
const WEAPON_SIZE = 1.12;

/** Either arm, built as a right one. */
function arm(figure: Figure, side: 'right' | 'left'): Shape {
  const { [side]: held, style = SLASH } = figure;
  const [lean, splay, shift] = side === 'right' ? [style.lean, style.splay, 0.5] : [0, 0, 0];
  const { skin, sleeves = skin, gloves = skin, shoulder, bulk = 1, brawn = 1, reach = 1, stoop = 0 } = figure;
  const hand = [0.17 * reach, -0.26 * reach, 0.13] as const;
  const swing: Move = {
    pitch: blow(lean + style.swing[0], lean + style.swing[1]),
    roll: blow(-splay, -splay),
    grow: style.isThrown ? LOOSED : 0,
  };
  const grip: Motion = {
    attack: side === 'right' ? swing : style.leftWrist,
    cast: { pitch: blow(lean - 45, lean - 115) },
    die: { pitch: fall(lean) },
  };
  return group(
    tube(sleeves, [
      [0, 0.04, 0, 0.085 * brawn],
      [-0.02, -0.19 * reach, 0.1, 0.075 * brawn],
      [...hand, 0.07 * brawn],
    ]),
    ball(gloves, 0.05 + 0.05 * brawn, undefined, undefined, 5).at(...hand),
    shoulder,
    held &&
      group(held)
        .scale(WEAPON_SIZE)
        .joint(grip)
        .roll(splay)
        .pitch(-lean)
        .at(...hand),
  )
    .joint({
      idle: { pitch: wave(4, shift / 2) },
      walk: { pitch: wave(held ? 18 : 36, shift) },
      attack: style[side],
      cast: { pitch: blow(45, 125), roll: blow(10, -25) },
      die: { roll: fall(-65 - 40 * shift), pitch: fall(-15) },
    })
    .pitch(stoop)
    .at(0, 0.32, 0.28 * bulk);
}

/** Everything above the hips, which are at the origin. */
export function upperBody(figure: Figure): Shape {
  const { chest = TEAM, belt, head, headSize = 1, worn, style = SLASH, bulk = 1, stoop = 0 } = figure;
  const trunk = group(
    figure.torso ?? lathe(chest, [0.19, 0, 0.26, 0.29, 0.15, 0.43], 8).soft(),
    belt !== undefined && cylinder(belt, 0.235, 0.09).at(0, -0.02),
  );
  const neck: Motion = {
    idle: { yaw: wave(12) },
    walk: { pitch: wave(3, 0, 0, 2) },
    attack: { pitch: blow(0, 8) },
    cast: { pitch: blow(-12, 18) },
    die: { yaw: fall(45) },
  };
  return group(
    trunk.scale(0.85 * bulk, 1, 1.05 * bulk).portrait(),
    worn,
    // Chins are up, so that faces show from above.
    head &&
      group(head)
        .portrait()
        .at(0.02, 0.17)
        .scale(headSize)
        .joint(neck)
        .pitch(stoop + 9)
        .at(stoop / 300, 0.41),
    arm(figure, 'right'),
    arm(figure, 'left').flip(),
  )
    .joint({
      idle: { y: wave(0.012), pitch: wave(1.5, 0.2) },
      walk: { yaw: wave(9, 0.5), pitch: -6 },
      attack: style.torso,
      cast: { pitch: blow(-14, 12) },
      die: { pitch: fall(stoop) },
    })
    .pitch(-stoop);
}

const STANDING: Motion = {
  walk: { y: wave(0.03, 0.25, 0.02, 2) },
  attack: { x: blow(-0.05, 0.1) },
  cast: { y: blow(-0.03, 0.06) },
  die: { pitch: fall(88), x: fall(0.55), y: fall(0.17) },
};

/** A leg's swing, for the leg that leads (0) or follows (0.5). */
const stepping = (shift: number): Motion => ({
  walk: { pitch: wave(40, shift), y: wave(0.025, shift + 0.25, 0.02) },
  attack: { pitch: blow(0, shift ? 18 : -22) },
  cast: {},
  die: { roll: fall(-14), pitch: fall(shift * 20) },
});

/** Stands a body on two of the given right leg, which hangs from the origin to the ground. */
export const onLegs = (body: Part, leg: Shape, height: number, spread: number): Shape =>
  group(
    group(body).at(0, height),
    leg.joint(stepping(0)).at(0, height, spread),
    leg.joint(stepping(0.5)).at(0, height, spread).flip(),
  ).joint(STANDING);

export function biped(figure: Figure): Shape {
  const { skin, legs = skin, boots = legs, skirt, bulk = 1, brawn = 1 } = figure;
  const leg = group(
    limb(legs, [0, 0.04, 0], [0, -0.3, 0.02], 0.115 * brawn, 0.085 * brawn, 5),
    box(boots, 0.27, 0.16, 0.08 + 0.09 * brawn, { taper: [0.6, 0.9] }).at(0.035, -HIP_HEIGHT, 0.02),
  );
  const hem = skirt !== undefined && lathe(skirt, [0.29, -0.18, 0.21, 0.02]).scale(0.9 * bulk, 1, bulk);
  return onLegs([upperBody(figure), hem], leg, HIP_HEIGHT, 0.125 * bulk);
}

/** Wears a gown to the ground, with a hem of team colour. Its feet show as it walks. */
export function robed(figure: Figure, gown: Paint, hem: Paint = TEAM): Shape {
  const skirt = group(lathe(gown, [0.3, -0.26, 0.19, 0.03], 8), lathe(hem, [0.36, -0.39, 0.3, -0.25], 8));
  const sway = skirt.soft().joint({ walk: { pitch: wave(5, 0, -5, 2), yaw: wave(14) } });
  const foot = box(figure.boots ?? figure.skin, 0.24, 0.1, 0.13, { taper: 0.7 }).at(0.14, -HIP_HEIGHT);
  return onLegs([upperBody(figure), sway], foot, HIP_HEIGHT, 0.11);
}

/** Sits astride the origin. */
export function rider(figure: Figure): Shape {
  const { skin, legs = skin } = figure;
  const leg = tube(
    legs,
    [
      [0, 0.03, 0.1, 0.11],
      [0.16, -0.08, 0.34, 0.1],
      [0.1, -0.38, 0.4, 0.09],
    ],
    4,
  );
  return group(upperBody(figure), leg.pair());
}

/** Glides on a serpent's tail. */
export function merfolk(figure: Figure, scales: Paint, fin: Shape): Shape {
  const slither = (shift: number): Motion => ({
    idle: { yaw: wave(10, shift) },
    walk: { yaw: wave(34, shift) },
    die: { yaw: fall(30) },
  });
  const tip = group(
    tube(scales, [
      [0.05, 0, 0, 0.12],
      [-0.2, 0, 0, 0.08],
      [-0.34, 0.14, 0, 0.03],
    ]),
    fin.at(-0.32, 0.12),
  );
  const tail = group(
    limb(scales, [0.08, 0, 0], [-0.28, -0.03, 0], 0.17, 0.12, 5),
    tip.joint(slither(-0.25)).at(-0.26, -0.03),
  );
  const coil = tube(
    scales,
    [
      [0, 0.52, 0, 0.18],
      [0.07, 0.28, 0, 0.21],
      [-0.02, 0.14, 0, 0.18],
      [-0.16, 0.15, 0, 0.15],
    ],
    6,
  );
  return group(
    upperBody(figure).at(0, 0.48),
    coil,
    fin.scale(0.7).yaw(65).at(0.04, 0.3, 0.2).pair(),
    tail.joint(slither(0)).at(-0.14, 0.16),
  ).joint({
    ...STANDING,
    walk: { z: wave(0.05), roll: wave(4, 0.5) },
    die: { roll: fall(84), z: fall(-0.4), y: fall(0.22) },
  });
}
