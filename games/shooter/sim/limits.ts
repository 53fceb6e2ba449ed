export const TICK_RATE = 60;
export const SEND_RATE = 20;
export const MAX_PLAYERS = 10;
/** The furthest back that a shot is judged. A player whose view lags more has to lead their target. */
export const MAX_REWIND_SECONDS = 0.4;
/** How far up or down a soldier can look, in radians. */
export const MAX_PITCH = 1.55;
/** `input.forward` and `input.right` run from minus this to this, so that a stick can walk. */
export const FULL_TILT = 7;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICK_RATE);
