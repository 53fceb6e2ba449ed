import { Vector3 } from 'three';
import type { Opening, Point } from '../../../sim/levels/solids.ts';
import { CHALK, LOOKS, type Look, painted, SOOT } from '../surfaces/looks.ts';
import { type Facing, type Kit, type Size, spaced } from './kit.ts';

const OUTWARDS = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] } as const;

/** One face of a wall, and the things that hang on it. A place on it is its x or its z, and a height. */
export class Wall {
  readonly #kit: Kit;
  readonly #facing: Facing;
  readonly #plane: number;

  /** `plane` is its z if it faces north or south, and otherwise its x. */
  constructor(kit: Kit, facing: Facing, plane: number) {
    this.#kit = kit;
    this.#facing = facing;
    this.#plane = plane;
  }

  at(along: number, y: number, out = 0): Point {
    const [x, z] = OUTWARDS[this.#facing];
    return x === 0 ? [along, y, this.#plane + out * z] : [this.#plane + out * x, y, along];
  }

  /** A slab that stands `depth` out from it. */
  panel(look: Look, [from, to, bottom, top]: Opening, depth: number): void {
    const [a, b] = [new Vector3(...this.at(from, bottom)), new Vector3(...this.at(to, top, depth))];
    this.#kit.box(look, a.clone().min(b).toArray(), a.max(b).toArray());
  }

  sign(stencil: string, tint: number, along: number, y: number, size: Size, out = 0): void {
    this.#kit.sign(stencil, tint, this.at(along, y, out), this.#facing, size);
  }

  /** Lettering on an enamel plate. */
  plate(text: string, tint: number, along: number, y: number, height = 0.3): void {
    const width = 0.72 * height * text.length;
    const [halfWidth, halfHeight] = [width / 2 + height / 2, height * 0.85];
    this.panel(painted(tint), [along - halfWidth, along + halfWidth, y - halfHeight, y + halfHeight], 0.05);
    this.sign(text, CHALK, along, y, [width, height], 0.05);
  }

  /** Steel jambs and a lintel, with the drum of a rolled-up shutter. */
  doorway([from, to, sill, lintel]: Opening): void {
    for (const edge of [from - 0.2, to - 0.03]) {
      this.panel(LOOKS.stripes, [edge, edge + 0.23, sill, sill + 1.4], 0.07);
      this.panel(LOOKS.steel, [edge, edge + 0.23, sill + 1.4, lintel - 0.03], 0.07);
    }
    this.panel(LOOKS.steel, [from - 0.3, to + 0.3, lintel - 0.03, lintel + 0.36], 0.22);
  }

  /** A shutter that is down for good. */
  shutter(tint: number, opening: Opening): void {
    const [from, to, sill, lintel] = opening;
    this.panel(LOOKS.iron, opening, 0.035);
    for (const y of spaced(sill, lintel, 0.2).slice(1))
      this.panel(painted(tint), [from, to, y - 0.17, y], 0.055);
    this.doorway(opening);
  }

  /** Small panes in an iron frame, over a sill that the rain has run from. */
  window(glass: Look, opening: Opening): void {
    const [from, to, sill, lintel] = opening;
    this.panel(glass, opening, 0.02);
    for (const along of spaced(from, to, 0.62))
      this.panel(LOOKS.iron, [along - 0.03, along + 0.03, sill, lintel], 0.06);
    for (const y of spaced(sill, lintel, 0.7)) this.panel(LOOKS.iron, [from, to, y - 0.03, y + 0.03], 0.05);
    this.panel(LOOKS.concrete, [from - 0.15, to + 0.15, sill - 0.16, sill - 0.03], 0.13);
    this.panel(LOOKS.concrete, [from - 0.15, to + 0.15, lintel + 0.03, lintel + 0.25], 0.04);
    this.sign('drips', SOOT, (from + to) / 2, sill - 0.75, [to - from + 0.3, 1.2]);
  }

  louvre(opening: Opening, out = 0): void {
    const [from, to, bottom, top] = opening;
    this.panel(LOOKS.iron, opening, out + 0.02);
    for (const y of spaced(bottom, top, 0.12))
      this.panel(LOOKS.zinc, [from, to, y - 0.025, y + 0.025], out + 0.05);
  }

  /** A fuse box, with its conduit running up to `top`. */
  fuseBox(along: number, y: number, top: number): void {
    this.panel(LOOKS.zinc, [along - 0.3, along + 0.3, y - 0.4, y + 0.4], 0.14);
    this.sign('warning', 0xd9a21b, along, y + 0.08, [0.3, 0.27], 0.14);
    for (const side of [-0.12, 0.12])
      this.#kit.tube(LOOKS.zinc, this.at(along + side, y, 0.05), this.at(along + side, top, 0.05), 0.025);
  }

  /** A caged lamp. */
  bulkhead(along: number, y: number, candela: number): void {
    this.panel(LOOKS.iron, [along - 0.24, along + 0.24, y - 0.13, y + 0.13], 0.08);
    this.panel(LOOKS.warmLamp, [along - 0.17, along + 0.17, y - 0.07, y + 0.07], 0.14);
    this.#kit.lamp(this.at(along, y, 0.7), LOOKS.warmLamp.tint, candela);
  }
}

/** A fluorescent tube along x, on a ceiling. */
export function stripLight(kit: Kit, [x, y, z]: Point, colour: number, candela: number): void {
  kit.box(LOOKS.zinc, [x - 0.75, y - 0.08, z - 0.12], [x + 0.75, y, z + 0.12]);
  kit.box(LOOKS.coolLamp, [x - 0.68, y - 0.12, z - 0.05], [x + 0.68, y - 0.08, z + 0.05]);
  kit.lamp([x, y - 0.7, z], colour, candela);
}

/** An I-beam that runs along x or z, by its box. */
export function girder(kit: Kit, look: Look, min: Point, max: Point): void {
  const [insetX, insetZ] =
    max[0] - min[0] > max[2] - min[2] ? [0, 0.4 * (max[2] - min[2])] : [0.4 * (max[0] - min[0]), 0];
  kit.box(look, min, [max[0], min[1] + 0.05, max[2]]);
  kit.box(look, [min[0], max[1] - 0.05, min[2]], max);
  kit.box(
    look,
    [min[0] + insetX, min[1] + 0.05, min[2] + insetZ],
    [max[0] - insetX, max[1] - 0.05, max[2] - insetZ],
  );
}

/** Two chords `depth` apart, braced in a zigzag. The points are the ends of the lower one. */
export function truss(kit: Kit, look: Look, from: Point, to: Point, depth: number, width: number): void {
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const bays = 2 * Math.round(start.distanceTo(end) / depth / 2);
  const node = (bay: number, rise: number): Point => {
    const { x, y, z } = new Vector3().lerpVectors(start, end, bay / bays);
    return [x, y + rise * depth, z];
  };
  for (const rise of [0, 1]) kit.beam(look, node(0, rise), node(bays, rise), width);
  for (let bay = 0; bay < bays; bay++)
    kit.beam(look, node(bay, bay % 2), node(bay + 1, 1 - (bay % 2)), 0.55 * width);
}

/** Low enough to walk through unnoticed. */
export function pallet(kit: Kit, [x, y, z]: Point): void {
  for (const side of [-0.5, 0, 0.5])
    kit.box(LOOKS.batten, [x - 0.6, y, z + side - 0.05], [x + 0.6, y + 0.09, z + side + 0.05]);
  for (const along of spaced(x - 0.53, x + 0.53, 0.22))
    kit.box(LOOKS.crate, [along - 0.07, y + 0.09, z - 0.55], [along + 0.07, y + 0.115, z + 0.55]);
}
