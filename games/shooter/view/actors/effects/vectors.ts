import type { Vector3 } from 'three';

/** three's own `toArray` is given arrays of many kinds, and so allocates for each number that it stores. */
export function writeVector({ x, y, z }: Vector3, data: Float32Array, at: number): void {
  data[at] = x;
  data[at + 1] = y;
  data[at + 2] = z;
}
