// How a body with two arms fights. The left arm is a mirror image, so it turns the other way.
import { blow, type Curve, keys, type Move } from '../../kit/index.ts';

export interface Style {
  /**
   * How far forward the right hand's weapon leans at rest, in degrees. A thin one is held nearly upright
   * or nearly level: in between, it can point straight at the camera and vanish.
   */
  readonly lean: number;
  /** And how far outward, which keeps it clear of the body from above. */
  readonly splay: number;
  readonly torso: Move;
  readonly right: Move;
  /** The weapon's pitch on the right arm as it winds up, and as it strikes. */
  readonly swing: readonly [windUp: number, strike: number];
  readonly isThrown?: boolean;
  readonly left: Move;
  readonly leftWrist?: Move;
}

/** Rises to a value early in an attack, and holds it until after the shot. */
const aim = (value: number): Curve => keys([0, 0], [0.16, value], [0.7, value], [1, 0]);
/** Kicks back as the shot leaves. */
export const recoil = (size: number): Curve => keys([0.42, 0], [0.5, size], [0.9, 0]);
/** Hides a missile from when it is loosed until the next is ready. */
export const LOOSED = keys([0.42, 0], [0.5, -1], [0.83, -1], [1, 0]);

export const SLASH: Style = {
  lean: 74,
  splay: 26,
  torso: { yaw: blow(-35, 28), pitch: blow(10, -16) },
  right: { pitch: blow(150, 40), roll: blow(-20, 0) },
  swing: [-50, -120],
  left: { pitch: blow(35, -15) },
};

export const SMASH: Style = {
  lean: 20,
  splay: 34,
  torso: { pitch: blow(18, -30) },
  right: { pitch: blow(160, 45), yaw: blow(0, 22) },
  swing: [-50, -105],
  left: { pitch: blow(160, 45), yaw: blow(0, 22) },
  leftWrist: { pitch: blow(-60, -110) },
};

export const THRUST: Style = {
  lean: 3,
  splay: 12,
  torso: { yaw: blow(-30, 30), pitch: blow(6, -14) },
  right: { pitch: blow(-40, 60), yaw: blow(30, -22) },
  swing: [-50, -134],
  left: { pitch: blow(30, -20) },
};

export const THROW: Style = {
  lean: 3,
  splay: 14,
  torso: { yaw: blow(-45, 30), pitch: blow(16, -18) },
  right: { pitch: blow(175, 70), yaw: blow(35, -20) },
  swing: [-255, -130],
  isThrown: true,
  left: { pitch: blow(70, -20) },
};

export const CONJURE: Style = {
  lean: 4,
  splay: 14,
  torso: { yaw: blow(-20, 18), pitch: blow(10, -12) },
  right: { pitch: blow(95, 60) },
  swing: [-75, -105],
  left: { pitch: blow(-20, 70), roll: blow(-30, -10) },
};

export const DRAW_BOW: Style = {
  lean: 0,
  splay: 0,
  torso: { yaw: aim(-55) },
  right: { pitch: aim(70), yaw: keys([0, 0], [0.16, 85], [0.42, 60], [0.52, 10], [1, 0]) },
  swing: [0, 0],
  left: { pitch: aim(62), yaw: aim(-55) },
  leftWrist: { pitch: aim(-55) },
};

export const SHOOT: Style = {
  lean: 74,
  splay: -6,
  torso: { pitch: recoil(14), x: recoil(-0.07) },
  right: { pitch: aim(35), yaw: aim(8), x: recoil(-0.1) },
  swing: [-122, -122],
  left: { pitch: aim(55), yaw: aim(50) },
};
