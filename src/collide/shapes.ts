/** An upright rectangle. `x` and `y` are its top-left corner; y grows downwards. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Two float columns, indexed by entity: usually a component with `x` and `y` fields. */
export interface Positions {
  readonly x: { [entity: number]: number };
  readonly y: { [entity: number]: number };
}

export interface Point {
  x: number;
  y: number;
}

/** A direction of length 1 that points out of a surface. */
export interface Normal {
  normalX: number;
  normalY: number;
}

/** One or two steps between float32 values of this size: more than storing a position can move it. */
export function float32Step(magnitude: number): number {
  return magnitude / 0x800000;
}
