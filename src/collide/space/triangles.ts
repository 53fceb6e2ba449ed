// A list of triangles is nine numbers for each: x, y and z of its three corners.

/** A triangle this much longer than it is wide has no direction to speak of. */
const MAX_SLENDERNESS = 1e9;

export function checkTriangles(triangles: Float32Array): void {
  if (!(triangles instanceof Float32Array)) {
    throw new TypeError('A TriangleMesh takes a Float32Array. Wrap the numbers in new Float32Array(...).');
  }
  if (triangles.length % 9 !== 0) {
    throw new RangeError(
      `A TriangleMesh takes nine numbers a triangle, but got ${triangles.length}. Expand an indexed mesh first.`,
    );
  }
  for (let at = 0; at < triangles.length; at++) {
    if (Number.isFinite(triangles[at])) continue;
    throw new RangeError(
      `Triangle ${Math.floor(at / 9)} has a coordinate of ${triangles[at]}. Remove it, or mend the model.`,
    );
  }
}

/** Writes a triangle's unit normal to `out` from `to` on. Returns false if it has no area, and so no normal. */
export function writeNormal(
  triangles: Float32Array,
  triangle: number,
  out: Float64Array,
  to: number,
): boolean {
  const at = triangle * 9;
  const ux = triangles[at + 3] - triangles[at];
  const uy = triangles[at + 4] - triangles[at + 1];
  const uz = triangles[at + 5] - triangles[at + 2];
  const vx = triangles[at + 6] - triangles[at];
  const vy = triangles[at + 7] - triangles[at + 1];
  const vz = triangles[at + 8] - triangles[at + 2];
  const x = uy * vz - uz * vy;
  const y = uz * vx - ux * vz;
  const z = ux * vy - uy * vx;
  const length = Math.sqrt(x * x + y * y + z * z);
  out[to] = x / length;
  out[to + 1] = y / length;
  out[to + 2] = z / length;
  return length * MAX_SLENDERNESS > ux * ux + uy * uy + uz * uz + vx * vx + vy * vy + vz * vz;
}

/** The indices of the triangles that have an area, in rising order. */
export function solidTriangles(triangles: Float32Array): Uint32Array {
  const solid = new Uint32Array(triangles.length / 9);
  const normal = new Float64Array(3);
  let count = 0;
  for (let triangle = 0; triangle < solid.length; triangle++) {
    if (writeNormal(triangles, triangle, normal, 0)) solid[count++] = triangle;
  }
  return solid.subarray(0, count);
}

/** Writes a triangle's box to `out` from `to` on: the least x, y and z, then the greatest. */
export function writeBox(triangles: Float32Array, triangle: number, out: Float32Array, to: number): void {
  for (let axis = 0; axis < 3; axis++) {
    const at = triangle * 9 + axis;
    out[to + axis] = Math.min(triangles[at], triangles[at + 3], triangles[at + 6]);
    out[to + axis + 3] = Math.max(triangles[at], triangles[at + 3], triangles[at + 6]);
  }
}

export function emptyBox(boxes: Float32Array, at: number): void {
  for (let axis = 0; axis < 3; axis++) {
    boxes[at + axis] = Infinity;
    boxes[at + axis + 3] = -Infinity;
  }
}

/** Grows the box at `at` to hold the one at `from`. */
export function growBox(boxes: Float32Array, at: number, others: Float32Array, from: number): void {
  if (others[from] < boxes[at]) boxes[at] = others[from];
  if (others[from + 1] < boxes[at + 1]) boxes[at + 1] = others[from + 1];
  if (others[from + 2] < boxes[at + 2]) boxes[at + 2] = others[from + 2];
  if (others[from + 3] > boxes[at + 3]) boxes[at + 3] = others[from + 3];
  if (others[from + 4] > boxes[at + 4]) boxes[at + 4] = others[from + 4];
  if (others[from + 5] > boxes[at + 5]) boxes[at + 5] = others[from + 5];
}

export function boxesMeet(boxes: Float32Array, at: number, box: Float64Array): boolean {
  return (
    boxes[at] <= box[3] &&
    boxes[at + 3] >= box[0] &&
    boxes[at + 2] <= box[5] &&
    boxes[at + 5] >= box[2] &&
    boxes[at + 1] <= box[4] &&
    boxes[at + 4] >= box[1]
  );
}
