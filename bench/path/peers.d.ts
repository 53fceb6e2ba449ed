// As much of these untyped packages as the benchmark uses.
declare module 'ndarray' {
  export default function ndarray(data: Uint8Array, shape: number[], strides: number[]): object;
}

declare module 'l1-path-finder' {
  export interface Planner {
    search(x0: number, y0: number, x1: number, y1: number, path: number[]): number;
  }
  export default function createPlanner(cells: object): Planner;
}

declare module 'pathfinding' {
  export interface Node {
    walkable: boolean;
    opened: boolean;
    closed: boolean;
    parent: Node | null;
    h: number;
  }
  interface Grid {
    nodes: Node[][];
    getNodeAt(x: number, y: number): Node;
  }
  const PathFinding: {
    Grid: new (width: number, height: number, rows: Uint8Array[]) => Grid;
    JumpPointFinder(options: object): {
      findPath(x0: number, y0: number, x1: number, y1: number, grid: Grid): number[][];
    };
    DiagonalMovement: { OnlyWhenNoObstacles: number };
    Heuristic: { octile: unknown };
  };
  export default PathFinding;
}
