// Directions are numbered clockwise from east, so the even ones are straight.
export const EAST = 0;
export const SOUTH = 2;
export const WEST = 4;
export const NORTH = 6;
export const STEP_X = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const STEP_Y = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);

// Whole costs add up to the same sum in any order. Their ratio is within 2e-8 of the root of 2.
export const STRAIGHT_COST = 5741;
export const DIAGONAL_COST = 8119;

/** The direction that many eighths of a turn clockwise. */
export const turn = (direction: number, eighths: number): number => (direction + eighths) & 7;

/** The position of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

// These three are for int32s. Math's own compile to branches, which a search mispredicts half the time.
export const gap = (a: number, b: number): number => (((a - b) ^ ((a - b) >> 31)) - ((a - b) >> 31)) | 0;
export const larger = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0;
export const sign = (value: number): number => (value >> 31) | ((0 - value) >>> 31);

/** The cost of crossing open ground, given the distances along the two axes. */
export const directCost = (across: number, down: number): number =>
  (Math.imul(across + down, DIAGONAL_COST - STRAIGHT_COST) +
    Math.imul(larger(across, down), 2 * STRAIGHT_COST - DIAGONAL_COST)) |
  0;

export const squared = (x: number, y: number): number => x * x + y * y;
