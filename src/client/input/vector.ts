/** A direction and strength. y grows downwards. */
export interface Vector {
  x: number;
  y: number;
}

export function lengthOf({ x, y }: Vector): number {
  return Math.hypot(x, y);
}

/** Zero within the dead zone, then growing smoothly to a length of 1 at most. */
export function toUnitCircle(vector: Vector, deadZone = 0): Vector {
  const length = lengthOf(vector);
  if (length <= deadZone) return { x: 0, y: 0 };
  const strength = Math.min(1, (length - deadZone) / (1 - deadZone));
  return { x: (vector.x / length) * strength, y: (vector.y / length) * strength };
}

export function strongest(vectors: Vector[]): Vector {
  return vectors.reduce((best, it) => (lengthOf(it) > lengthOf(best) ? it : best), { x: 0, y: 0 });
}
