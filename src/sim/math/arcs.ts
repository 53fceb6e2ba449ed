import { PI } from './trigonometry.ts';

/** atan(0/8), atan(1/8), ..., atan(8/8). */
const ARCTANGENT_OF_EIGHTHS = [
  0, 0.12435499454676144, 0.24497866312686414, 0.35877067027057225, 0.4636476090008061, 0.5585993153435624,
  0.6435011087932844, 0.7188299996216245, 0.7853981633974483,
];

export function asin(sine: number): number {
  return atan2(sine, otherLeg(sine));
}

export function acos(cosine: number): number {
  return atan2(otherLeg(cosine), cosine);
}

export function atan(tangent: number): number {
  return atan2(tangent, 1);
}

/** The direction of the vector (x, y), from -PI to PI. */
export function atan2(y: number, x: number): number {
  if (Number.isNaN(x) || Number.isNaN(y)) return NaN;
  const acute = acuteAngle(Math.abs(y), Math.abs(x));
  const angle = hasMinusSign(x) ? PI - acute : acute;
  return hasMinusSign(y) ? -angle : angle;
}

function acuteAngle(rise: number, run: number): number {
  if (rise < run) return unitArctangent(rise / run);
  if (rise > run) return PI / 2 - unitArctangent(run / rise);
  return rise === 0 ? 0 : PI / 4;
}

/** For 0 to 1. With c the nearest eighth, atan(x) = atan(c) + atan((x - c) / (1 + xc)). */
function unitArctangent(x: number): number {
  const eighths = Math.floor(x * 8 + 0.5);
  const nearest = eighths / 8;
  return ARCTANGENT_OF_EIGHTHS[eighths] + arctangentSeries((x - nearest) / (1 + x * nearest));
}

/** x - x³/3 + x⁵/5 - ..., for |x| up to 1/16. */
function arctangentSeries(x: number): number {
  const square = x * x;
  let sum = 1 / 13;
  sum = sum * square - 1 / 11;
  sum = sum * square + 1 / 9;
  sum = sum * square - 1 / 7;
  sum = sum * square + 1 / 5;
  sum = sum * square - 1 / 3;
  return x + x * square * sum;
}

/** √(1 - leg²), factored so that it keeps its digits near ±1. */
function otherLeg(leg: number): number {
  return Math.sqrt((1 - leg) * (1 + leg));
}

function hasMinusSign(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}
