// Exact operations on the parts of a 64-bit float.

const EXPONENT_BIAS = 1023;
/** Where the exponent starts in a float's upper 32 bits. */
const EXPONENT_SHIFT = 20;
/** Added to the upper 32 bits, this carries into the exponent from a mantissa of √2. */
const CARRY_FROM_SQRT2 = 0x95f62;
const MIN_NORMAL = 2.2250738585072014e-308;
/** 2^27 + 1, which cuts a float into halves whose products are exact (Veltkamp). */
const SPLITTER = 134217729;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** The power of two that a positive, finite value is within a factor √2 of. */
export function nearestExponent(value: number): number {
  if (value < MIN_NORMAL) return nearestExponent(timesPowerOfTwo(value, 64)) - 64;
  bits.setFloat64(0, value);
  return ((bits.getUint32(0) + CARRY_FROM_SQRT2) >>> EXPONENT_SHIFT) - EXPONENT_BIAS;
}

/** value × 2^exponent, for whole exponents up to ±2044. */
export function timesPowerOfTwo(value: number, exponent: number): number {
  if (Math.abs(exponent) < EXPONENT_BIAS) return value * powerOfTwo(exponent);
  const half = exponent >> 1;
  return value * powerOfTwo(half) * powerOfTwo(exponent - half);
}

function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + EXPONENT_BIAS) << EXPONENT_SHIFT);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** What rounding takes from `a * b` (Dekker). */
export function productError(a: number, b: number): number {
  const aHigh = highHalf(a);
  const bHigh = highHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

function highHalf(value: number): number {
  const spread = value * SPLITTER;
  return spread - (spread - value);
}

/** What rounding takes from `larger + smaller`, where `larger` is zero or has no lower an exponent. */
export function sumError(larger: number, smaller: number): number {
  return larger - (larger + smaller) + smaller;
}
