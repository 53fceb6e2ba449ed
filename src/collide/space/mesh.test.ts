import { describe, expect, test } from 'vitest';
import { createRandom } from '../../sim/index.ts';
import { rayToCapsule, TriangleMesh } from '../index.ts';

const random = createRandom(6);
const between = (low, high) => low + random.float() * (high - low);
const point = (size) => [between(-size, size), between(-size, size), between(-size, size)];
const unit = (vector) => vector.map((part) => part / Math.hypot(...vector));
const minus = (a, b) => a.map((part, axis) => part - b[axis]);
const along = (from, direction, distance) => from.map((part, axis) => part + direction[axis] * distance);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const meshOf = (triangles) => new TriangleMesh(new Float32Array(triangles.flat(2)));

const SOUP = Array.from({ length: 150 }, () => {
  const centre = point(5);
  return [0, 1, 2].map(() => along(centre, point(1), 1.5).map(Math.fround));
});
const FLOOR = [-9, 0, -9, 9, 0, -9, 0, 0, 9];

function rayToTriangle(from, direction, corners) {
  const normal = cross(minus(corners[1], corners[0]), minus(corners[2], corners[0]));
  const distance = dot(minus(corners[0], from), normal) / dot(direction, normal);
  const hit = along(from, direction, distance);
  const isInside = corners.every(
    (corner, index) => dot(cross(minus(corners[(index + 1) % 3], corner), minus(hit, corner)), normal) >= 0,
  );
  return distance >= 0 && isInside ? distance : Infinity;
}

describe('rays', () => {
  test('agree with a test of every triangle', () => {
    const mesh = meshOf(SOUP);
    for (let run = 0; run < 300; run++) {
      const from = point(6);
      const direction = unit(run % 4 ? point(1) : [0, -1, 0]);
      const distances = SOUP.map((corners) => rayToTriangle(from, direction, corners));
      const nearest = Math.min(...distances);
      const hit = {};
      expect(mesh.raycast(...from, ...direction, Infinity, hit)).toBeCloseTo(nearest, 9);
      expect(mesh.isClear(...from, ...along(from, direction, 4))).toBe(nearest > 4);
      const hints = Int32Array.from({ length: 12 }, (_, slot) => 3 * slot - 1);
      for (const slot of [...hints.keys(), 0])
        expect(mesh.isStillClear(...from, ...along(from, direction, 4), hints, slot)).toBe(nearest > 4);
      if (nearest === Infinity) continue;
      expect(hit.triangle).toBe(distances.indexOf(nearest));
      expect(dot([hit.normalX, hit.normalY, hit.normalZ], direction)).toBeLessThan(0);
    }
  });

  test('never pass through an edge or a corner of a closed shape', () => {
    const ring = Array.from({ length: 40 }, (_, index) => {
      const angle = (index / 40) * 2 * Math.PI;
      return [Math.cos(angle) * 7, 0.3, Math.sin(angle) * 7].map(Math.fround);
    });
    const faces = ring.flatMap((corner, index) =>
      [5, -5].map((y) => [corner, ring[(index + 1) % 40], [0.25, y, 0.5]]),
    );
    const mesh = meshOf(faces);
    const leaks = faces.flatMap(([a, b, tip]) =>
      [a, tip, along(a, minus(b, a), random.float()), along(a, minus(tip, a), random.float())].flatMap(
        (aim) =>
          Array.from({ length: 10 }, () => point(1)).filter(
            (from) => mesh.raycast(...from, ...unit(minus(aim, from)), 99) === Infinity,
          ),
      ),
    );
    expect(leaks).toEqual([]);
  });

  test('take the lowest index among equals, and skip triangles with no area', () => {
    const line = [-1, 1, 0, 0, 1, 0, 1, 1, 0];
    const mesh = meshOf([line, ...Array(50).fill(FLOOR)]);
    const hit = {};
    expect(mesh.floorBelow(0, 2, 0, 5, hit)).toBe(0);
    expect(hit).toEqual({ normalX: 0, normalY: 1, normalZ: 0, triangle: 1 });
    expect(mesh.floorBelow(0, 2, 0, 1.9)).toBe(-Infinity);
    expect([...mesh.min, ...mesh.max]).toEqual([-9, 0, -9, 9, 0, 9]);
    expect(meshOf([line]).isClear(0, 2, 0, 0, 0, 0)).toBe(true);
  });

  test('meet a capsule at its side, its ends, or at once from inside', () => {
    const capsule = [0, 1, 0, 0, 3, 0, 0.5];
    expect(rayToCapsule(4, 2, 0, -1, 0, 0, ...capsule)).toBeCloseTo(3.5, 12);
    expect(rayToCapsule(0, 9, 0, 0, -1, 0, ...capsule)).toBeCloseTo(5.5, 12);
    expect(rayToCapsule(4, 3.3, 0, -1, 0, 0, ...capsule)).toBeCloseTo(3.6, 12);
    expect(rayToCapsule(0.1, 2, 0, 0, 1, 0, ...capsule)).toBe(0);
    expect(rayToCapsule(4, 3.6, 0, -1, 0, 0, ...capsule)).toBe(Infinity);
    expect(rayToCapsule(4, 2, 0, 1, 0, 0, ...capsule)).toBe(Infinity);
  });
});

