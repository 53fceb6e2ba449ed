import { Triangle, Vector3 } from 'three';
import type { TriangleMesh } from 'tickwork/collide';
import { Grid } from './grid.ts';

const CELL_METRES = 0.25;
const CELLS_A_SLICE = 200_000;

/** How much surface there is near each cell, from 0 to 255. Read just off a surface, it tells a corner from a flat. */
export interface Occlusion {
  readonly grid: Grid;
  readonly crowding: Uint8Array;
}

/** Marks the cells that surfaces pass through, and blurs them. It yields every few milliseconds. */
export function* bakeOcclusion(mesh: TriangleMesh): Generator<undefined, Occlusion> {
  // Half a cell off the whole metres, so that most walls pass through the middles of cells.
  const grid = new Grid(mesh, CELL_METRES);
  grid.corner.addScalar(CELL_METRES / 2);
  let crowding = new Uint8Array(grid.count);
  const triangle = new Triangle();
  for (let at = 0; at < mesh.triangles.length; at += 9) {
    triangle.a.fromArray(mesh.triangles, at);
    triangle.b.fromArray(mesh.triangles, at + 3);
    triangle.c.fromArray(mesh.triangles, at + 6);
    mark(triangle, grid, crowding);
    if (at % (9 * 64) === 0) yield;
  }
  for (const stride of [...grid.strides, ...grid.strides]) {
    const blurred = new Uint8Array(grid.count);
    for (let from = stride; from < grid.count - stride; from += CELLS_A_SLICE) {
      blur(crowding, blurred, stride, from, Math.min(from + CELLS_A_SLICE, grid.count - stride));
      yield;
    }
    crowding = blurred;
  }
  return { grid, crowding };
}

const [left, right, point] = [new Vector3(), new Vector3(), new Vector3()];

function mark({ a, b, c }: Triangle, grid: Grid, cells: Uint8Array): void {
  const stepsOver = (metres: number): number => Math.ceil((1.5 * metres) / CELL_METRES) + 1;
  const rows = stepsOver(Math.max(a.distanceTo(b), a.distanceTo(c)));
  for (let row = 0; row <= rows; row++) {
    const columns = stepsOver(
      left.lerpVectors(a, b, row / rows).distanceTo(right.lerpVectors(a, c, row / rows)),
    );
    for (let column = 0; column <= columns; column++)
      cells[grid.cellAt(point.lerpVectors(left, right, column / columns))] = 255;
  }
}

function blur(cells: Uint8Array, out: Uint8Array, stride: number, from: number, to: number): void {
  for (let at = from; at < to; at++)
    out[at] = (cells[at - stride] + 2 * cells[at] + cells[at + stride] + 2) >> 2;
}
