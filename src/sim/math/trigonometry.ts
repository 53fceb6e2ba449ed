export const PI = Math.PI;
export const TAU = 2 * Math.PI;

// π/2 to 119 bits. The first two parts have 33 bits each, so their multiples up to 2^20 are exact.
const QUARTER_TURN_HIGH = 1.5707963267341256;
const QUARTER_TURN_MIDDLE = 6.077100506303966e-11;
const QUARTER_TURN_LOW = 2.0222662487959506e-21;
const MAX_PRECISE_ANGLE = 1.6e6;

export function sin(radians: number): number {
  return radians === 0 ? radians : shiftedSine(radians, 0);
}

export function cos(radians: number): number {
  return shiftedSine(radians, 1);
}

export function tan(radians: number): number {
  return sin(radians) / cos(radians);
}

/** The same direction as an angle from -PI up to, but not including, PI. */
export function wrapAngle(radians: number): number {
  const rest = radians % TAU;
  if (rest >= PI) return rest - TAU;
  return rest < -PI ? rest + TAU : rest;
}

/** The sine of an angle plus a whole number of quarter turns. */
function shiftedSine(radians: number, shiftQuarters: number): number {
  // TAU is rounded, but `%` by it shifts a huge angle by less than the gap to the next number.
  const angle = Math.abs(radians) < MAX_PRECISE_ANGLE ? radians : radians % TAU;
  const quarters = Math.floor(angle * (2 / PI) + 0.5);
  const rest =
    angle - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_MIDDLE - quarters * QUARTER_TURN_LOW;
  const quadrant = quarters + shiftQuarters;
  const value = quadrant & 1 ? cosineSeries(rest) : sineSeries(rest);
  return quadrant & 2 ? -value : value;
}

/** x - x³/3! + x⁵/5! - ..., for |x| up to π/4. */
function sineSeries(x: number): number {
  const square = x * x;
  let sum = 1 / 355687428096000;
  sum = sum * square - 1 / 1307674368000;
  sum = sum * square + 1 / 6227020800;
  sum = sum * square - 1 / 39916800;
  sum = sum * square + 1 / 362880;
  sum = sum * square - 1 / 5040;
  sum = sum * square + 1 / 120;
  sum = sum * square - 1 / 6;
  return x + x * square * sum;
}

/** 1 - x²/2! + x⁴/4! - ..., for |x| up to π/4. */
function cosineSeries(x: number): number {
  const square = x * x;
  let sum = 1 / 20922789888000;
  sum = sum * square - 1 / 87178291200;
  sum = sum * square + 1 / 479001600;
  sum = sum * square - 1 / 3628800;
  sum = sum * square + 1 / 40320;
  sum = sum * square - 1 / 720;
  sum = sum * square + 1 / 24;
  sum = sum * square - 1 / 2;
  return 1 + square * sum;
}
