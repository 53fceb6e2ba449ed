import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TriangleMesh } from '../../collide/index.ts';
import { Sketch } from '../gltf/harness.ts';
import { trianglesOf } from '../gltf/triangles.ts';
import { bakeLevel, findSpawns, readLevel } from '../index.ts';
import { distance } from './standing.ts';

function meshOf(...boxes) {
  const sketch = new Sketch();
  return new TriangleMesh(
    new Float32Array(boxes.flatMap(([min, size]) => [...trianglesOf(sketch.box(min, size))])),
  );
}

const slab = (x, y, width, depth) => [
  [x, y - 0.5, 0],
  [width, 0.5, depth],
];

describe('found spawns', () => {
  test('are apart, with the teams at opposite ends, facing in', () => {
    const spawns = findSpawns(meshOf(slab(0, 0, 24, 6)));
    const [a, b] = [0, 1].map((team) => spawns.filter((spawn) => spawn.team === team));
    const gaps = (these, those) =>
      these.flatMap((one) => those.filter((it) => it !== one).map((it) => distance(one, it)));
    expect([spawns.length, a.length, b.length]).toEqual([20, 5, 5]);
    expect(Math.min(...gaps(spawns, spawns))).toBeGreaterThan(1.3);
    expect(Math.min(...gaps(a, b))).toBeGreaterThan(14);
    for (const { x, yaw } of [...a, ...b]) expect(Math.sign(-Math.sin(yaw))).toBe(Math.sign(12 - x));
  });

  test('keep to the largest area, which stairs join and a ledge does not', () => {
    const stairs = [1, 2, 3, 4].map((step) => slab(4.7 + 0.3 * step, 0.25 * step, 0.3, 5));
    const spawns = findSpawns(meshOf(slab(0, 0, 5, 5), ...stairs, slab(6.2, 1, 5, 5), slab(11.2, 3, 8, 5)));
    expect(Math.max(...spawns.map(({ x }) => x))).toBeLessThan(11.2);
    expect(spawns.some(({ y }) => y < 0.1) && spawns.some(({ y }) => y > 1)).toBe(true);
  });

  test.each([
    ['under a roof, not on it', [slab(0, 0, 6, 6), slab(-1, 4, 8, 7)], 0],
    ['on a roof with no headroom under it', [slab(0, 0, 6, 6), slab(0, 2, 6, 6)], 2],
    [
      'on a thick block, not in it',
      [
        [
          [0, 0, 0],
          [6, 4, 6],
        ],
      ],
      4,
    ],
  ])('are %s', (_, boxes, y) => {
    expect(new Set(findSpawns(meshOf(...boxes)).map((spawn) => Math.round(spawn.y)))).toEqual(new Set([y]));
  });
});

describe('a baked level', () => {
  const level = {
    mesh: meshOf(slab(0, 0, 4, 4)),
    spawns: [{ x: 1, y: 0, z: 2, yaw: 0.5, team: -1 }],
    ladders: [{ min: [0, 1, 2], max: [3, 4, 5] }],
  };
  const bytes = bakeLevel(level);

  test('reads back, wherever its bytes lie', () => {
    const { mesh, triangles, spawns, ladders } = readLevel(Uint8Array.of(0, ...bytes).subarray(1));
    expect([triangles, spawns, ladders]).toEqual([level.mesh.triangles, level.spawns, level.ladders]);
    expect(mesh.floorBelow(1, 3, 1, 9)).toBe(0);
  });

  test('is refused when it is cut short', () => {
    for (let length = 0; length < bytes.length; length++)
      expect(() => readLevel(bytes.subarray(0, length))).toThrow(/not a baked/);
  });

  test('is refused or sound, whatever bytes change', () => {
    const place = fc.oneof(fc.nat(60), fc.nat(bytes.length - 1));
    const isRefusedOrSound = (changes) => {
      try {
        const { spawns, ladders } = readLevel(Object.assign(bytes.slice(), Object.fromEntries(changes)));
        return [...spawns, ...ladders].flatMap(Object.values).flat().every(Number.isFinite);
      } catch (error) {
        return /not a baked|has a coordinate/.test(error.message);
      }
    };
    const changes = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1 });
    fc.assert(fc.property(changes, isRefusedOrSound), { seed: 1, numRuns: 1000 });
  });
});
