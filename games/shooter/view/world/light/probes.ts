import { type Color, Vector3, type Vector3Like } from 'three';
import type { Grid } from './grid.ts';

/** For each of red, green and blue: how irradiance leans along x, y and z, and its mean. */
export const PROBE_FLOATS = 12;

/** The light that arrives at the middle of each cell of a grid, as spherical harmonics of the first order. */
export class Probes {
  readonly grid: Grid;
  readonly values: Float32Array;
  /** 1 for a probe that is inside something solid. */
  readonly isBuried: Uint8Array;

  constructor(grid: Grid) {
    this.grid = grid;
    this.values = new Float32Array(grid.count * PROBE_FLOATS);
    this.isBuried = new Uint8Array(grid.count);
  }

  /** Adds light from one direction, which gives a surface that faces it `colour` times `scale`. */
  add(cell: number, from: Vector3Like, colour: Color, scale: number): void {
    const at = cell * PROBE_FLOATS;
    this.#addChannel(at, from, colour.r * scale);
    this.#addChannel(at + 4, from, colour.g * scale);
    this.#addChannel(at + 8, from, colour.b * scale);
  }

  irradiance(point: Vector3Like, normal: Vector3Like, out: Color): Color {
    const at = this.grid.cellAt(point) * PROBE_FLOATS;
    return out.setRGB(
      this.#channel(at, normal),
      this.#channel(at + 4, normal),
      this.#channel(at + 8, normal),
    );
  }

  /** Averages each probe with the neighbours that it can see, along one axis. Light never crosses a wall. */
  smooth(axis: number, isClear: (from: Vector3, to: Vector3) => boolean): void {
    const { grid, values, isBuried } = this;
    const before = values.slice();
    const [here, there] = [new Vector3(), new Vector3()];
    for (let cell = 0; cell < grid.count; cell++) {
      const next = grid.after(cell, axis);
      if (next < 0 || isBuried[cell] || isBuried[next]) continue;
      if (!isClear(grid.centreOf(cell, here), grid.centreOf(next, there))) continue;
      for (let part = 0; part < PROBE_FLOATS; part++) {
        const flow = (before[next * PROBE_FLOATS + part] - before[cell * PROBE_FLOATS + part]) / 4;
        values[cell * PROBE_FLOATS + part] += flow;
        values[next * PROBE_FLOATS + part] -= flow;
      }
    }
  }

  /** A buried probe still counts in what is blended near it. It takes after its darkest neighbour, so as not to glow. */
  fillBuried(): void {
    const { grid, values } = this;
    const isEmpty = this.isBuried.slice();
    for (let layer = 0; layer < 3; layer++) {
      const wasEmpty = isEmpty.slice();
      const offer = (from: number, to: number): void => {
        if (wasEmpty[from] || !wasEmpty[to]) return;
        if (!isEmpty[to] && this.#brightness(to) < this.#brightness(from)) return;
        values.copyWithin(to * PROBE_FLOATS, from * PROBE_FLOATS, (from + 1) * PROBE_FLOATS);
        isEmpty[to] = 0;
      };
      for (let cell = 0; cell < grid.count; cell++)
        for (let axis = 0; axis < 3; axis++) {
          const next = grid.after(cell, axis);
          if (next < 0) continue;
          offer(cell, next);
          offer(next, cell);
        }
    }
  }

  #brightness(cell: number): number {
    const at = cell * PROBE_FLOATS;
    return this.values[at + 3] + this.values[at + 7] + this.values[at + 11];
  }

  #addChannel(at: number, { x, y, z }: Vector3Like, irradiance: number): void {
    const { values } = this;
    values[at] += (x * irradiance) / 2;
    values[at + 1] += (y * irradiance) / 2;
    values[at + 2] += (z * irradiance) / 2;
    values[at + 3] += irradiance / 4;
  }

  #channel(at: number, { x, y, z }: Vector3Like): number {
    const { values } = this;
    return Math.max(0, values[at] * x + values[at + 1] * y + values[at + 2] * z + values[at + 3]);
  }
}
