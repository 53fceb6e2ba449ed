import { Color, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { buildLevel } from '../../../sim/levels/level.ts';
import { box } from '../../../sim/levels/solids.ts';
import { bakeOpenAir, bakeProbes } from './bake.ts';
import { bakeOcclusion } from './occlusion.ts';

const UP = new Vector3(0, 1, 0);

/** A closed room from x = 1 to 5, and open ground from 6 to 14. */
const { mesh } = buildLevel({
  solids: [
    box('concrete', [0, -1, 0], [14, 0, 6]),
    box('concrete', [0, 3, 0], [6, 4, 6]),
    ...[0, 5].flatMap((at) => [
      box('brick', [at, 0, 0], [at + 1, 3, 6]),
      box('brick', [1, 0, at], [5, 3, at + 1]),
    ]),
  ],
  spawns: [],
  ladders: [],
  lanes: [],
});

function bake(albedo, lamps = []) {
  const albedos = Array(mesh.triangles.length / 9).fill(albedo);
  return [...bakeProbes({ mesh, albedos, lamps })].findLast(Boolean);
}
const lightAt = (probes, x, facing = UP) => probes.irradiance(new Vector3(x, 0.5, 2.5), facing, new Color());
const lamp = { position: new Vector3(3, 2.5, 3), colour: new Color(1, 1, 1), candela: 10 };
const [BLACK, RED] = [new Color(0, 0, 0), new Color(0.8, 0, 0)];

describe('baked light', () => {
  it('lights open ground about as the open air does, and does not pass through a wall either way', () => {
    const [dark, lit] = [bake(BLACK), bake(BLACK, [lamp])];
    expect(lightAt(dark, 11.5).b / lightAt(bakeOpenAir(), 0).b).toBeCloseTo(1, 0.7);
    expect(lightAt(dark, 4.5).b).toBe(0);
    expect(lightAt(lit, 4.5).b).toBeGreaterThan(0.5);
    expect(lightAt(lit, 6.5)).toEqual(lightAt(dark, 6.5));
  });

  it('takes the colour of what it bounces from, and is the same each time', () => {
    const probes = bake(RED, [lamp]);
    const fromFloor = lightAt(probes, 2.5, new Vector3(0, -1, 0));
    expect(fromFloor.r).toBeGreaterThan(2 * fromFloor.g + 0.1);
    expect(bake(RED, [lamp]).values).toEqual(probes.values);
  });

  it('finds the foot of a wall crowded, and an open floor not', () => {
    const slices = bakeOcclusion(mesh);
    let slice = slices.next();
    while (!slice.done) slice = slices.next();
    const { grid, crowding } = slice.value;
    const above = (x) => crowding[grid.cellAt({ x, y: 0.55, z: 3 })];
    expect(above(6.1)).toBeGreaterThan(4 * above(10));
  });
});
