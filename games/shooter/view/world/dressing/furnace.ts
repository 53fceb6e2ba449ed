import type { Bounds } from 'tickwork/maps';
import type { Point } from '../../../sim/levels/solids.ts';
import { CHALK, LOOKS } from '../surfaces/looks.ts';
import { band, frame } from './fittings.ts';
import { girder, Wall } from './fixtures.ts';
import { type Kit, spaced } from './kit.ts';

const Z = -0.5;
const FIRE = 0xff7426;

/** The furnace, and all that its iron runs through. */
export function dressFurnace(kit: Kit): void {
  const hoops = [
    [0, 2.68, 0.45],
    [3.1, 2.67, 0.16],
    [4.25, 2.7, 0.22],
    [6.5, 1.25, 0.25],
    [8, 1.2, 0.14],
    [9.6, 1.3, 0.4],
  ];
  for (const [y, radius, height] of hoops) kit.tube(LOOKS.iron, [0, y, Z], [0, y + height, Z], radius);
  // A ring main feeds air to the nozzles, and the fire shows through their sight holes.
  const around = (step: number, radius: number, y: number): Point => [
    radius * Math.sin((step * Math.PI) / 8),
    y,
    Z + radius * Math.cos((step * Math.PI) / 8),
  ];
  kit.pipe(
    LOOKS.steel,
    spaced(0, 17, 1).map((step) => around(step, 2.95, 3.8)),
    0.3,
  );
  for (const step of [-2, -1, 0, 1, 2, 6, 7, 8, 9, 10]) {
    kit.pipe(LOOKS.steel, [around(step, 2.95, 3.8), around(step, 2.68, 2.8), around(step, 2.68, 1.9)], 0.09);
    kit.tube(LOOKS.iron, around(step, 2.4, 1.7), around(step, 2.72, 1.7), 0.22);
    kit.tube(LOOKS.molten, around(step, 2.4, 1.7), around(step, 2.73, 1.7), 0.11);
  }
  for (const step of [0, 8]) kit.lamp(around(step, 3.4, 1.5), FIRE, 4);
  kit.atBothEnds(() => {
    dressMouth(kit);
    dressChannel(kit);
    dressCrane(kit);
    dressMould(kit, { min: [6, 0, 2.2], max: [8.4, 1.3, 3.4] });
    dressMould(kit, { min: [13, 0, -4.2], max: [14.2, 1.3, -1.8] });
    dressMould(kit, { min: [11.4, 0, 2.6], max: [13.4, 2.8, 4.6] });
  });
}

function dressMouth(kit: Kit): void {
  const mouth = new Wall(kit, 'east', 3);
  frame(kit, LOOKS.iron, { min: [1.8, 0, -1.9], max: [3, 3, 0.9] }, 0.2);
  mouth.panel(LOOKS.molten, [Z - 0.85, Z + 0.85, 0.02, 1.9], 0.02);
  for (const z of [Z - 1.1, Z + 0.85]) mouth.panel(LOOKS.brick, [z, z + 0.25, 0, 1.9], 0.12);
  for (const z of spaced(Z - 0.6, Z + 0.6, 0.3))
    mouth.panel(LOOKS.iron, [z - 0.03, z + 0.03, 0.9, 1.9], 0.07);
  mouth.panel(LOOKS.iron, [Z - 0.85, Z + 0.85, 1.05, 1.12], 0.08);
  mouth.panel(LOOKS.stripes, [Z - 1.15, Z + 1.15, 1.9, 2.15], 0.14);
  mouth.sign('NO 3', CHALK, Z, 2.48, [1.1, 0.34]);
  kit.lamp([3.9, 1.3, Z], FIRE, 22);
}

/** It runs under a grating, flush with the floor. */
function dressChannel(kit: Kit): void {
  const [from, to] = [3, 15];
  kit.box(LOOKS.molten, [from, 0, Z - 0.28], [to, 0.015, Z + 0.28]);
  for (const z of [Z - 0.46, Z + 0.28]) kit.box(LOOKS.iron, [from, 0, z], [to, 0.03, z + 0.18]);
  for (const x of spaced(from, to, 0.4))
    kit.box(LOOKS.iron, [x - 0.03, 0, Z - 0.46], [x + 0.03, 0.035, Z + 0.46]);
  for (const x of spaced(from + 2.5, to - 0.5, 2)) kit.lamp([x, 0.9, Z], FIRE, 2.4);
}

function dressCrane(kit: Kit): void {
  const [x, z] = [11, 3.6];
  for (const side of [-0.7, 0.7])
    girder(kit, LOOKS.hazard, [x + side - 0.18, 7.7, -6.5], [x + side + 0.18, 8.4, 6.5]);
  for (const end of [-6.35, 6.35])
    kit.box(LOOKS.stripes, [x - 1.4, 7.7, end - 0.25], [x + 1.4, 8.1, end + 0.25]);
  kit.box(LOOKS.iron, [x - 0.95, 8.4, z - 0.8], [x + 0.95, 8.9, z + 0.8]);
  kit.tube(LOOKS.steel, [x, 8.1, z - 0.6], [x, 8.1, z + 0.6], 0.36);
  girder(kit, LOOKS.hazard, [x - 0.14, 6.75, z - 1.35], [x + 0.14, 7.1, z + 1.35]);
  for (const side of [-1, 1]) {
    kit.tube(LOOKS.iron, [x, 7.1, z + 0.4 * side], [x, 8, z + 0.4 * side], 0.03);
    kit.beam(LOOKS.iron, [x, 5.3, z + 1.2 * side], [x, 6.8, z + 1.2 * side], 0.16);
    kit.tube(LOOKS.iron, [x, 5.4, z], [x, 5.4, z + 1.33 * side], 0.2);
  }
  for (const [y, radius] of [
    [4.28, 0.9],
    [5.3, 1.05],
    [6.08, 1.16],
  ])
    kit.tube(LOOKS.iron, [x, y, z], [x, y + 0.16, z], radius);
  kit.tube(LOOKS.molten, [x, 6.2, z], [x, 6.26, z], 0.98);
  kit.tube(LOOKS.iron, [x + 0.7, 4.05, z], [x + 0.7, 4.4, z], 0.12, 0.2);
  kit.tube(LOOKS.molten, [x + 0.7, 2.8, z], [x + 0.7, 4.1, z], 0.04, 0.07);
  kit.lamp([x + 1, 3.5, z], FIRE, 7);
  kit.lamp([x, 7, z - 0.5], FIRE, 7);
}

/** Ribbed and clamped, and still cooling. */
function dressMould(kit: Kit, bounds: Bounds): void {
  const { min, max } = bounds;
  frame(kit, LOOKS.iron, bounds, 0.14);
  for (const y of spaced(0, max[1], 0.7).slice(1, -1))
    band(kit, LOOKS.iron, bounds, y - 0.05, y + 0.05, 0.05);
  for (const x of spaced(min[0], max[0], 0.7).slice(1, -1))
    kit.box(LOOKS.mould, [x - 0.04, 0, min[2] - 0.035], [x + 0.04, max[1] + 0.015, max[2] + 0.035]);
  for (const z of spaced(min[2], max[2], 0.7).slice(1, -1))
    kit.box(LOOKS.mould, [min[0] - 0.035, 0, z - 0.04], [max[0] + 0.035, max[1] + 0.015, z + 0.04]);
  kit.box(
    LOOKS.molten,
    [min[0] + 0.22, max[1], min[2] + 0.22],
    [max[0] - 0.22, max[1] + 0.008, max[2] - 0.22],
  );
}
