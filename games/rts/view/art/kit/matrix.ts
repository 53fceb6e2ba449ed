export type Point = readonly [x: number, y: number, z: number];
/** Three rows of four, as in a model's `poses`. */
export type Matrix = readonly number[];

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0];
const RADIANS_PER_DEGREE = Math.PI / 180;

export const translation = (x: number, y: number, z: number): Matrix => [1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z];
export const scaling = (x: number, y: number, z: number): Matrix => [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0];

/** Rolls about x, then pitches about z, then yaws about y. In degrees. */
export function rotation(roll: number, pitch: number, yaw: number): Matrix {
  const [cr, sr] = [Math.cos(roll * RADIANS_PER_DEGREE), Math.sin(roll * RADIANS_PER_DEGREE)];
  const [cp, sp] = [Math.cos(pitch * RADIANS_PER_DEGREE), Math.sin(pitch * RADIANS_PER_DEGREE)];
  const [cy, sy] = [Math.cos(yaw * RADIANS_PER_DEGREE), Math.sin(yaw * RADIANS_PER_DEGREE)];
  // biome-ignore format: a row on each line
  return [
    cy * cp, sy * sr - cy * sp * cr, cy * sp * sr + sy * cr, 0,
    sp, cp * cr, -cp * sr, 0,
    -sy * cp, sy * sp * cr + cy * sr, cy * cr - sy * sp * sr, 0,
  ];
}

/** What `inner` does, and then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const product = [...IDENTITY];
  for (let row = 0; row < 12; row += 4) {
    for (let column = 0; column < 4; column++) {
      product[row + column] =
        outer[row] * inner[column] + outer[row + 1] * inner[4 + column] + outer[row + 2] * inner[8 + column];
    }
    product[row + 3] += outer[row + 3];
  }
  return product;
}

export const transform = (m: Matrix, point: Point): Point => [
  m[0] * point[0] + m[1] * point[1] + m[2] * point[2] + m[3],
  m[4] * point[0] + m[5] * point[1] + m[6] * point[2] + m[7],
  m[8] * point[0] + m[9] * point[1] + m[10] * point[2] + m[11],
];

/** Below zero for a mirror image. */
export const determinant = (m: Matrix): number =>
  m[0] * (m[5] * m[10] - m[6] * m[9]) -
  m[1] * (m[4] * m[10] - m[6] * m[8]) +
  m[2] * (m[4] * m[9] - m[5] * m[8]);

export function invert(m: Matrix): Matrix {
  const size = determinant(m);
  const cell = (row: number, column: number): number => m[(row % 3) * 4 + (column % 3)];
  const linear = IDENTITY.map((_, index) => {
    const [row, column] = [index & 3, index >> 2];
    if (row === 3) return 0;
    const minor = cell(row + 1, column + 1) * cell(row + 2, column + 2);
    return (minor - cell(row + 1, column + 2) * cell(row + 2, column + 1)) / size;
  });
  return multiply(linear, translation(-m[3], -m[7], -m[11]));
}

export interface Bounds {
  readonly centre: Point;
  readonly halfSize: Point;
}

export function boundsOf(points: readonly Point[]): Bounds {
  const low = [...points[0]];
  const high = [...low];
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  return {
    centre: [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2],
    halfSize: [(high[0] - low[0]) / 2, (high[1] - low[1]) / 2, (high[2] - low[2]) / 2],
  };
}
