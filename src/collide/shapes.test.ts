import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  boxContact,
  boxesOverlap,
  circleBoxContact,
  circleContact,
  circleOverlapsBox,
  circlesOverlap,
  pointInBox,
  pointInCircle,
  rayToBox,
  rayToCircle,
  segmentHitsBox,
  segmentHitsCircle,
  separateCircles,
} from './index.ts';

const RUNS = { seed: 2, numRuns: 1000 };
const HAIR = 1e-6;
const SQUARE = { x: 0, y: 0, width: 10, height: 10 };

const between = (min, max) => fc.integer({ min: min * 97, max: max * 97 }).map((it) => it / 97);
const place = between(-20, 20);
const size = between(1, 30);
const anyBox = fc.record({ x: place, y: place, width: size, height: size });
const anyCircle = fc.tuple(place, place, size);

test('shapes that only touch do not overlap', () => {
  expect([4.9, 5].map((x) => circlesOverlap(0, 0, 2, x, 0, 3))).toEqual([true, false]);
  expect([5.1, 5].map((radius) => circleOverlapsBox(13, 14, radius, SQUARE))).toEqual([true, false]);
  expect([9.9, 10].map((x) => boxesOverlap(SQUARE, { ...SQUARE, x }))).toEqual([true, false]);
  expect([5.1, 5].map((radius) => pointInCircle(3, 4, 0, 0, radius))).toEqual([true, false]);
});

test('a point on a seam is in exactly one of the two boxes', () => {
  expect([SQUARE, { ...SQUARE, x: 10 }].map((box) => pointInBox(10, 5, box))).toEqual([false, true]);
});

describe('contact', () => {
  function expectJustParts(contactOf, overlapsAfter) {
    const out = { normalX: 0, normalY: 0, depth: -1 };
    const touching = contactOf(out);
    expect(touching).toBe(overlapsAfter(0, 0));
    expect(out.depth >= 0).toBe(touching);
    if (out.depth < HAIR) return;
    const overlapsAt = (distance) => overlapsAfter(out.normalX * distance, out.normalY * distance);
    expect(Math.hypot(out.normalX, out.normalY)).toBeCloseTo(1, 12);
    expect([out.depth - HAIR, out.depth + HAIR].map(overlapsAt)).toEqual([true, false]);
  }

  test('just parts two circles', () => {
    const property = fc.property(anyCircle, anyCircle, ([x, y, radius], other) =>
      expectJustParts(
        (out) => circleContact(x, y, radius, ...other, out),
        (dx, dy) => circlesOverlap(x + dx, y + dy, radius, ...other),
      ),
    );
    fc.assert(property, {
      ...RUNS,
      examples: [
        [
          [1, 1, 2],
          [1, 1, 2],
        ],
      ],
    });
  });

  test('just parts a circle from a box', () => {
    const property = fc.property(anyCircle, anyBox, ([x, y, radius], box) =>
      expectJustParts(
        (out) => circleBoxContact(x, y, radius, box, out),
        (dx, dy) => circleOverlapsBox(x + dx, y + dy, radius, box),
      ),
    );
    fc.assert(property, RUNS);
  });

  test('just parts two boxes', () => {
    const property = fc.property(anyBox, anyBox, (a, b) =>
      expectJustParts(
        (out) => boxContact(a, b, out),
        (dx, dy) => boxesOverlap({ ...a, x: a.x + dx, y: a.y + dy }, b),
      ),
    );
    fc.assert(property, RUNS);
  });

  test('separateCircles parts float32 circles about their midpoint, in one call', () => {
    const property = fc.property(anyCircle, anyCircle, ([ax, ay, aRadius], [bx, by, bRadius]) => {
      const body = { x: Float32Array.of(ax + 900, bx + 900), y: Float32Array.of(ay, by) };
      const overlapping = () => circlesOverlap(body.x[0], body.y[0], aRadius, body.x[1], body.y[1], bRadius);
      expect(overlapping()).toBe(separateCircles(body, 0, aRadius, 1, bRadius));
      expect(overlapping()).toBe(false);
      expect(body.x[0] + body.x[1]).toBeCloseTo(ax + bx + 1800, 2);
      expect(separateCircles(body, 0, aRadius, 0, aRadius)).toBe(false);
    });
    fc.assert(property, RUNS);
  });
});

describe('rays', () => {
  const anyRay = fc.tuple(place, place, place, place);

  /** Walks along the ray: nothing before the hit is inside the shape, and the hit is on or in it. */
  function expectFirstHit([x, y, dx, dy], time, inShapeGrownBy) {
    const inside = (when, margin) => inShapeGrownBy(x + dx * when, y + dy * when, margin);
    const earlier = Array.from({ length: 100 }, (_, step) => step / 20).filter((when) => when < time);
    expect(earlier.some((when) => inside(when, -HAIR))).toBe(false);
    if (time < Infinity) expect(inside(time, HAIR)).toBe(true);
  }

  test('find the first point of a circle', () => {
    const property = fc.property(anyRay, anyCircle, (ray, [centreX, centreY, radius]) =>
      expectFirstHit(ray, rayToCircle(...ray, centreX, centreY, radius), (x, y, margin) =>
        pointInCircle(x, y, centreX, centreY, radius + margin),
      ),
    );
    fc.assert(property, RUNS);
  });

  test('find the first point of a box', () => {
    const property = fc.property(anyRay, anyBox, (ray, box) =>
      expectFirstHit(ray, rayToBox(...ray, box), (x, y, margin) =>
        boxesOverlap({ x: x - margin, y: y - margin, width: 2 * margin, height: 2 * margin }, box),
      ),
    );
    fc.assert(property, RUNS);
  });

  test('give the normal of what they hit', () => {
    const out = { normalX: 0, normalY: 0 };
    expect([rayToBox(20, 4, -5, 1, SQUARE, out), out]).toEqual([2, { normalX: 1, normalY: 0 }]);
    expect([rayToBox(5, -3, 0, 1, SQUARE, out), out]).toEqual([3, { normalX: 0, normalY: -1 }]);
    expect([rayToCircle(-9, 3, 1, 0, 0, 0, 5, out), out]).toEqual([5, { normalX: -0.8, normalY: 0.6 }]);
    expect([rayToBox(5, 5, 1, 0, SQUARE, out), out]).toEqual([0, { normalX: 0, normalY: 0 }]);
  });

  test('leave a surface freely, but cannot slip along a seam', () => {
    expect([rayToBox(10, 5, 1, 0, SQUARE), rayToCircle(5, 0, 1, 0, 0, 0, 5)]).toEqual([Infinity, Infinity]);
    expect(rayToBox(10, -5, 0, 1, SQUARE)).toBe(5);
  });

  test('a segment ends where it ends, even with no length', () => {
    expect([-5, -1, 1, 99].map((x) => segmentHitsBox(-5, 5, x, 5, SQUARE))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect([-9, -6, 99].map((x) => segmentHitsCircle(-9, 0, x, 0, 0, 0, 5))).toEqual([false, false, true]);
    expect([segmentHitsBox(1, 1, 1, 1, SQUARE), segmentHitsCircle(1, 1, 1, 1, 0, 0, 5)]).toEqual([
      true,
      true,
    ]);
  });
});
