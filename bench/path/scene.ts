export interface Ground {
  width: number;
  height: number;
  /** Row by row, 1 where blocked. */
  blocked: Uint8Array;
}

export interface Ends {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

export interface Query extends Ends {
  /** The shortest 8-way length, from a source other than Tickwork. Infinity if there is no path. */
  length: number;
  /** The open cells that a building covers for this query alone, in the `edit` case. */
  building?: number[];
}

export interface Scene extends Ground {
  name: string;
  queries: Query[];
}
