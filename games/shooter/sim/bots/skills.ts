/** How well a bot plays. Its body, weapons and senses are everyone's. */
export interface Skill {
  /** From an enemy's coming into view until it starts to turn. It is slower at the edge of its view. */
  readonly reactionSeconds: number;
  /** Its aim is a spring. This is the spring's frequency in radians a second, and below a damping of 1 it overshoots. */
  readonly briskness: number;
  readonly damping: number;
  readonly maxTurnDegreesPerSecond: number;
  /** How far off its first aim may be, and how far it still wanders once that has settled. */
  readonly flickDegrees: number;
  readonly tremorDegrees: number;
  readonly settleSeconds: number;
  /** The share of the spring's lag that it makes up for by leading a target. */
  readonly anticipation: number;
  /** The share of the recoil that it pulls against. */
  readonly recoilControl: number;
  /** 0 aims at the belly and 1 at the head. */
  readonly ambition: number;
  /** Between bursts. */
  readonly pauseSeconds: number;
  /** How likely it is to strafe or crouch in a fight, and to take cover when it should. */
  readonly footwork: number;
  readonly caution: number;
}

export const SKILLS = {
  easy: {
    reactionSeconds: 0.7,
    briskness: 8,
    damping: 0.55,
    maxTurnDegreesPerSecond: 200,
    flickDegrees: 9,
    tremorDegrees: 3.6,
    settleSeconds: 0.9,
    anticipation: 0.3,
    recoilControl: 0.25,
    ambition: 0,
    pauseSeconds: 0.8,
    footwork: 0.3,
    caution: 0.2,
  },
  normal: {
    reactionSeconds: 0.38,
    briskness: 12,
    damping: 0.62,
    maxTurnDegreesPerSecond: 380,
    flickDegrees: 6,
    tremorDegrees: 1.8,
    settleSeconds: 0.5,
    anticipation: 0.65,
    recoilControl: 0.6,
    ambition: 0.3,
    pauseSeconds: 0.4,
    footwork: 0.7,
    caution: 0.65,
  },
  hard: {
    reactionSeconds: 0.22,
    briskness: 17,
    damping: 0.7,
    maxTurnDegreesPerSecond: 620,
    flickDegrees: 4,
    tremorDegrees: 0.9,
    settleSeconds: 0.3,
    anticipation: 0.9,
    recoilControl: 0.85,
    ambition: 0.55,
    pauseSeconds: 0.22,
    footwork: 0.95,
    caution: 0.95,
  },
} as const satisfies Record<string, Skill>;
