import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as exported from './math.ts';

const math = { ...exported };
const RUNS = { seed: 1, numRuns: 2000 };
const UNARY = ['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'exp', 'log', 'log2'];
const BINARY = ['atan2', 'pow', 'hypot'];

/** Half spread evenly over the range, half over every magnitude in it. */
const between = (min, max) =>
  fc.oneof(
    fc.noBias(fc.nat()).map((step) => min + (max - min) * (step / 2 ** 31)),
    fc.double({ min, max, noNaN: true }),
  );
const anyFinite = fc.double({ noNaN: true, noDefaultInfinity: true });

function expectLikeMath(name, parts, maxUlp) {
  const actual = math[name](...parts);
  const expected = Math[name](...parts);
  const call = `${name}(${parts.join(', ')})`;
  if (expected === 0 || !Number.isFinite(expected)) {
    expect(actual, call).toBe(expected);
    return;
  }
  const ulp = Math.max(Number.MIN_VALUE, 2 ** (Math.floor(Math.log2(Math.abs(expected))) - 52));
  expect(Math.abs(actual - expected) / ulp, call).toBeLessThanOrEqual(maxUlp);
}

describe('accuracy', () => {
  const angle = fc.oneof(
    between(-7, 7),
    between(-1.5e6, 1.5e6),
    fc.integer({ min: -1e6, max: 1e6 }).map((quarters) => (quarters * Math.PI) / 2),
  );
  const positive = fc.oneof(between(0, 4), between(0, Number.MAX_VALUE));
  const coordinate = fc.oneof(between(-9, 9), between(-1e300, 1e300));

  test.each([
    ['sin', [angle]],
    ['cos', [angle]],
    ['tan', [angle]],
    ['asin', [between(-1, 1)]],
    ['acos', [between(-1, 1)]],
    ['atan', [coordinate]],
    ['atan2', [coordinate, coordinate]],
    ['exp', [between(-750, 750)]],
    ['log', [positive]],
    ['log2', [positive]],
    ['pow', [between(0, 1000), between(-30, 30)]],
    ['pow', [between(-1000, 0), fc.integer({ min: -30, max: 30 })]],
    ['hypot', [coordinate, coordinate]],
    ['hypot', [coordinate, coordinate, coordinate]],
  ])('%s is within 4 ulp of Math', (name, ranges) => {
    const property = fc.property(fc.tuple(...ranges), (parts) => expectLikeMath(name, parts, 4));
    fc.assert(property, RUNS);
  });

  test('a huge angle still gives a point on the unit circle, as near as the angle itself is known', () => {
    const property = fc.property(fc.oneof(between(1e6, 1e12), anyFinite), (huge) => {
      expect(Math.hypot(math.sin(huge), math.cos(huge))).toBeCloseTo(1, 14);
      expect(Math.abs(math.sin(huge) - Math.sin(huge))).toBeLessThanOrEqual(Math.abs(huge) * 2 ** -51);
    });
    fc.assert(property, RUNS);
  });
});

describe('special values', () => {
  const edges = [0, Number.MIN_VALUE, 0.5, 1, 2, 3, 1e5, Infinity, NaN].flatMap((it) => [it, -it]);

  test.each(UNARY)('%s treats them as Math does', (name) => {
    for (const value of edges) expectLikeMath(name, [value], 2);
  });

  test.each(BINARY)('%s treats every pair as Math does', (name) => {
    const wide = [...edges, Number.MAX_VALUE, -Number.MAX_VALUE];
    for (const first of wide) for (const second of wide) expectLikeMath(name, [first, second], 2);
  });

  test('the compass directions are exact', () => {
    const directions = [math.atan2(0, 1), math.atan2(1, 1), math.atan2(1, 0), math.atan2(0, -1)];
    expect(directions).toEqual([0, math.PI / 4, math.PI / 2, math.TAU / 2]);
    expect([math.cos(0), math.sin(math.PI / 2), math.cos(math.PI)]).toEqual([1, 1, -1]);
  });

  test('a whole power is exact whenever a float can hold it', () => {
    for (let base = 2; base <= 300; base++) {
      for (let exponent = 1, power = base; Number.isSafeInteger(power); exponent++, power *= base) {
        expect(math.pow(base, exponent)).toBe(power);
        expect(math.pow(-base, exponent)).toBe(exponent % 2 ? -power : power);
      }
    }
    expect([math.pow(1.5, 3), math.pow(10, -3), math.pow(81, 0.5)]).toEqual([3.375, 0.001, 9]);
  });

  test('every power of two and its logarithm is exact', () => {
    for (let exponent = -1074, power = Number.MIN_VALUE; exponent < 1024; exponent++, power *= 2) {
      expect([math.pow(2, exponent), math.log2(power)]).toEqual([power, exponent]);
    }
  });
});

test('wrapAngle keeps the direction and stays in [-PI, PI)', () => {
  const property = fc.property(between(-1000, 1000), (angle) => {
    const wrapped = math.wrapAngle(angle);
    expect(wrapped >= -math.PI && wrapped < math.PI).toBe(true);
    expect(Math.cos(wrapped - angle)).toBeCloseTo(1, 12);
    expect(math.wrapAngle(wrapped)).toBe(wrapped);
  });
  fc.assert(property, RUNS);
  expect([math.PI, -math.PI, 0.1].map(math.wrapAngle)).toEqual([-math.PI, -math.PI, 0.1]);
});

test('clamp holds a value in its range, and lerp meets both ends exactly', () => {
  expect([-5, 2, 9].map((value) => math.clamp(value, 0, 3))).toEqual([0, 2, 3]);
  expect([0, 1].map((fraction) => math.lerp(1e9, 0.1, fraction))).toEqual([1e9, 0.1]);
  expect([0.25, 2].map((fraction) => math.lerp(4, 8, fraction))).toEqual([5, 12]);
});

test('no result changes by a bit, since recorded matches depend on them', () => {
  const digest = createHash('sha256');
  for (const name of [...UNARY, ...BINARY]) {
    const parts = BINARY.includes(name) ? 2 : 1;
    for (const scale of [1e-9, 1, 30, 1e6, 1e12]) {
      for (let step = -500; step < 500; step++) {
        // Decimal text names a number's bits but hides a NaN's, which engines may choose.
        digest.update(`${math[name](...[(step / 499) * scale, (step % 41) / 4].slice(0, parts))},`);
      }
    }
  }
  expect(digest.digest('hex').slice(0, 16)).toMatchInlineSnapshot(`"641b09968bee8d4a"`);
});
