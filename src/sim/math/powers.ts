import { nearestExponent, productError, sumError, timesPowerOfTwo } from './float.ts';

// ln 2 to 93 bits. The first part has 40 bits, so its product with any float's exponent is exact.
const LN2_HIGH = 0.6931471805592082;
const LN2_LOW = 7.371002565167799e-13;
/** Beyond this, in either direction, e^x is Infinity or zero. */
const MAX_EXP_ARGUMENT = 746;

export function exp(x: number): number {
  return expOfSum(x, 0);
}

/** The natural logarithm. */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return logAtEdge(x);
  const twos = nearestExponent(x);
  return twos * LN2_HIGH + (logNearOne(timesPowerOfTwo(x, -twos)) + twos * LN2_LOW);
}

export function log2(x: number): number {
  if (!(x > 0 && x < Infinity)) return logAtEdge(x);
  const twos = nearestExponent(x);
  return twos + logNearOne(timesPowerOfTwo(x, -twos)) * Math.LOG2E;
}

/** Use this in place of `**`, which engines approximate too. */
export function pow(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  if (exponent === 2) return base * base;
  if (base > 0 || Object.is(base, 0)) return unsignedPower(base, exponent);
  if (Number.isNaN(base)) return NaN;
  if (base < 0 && base > -Infinity && Math.floor(exponent) !== exponent) return NaN;
  const magnitude = unsignedPower(-base, exponent);
  return Math.abs(exponent % 2) === 1 ? -magnitude : magnitude;
}

function unsignedPower(base: number, exponent: number): number {
  if (base === 0 || base === Infinity) return exp(exponent * logAtEdge(base));
  if (base === 1) return Number.isFinite(exponent) ? 1 : NaN;
  return finitePower(base, exponent);
}

/**
 * e^(exponent × ln base). The exponent magnifies any error in the logarithm, so that is carried as a sum of
 * two floats, which also makes a whole power exact whenever a float can hold it.
 */
function finitePower(base: number, exponent: number): number {
  const twos = nearestExponent(base);
  const mantissa = timesPowerOfTwo(base, -twos);
  const divisor = mantissa + 1;
  const ratio = (mantissa - 1) / divisor;
  const remainder = mantissa - 1 - ratio * divisor - productError(ratio, divisor);
  const ratioError = (remainder - ratio * sumError(1, mantissa)) / divisor;

  const head = twos * LN2_HIGH + 2 * ratio;
  const tail = ratio * logSeries(ratio * ratio) + 2 * ratioError + twos * LN2_LOW;
  const logHigh = head + tail;
  const logLow = sumError(head, tail) + sumError(twos * LN2_HIGH, 2 * ratio);
  return expOfSum(exponent * logHigh, productError(exponent, logHigh) + exponent * logLow);
}

/** e^(high + low), where `low` holds digits that do not fit in `high`. */
function expOfSum(high: number, low: number): number {
  if (Math.abs(high) > MAX_EXP_ARGUMENT) return high > 0 ? Infinity : 0;
  const twos = Math.floor(high * Math.LOG2E + 0.5);
  const restHigh = high - twos * LN2_HIGH;
  const restLow = low - twos * LN2_LOW;
  const smallTerms = sumError(1, restHigh) + restLow + expSeries(restHigh + restLow);
  return timesPowerOfTwo(1 + restHigh + smallTerms, twos);
}

/** e^x without its first two terms: x²/2! + x³/3! + ..., for |x| up to (ln 2)/2. */
function expSeries(x: number): number {
  let sum = 1 / 6227020800;
  sum = sum * x + 1 / 479001600;
  sum = sum * x + 1 / 39916800;
  sum = sum * x + 1 / 3628800;
  sum = sum * x + 1 / 362880;
  sum = sum * x + 1 / 40320;
  sum = sum * x + 1 / 5040;
  sum = sum * x + 1 / 720;
  sum = sum * x + 1 / 120;
  sum = sum * x + 1 / 24;
  sum = sum * x + 1 / 6;
  sum = sum * x + 1 / 2;
  return sum * x * x;
}

/** For √½ to √2. With r = (x - 1) / (x + 1), ln x = 2r + 2r³/3 + 2r⁵/5 + ... */
function logNearOne(x: number): number {
  const excess = x - 1;
  const ratio = excess / (x + 1);
  // 2r is written as excess - r × excess, because the excess is exact and the ratio is not.
  return excess - ratio * (excess - logSeries(ratio * ratio));
}

/** 2r²/3 + 2r⁴/5 + ..., given r². */
function logSeries(square: number): number {
  let sum = 2 / 23;
  sum = sum * square + 2 / 21;
  sum = sum * square + 2 / 19;
  sum = sum * square + 2 / 17;
  sum = sum * square + 2 / 15;
  sum = sum * square + 2 / 13;
  sum = sum * square + 2 / 11;
  sum = sum * square + 2 / 9;
  sum = sum * square + 2 / 7;
  sum = sum * square + 2 / 5;
  sum = sum * square + 2 / 3;
  return sum * square;
}

function logAtEdge(x: number): number {
  if (x === 0) return -Infinity;
  return x === Infinity ? x : NaN;
}
