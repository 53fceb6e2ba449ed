import { createRandom } from 'tickwork/sim';

const SIDE = 256;
const MASK = SIDE - 1;

/** Smooth noise from about 0 to 1, which repeats whenever u or v grows by 1. */
export type Noise = (u: number, v: number) => number;

/** Its largest features are `1 / cells` across, and each octave adds some half as large. */
function createNoise(cells: number, octaves: number): Noise {
  let field: Float32Array | undefined;
  return (u, v) => {
    field ??= fillField(cells, octaves);
    return blend(field, SIDE, u * SIDE, v * SIDE);
  };
}

export const clouds = createNoise(4, 6);
export const blotches = createNoise(16, 4);
export const grain = createNoise(128, 2);

/** From 0 to 1, and unrelated for each whole number: the shade of one brick, or one plank. */
export function lotOf(index: number): number {
  const mixed = Math.imul(index + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) / 0x10000;
}

function fillField(cells: number, octaves: number): Float32Array {
  const random = createRandom(cells);
  const field = new Float32Array(SIDE * SIDE).fill(0.5);
  for (let octave = 0; octave < octaves; octave++) {
    const side = cells << octave;
    const lattice = new Float32Array(side * side).map(() => random.range(-0.36, 0.36) * 0.62 ** octave);
    for (let at = 0; at < field.length; at++)
      field[at] += blend(lattice, side, eased(((at & MASK) * side) / SIDE), eased(((at >> 8) * side) / SIDE));
  }
  return field;
}

function eased(value: number): number {
  const share = value % 1;
  return value - share + share * share * (3 - 2 * share);
}

/** `side` is a power of two. */
function blend(values: Float32Array, side: number, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const left = column & (side - 1);
  const right = (column + 1) & (side - 1);
  const near = (row & (side - 1)) * side;
  const far = ((row + 1) & (side - 1)) * side;
  const below = values[near + left] + (values[near + right] - values[near + left]) * (x - column);
  const above = values[far + left] + (values[far + right] - values[far + left]) * (x - column);
  return below + (above - below) * (y - row);
}
