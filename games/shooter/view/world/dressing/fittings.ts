import { Box3 } from 'three';
import type { Bounds } from 'tickwork/maps';
import type { Ladder } from '../../../sim/levels/level.ts';
import type { Material, Point, Solid } from '../../../sim/levels/solids.ts';
import { CHALK, LOOKS, type Look, lookOf, painted, SOOT } from '../surfaces/looks.ts';
import { type Kit, spaced } from './kit.ts';

type Fitting = (kit: Kit, bounds: Bounds, look: Look) => void;

const BOX_NUMBERS = 12 * 9;
const PLINTH_METRES = 1.1;

/** What turns a bare solid into the thing that its material stands for. */
const FITTINGS: Partial<Record<Material, Fitting>> = {
  brick(kit, bounds) {
    const { min, max } = bounds;
    if (min[1] === 0)
      band(
        kit,
        { ...LOOKS.concrete, tint: 0x9c9a90 },
        bounds,
        0,
        Math.min(PLINTH_METRES, max[1] - 0.01),
        0.025,
      );
    if (max[1] > 3) band(kit, LOOKS.concrete, bounds, max[1] - 0.3, max[1] + 0.02, 0.07);
  },
  crate(kit, bounds) {
    const { min, max } = bounds;
    frame(kit, LOOKS.batten, bounds, 0.11);
    const [low, high] = [min[1] + 0.08, max[1] - 0.08];
    for (const x of [min[0] + 0.035, max[0] - 0.035])
      kit.beam(LOOKS.batten, [x, low, min[2] + 0.08], [x, high, max[2] - 0.08], 0.1);
    for (const z of [min[2] + 0.035, max[2] - 0.035])
      kit.beam(LOOKS.batten, [min[0] + 0.08, low, z], [max[0] - 0.08, high, z], 0.1);
  },
  container: fitContainer,
  drum(kit, { min, max }, look) {
    const [x, z] = [(min[0] + max[0]) / 2, (min[2] + max[2]) / 2];
    for (const y of spaced(min[1], max[1] - 0.03, 0.3)) kit.tube(look, [x, y, z], [x, y + 0.035, z], 0.335);
    kit.tube(LOOKS.zinc, [x + 0.17, max[1], z], [x + 0.17, max[1] + 0.025, z], 0.04);
  },
  machine(kit, bounds, look) {
    frame(kit, look, bounds, 0.1);
    band(kit, LOOKS.iron, bounds, bounds.min[1], bounds.min[1] + 0.22, 0.035);
  },
  rail(kit, { min, max }) {
    const [floor, z] = [max[1] - 1.05, (min[2] + max[2]) / 2];
    for (const x of spaced(min[0] + 0.03, max[0] - 0.03, 1.3))
      kit.beam(LOOKS.rail, [x, floor, z], [x, min[1], z], 0.045);
    kit.beam(LOOKS.rail, [min[0], floor + 0.55, z], [max[0], floor + 0.55, z], 0.035);
    kit.box(LOOKS.rail, [min[0], floor, z - 0.01], [max[0], floor + 0.1, z + 0.01]);
  },
  tread(kit, { min, max }) {
    // Only a step is this short, and its edges are painted.
    if (max[0] - min[0] > 0.6) return;
    for (const x of [min[0], max[0] - 0.05])
      kit.box(
        LOOKS.hazard,
        [x - 0.006, max[1] - 0.04, min[2] - 0.006],
        [x + 0.056, max[1] + 0.006, max[2] + 0.006],
      );
  },
  steel: (kit, bounds, look) => frame(kit, look, bounds, 0.08),
};

export function fitSolid(kit: Kit, solid: Solid): void {
  const { min, max } = new Box3().setFromArray(solid.triangles);
  const bounds = { min: min.toArray(), max: max.toArray() };
  const isBox = solid.triangles.length === BOX_NUMBERS;
  kit.solid(solid);
  if (isBox || solid.material === 'drum') FITTINGS[solid.material]?.(kit, bounds, lookOf(solid));
}

export function fitLadder(kit: Kit, { min, max, yaw }: Ladder): void {
  const [aheadX, aheadZ] = [-Math.sin(yaw), -Math.cos(yaw)];
  const at = (across: number, y: number, ahead = 0.07): Point => [
    (min[0] + max[0]) / 2 + ahead * aheadX + across * aheadZ,
    y,
    (min[2] + max[2]) / 2 + ahead * aheadZ - across * aheadX,
  ];
  for (const side of [-0.32, 0.32]) {
    const top = max[1] + 0.9;
    kit.tube(LOOKS.rail, at(side, min[1]), at(side, top), 0.03);
    kit.tube(LOOKS.rail, at(side, top), at(side, top, 0.5), 0.03);
    kit.tube(LOOKS.rail, at(side, top, 0.5), at(side, max[1], 0.5), 0.03);
  }
  for (const y of spaced(min[1] + 0.3, max[1], 0.3)) kit.beam(LOOKS.rail, at(-0.32, y), at(0.32, y), 0.035);
}

/** A belt round a box, which stands `proud` of it. */
export function band(
  kit: Kit,
  look: Look,
  { min, max }: Bounds,
  bottom: number,
  top: number,
  proud: number,
): void {
  kit.box(look, [min[0] - proud, bottom, min[2] - proud], [max[0] + proud, top, max[2] + proud]);
}

/** Bars along a box's twelve edges. */
export function frame(kit: Kit, look: Look, { min, max }: Bounds, width: number): void {
  const proud = 0.02;
  const spans = (axis: number, along: number): number[][] =>
    axis === along
      ? [[min[axis] - proud, max[axis] + proud]]
      : [
          [min[axis] - proud, min[axis] + width - proud],
          [max[axis] - width + proud, max[axis] + proud],
        ];
  for (let along = 0; along < 3; along++)
    for (const x of spans(0, along))
      for (const y of spans(1, along))
        for (const z of spans(2, along)) kit.box(look, [x[0], y[0], z[0]], [x[1], y[1], z[1]]);
}

function fitContainer(kit: Kit, bounds: Bounds, { tint }: Look): void {
  const { min, max } = bounds;
  const isAlongX = max[0] - min[0] > max[2] - min[2];
  const at = (along: number, y: number, across: number): Point => [
    (min[0] + max[0]) / 2 + (isAlongX ? along : across),
    min[1] + y,
    (min[2] + max[2]) / 2 + (isAlongX ? across : along),
  ];
  frame(kit, painted(tint), bounds, 0.17);
  for (const end of [-1, 1]) {
    for (const bar of [-0.8, -0.3, 0.3, 0.8]) {
      kit.tube(LOOKS.zinc, at(end * 3.04, 0.1, bar), at(end * 3.04, 2.5, bar), 0.022);
      kit.beam(LOOKS.zinc, at(end * 3.04, 1.05, bar), at(end * 3.04, 1.05, bar + 0.25), 0.04);
    }
    kit.beam(LOOKS.iron, at(end * 2.99, 0.15, 0), at(end * 2.99, 2.45, 0), 0.05);
    const facing = (isAlongX ? (['north', 'south'] as const) : (['west', 'east'] as const))[(end + 1) / 2];
    kit.sign('NORDHAUL', min[1] > 0 ? 0x27435c : CHALK, at(0, 1.6, end * 1.2), facing, [3.8, 0.55]);
    kit.sign('drips', SOOT, at(0, 1.7, end * 1.2), facing, [5.7, 1.5]);
  }
}