describe('capsules', () => {
  test('fit where they only touch', () => {
    const mesh = meshOf([FLOOR]);
    const fits = [0, -0.01, -1, -1.79, -1.8].map((y) => mesh.fitsCapsule(0, y, 0, 0.35, 1.8));
    expect(fits).toEqual([true, false, false, false, true]);
  });

  test('sweep up to what they meet, and hold no triangle when they fit', () => {
    const mesh = meshOf(SOUP);
    let stopped = 0;
    for (let run = 0; run < 300; run++) {
      const from = point(5);
      if (!mesh.fitsCapsule(...from, 0.3, 1.5)) continue;
      const direction = unit(point(1));
      const distance = mesh.sweepCapsule(...from, 0.3, 1.5, ...direction, 5);
      if (distance === Infinity) continue;
      stopped++;
      const end = along(from, direction, distance);
      expect(mesh.fitsCapsule(...end, 0.3, 1.5)).toBe(true);
      expect(mesh.fitsCapsule(...along(end, [0, -1, 0], 0.01), 0.31, 1.52)).toBe(false);
      const onAxis = () => along(end, [0, 1, 0], between(0.3, 1.2));
      const reaches = Array.from({ length: 40 }, () => mesh.raycast(...onAxis(), ...unit(point(1)), 1));
      expect(Math.min(...reaches)).toBeGreaterThan(0.299);
    }
    expect(stopped).toBeGreaterThan(50);
  });
});

describe('baking', () => {
  const mesh = meshOf(SOUP);
  const bytes = mesh.bake();

  test('gives the same mesh back, from any offset in a file', () => {
    const copy = TriangleMesh.fromBaked(Uint8Array.of(0, ...bytes).subarray(1));
    expect(copy.tree).toEqual(mesh.tree);
    expect(TriangleMesh.fromBaked(meshOf([]).bake()).raycast(0, 0, 0, 1, 0, 0, 9)).toBe(Infinity);
  });

  test.each([
    ['something else', bytes.with(0, 1)],
    ['version 9', bytes.with(4, 9)],
    ['too short', bytes.subarray(0, 99)],
    ['tree is damaged', bytes.with(-1, 0)],
    ['tree is damaged', bytes.with(16 + SOUP.length * 36 + 1, 7)],
  ])('refuses bytes and says "%s"', (reason, damaged) => {
    expect(() => TriangleMesh.fromBaked(damaged)).toThrow(reason);
  });
});

test('bad input is named', () => {
  expect(() => meshOf([1, 2, 3])).toThrow('nine numbers a triangle, but got 3');
  expect(() => meshOf([FLOOR, FLOOR.with(4, Number.NaN)])).toThrow('Triangle 1 has a coordinate of NaN');
  expect(() => meshOf([FLOOR]).isClear(0, Number.NaN, 0, 1, 1, 1)).toThrow('finite start');
  expect(() => meshOf([FLOOR]).fitsCapsule(0, 0, 0, 1, 1)).toThrow('at least twice');
});
