/** A soldier's body, in metres. Its position is its feet. */
export const BODY = {
  radius: 0.35,
  height: 1.8,
  crouchedHeight: 1.25,
  /** The eyes, where shots start, are this far below the top. */
  brow: 0.16,
  stepHeight: 0.45,
  /** The cosine of the steepest slope that it can stand on: about 46 degrees. */
  minFloorNormalY: 0.69,
  health: 100,
} as const;

/** In metres a second. */
export const SPEEDS = { run: 5.5, sprint: 7.5, crouch: 2.5, sighted: 3.2, climb: 3, jump: 6.5 } as const;

/** In metres a second, each second. */
export const ACCELERATIONS = { ground: 60, air: 12, gravity: 20 } as const;

/** A drop of up to `safeMetres` is harmless, and the damage rises evenly to death at `fatalMetres`. */
export const FALLS = { safeMetres: 4, fatalMetres: 12 } as const;

/** How far away its steps are heard. Those of a soldier who crouches or uses the sights are not. */
export const STEP_LOUDNESS_METRES = 16;
