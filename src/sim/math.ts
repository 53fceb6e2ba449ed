// Maths that gives the same bits in every JavaScript engine. The language lets each engine approximate
// `Math.sin`, `Math.pow` and their like in its own way, so these are built only from operations that it
// specifies to the last bit: arithmetic, `Math.sqrt`, `Math.floor` and bit access.
//
// Every series is a plain Taylor series, cut where the next term is too small to matter. Any change to a
// result, even in its last bit, changes what recorded matches replay to.

export { acos, asin, atan, atan2 } from './math/arcs.ts';
export { exp, log, log2, pow } from './math/powers.ts';
export { cos, PI, sin, TAU, tan, wrapAngle } from './math/trigonometry.ts';

/** Squares that sum to a value between these have neither overflowed nor lost digits. */
const MIN_SAFE_SQUARE = 1e-280;
const MAX_SAFE_SQUARE = 1e280;

/** The length of a vector of two or three parts. */
export function hypot(x: number, y: number, z = 0): number {
  const square = x * x + y * y + z * z;
  if (square > MIN_SAFE_SQUARE && square < MAX_SAFE_SQUARE) return Math.sqrt(square);
  return scaledHypot(Math.abs(x), Math.abs(y), Math.abs(z));
}

function scaledHypot(x: number, y: number, z: number): number {
  if (x === Infinity || y === Infinity || z === Infinity) return Infinity;
  const largest = Math.max(x, y, z);
  return largest > 0 ? largest * hypot(x / largest, y / largest, z / largest) : largest;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** Gives exactly `from` at 0 and exactly `to` at 1, and goes on in a line beyond them. */
export function lerp(from: number, to: number, fraction: number): number {
  return fraction === 1 ? to : from + (to - from) * fraction;
}
