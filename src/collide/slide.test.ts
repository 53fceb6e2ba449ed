import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxesOverlap, circleOverlapsBox, Side, slideBox, slideCircle } from './index.ts';

const RUNS = { seed: 3, numRuns: 400 };

const box = (x, y, width, height) => ({ x, y, width, height });
const bodyAt = (x, y) => ({ x: Float32Array.of(x), y: Float32Array.of(y) });
const placeOf = (body) => [body.x[0], body.y[0]];
const row = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Multiples of 1/9973, which a float32 cannot hold. */
const between = (min, max) => fc.integer({ min: min * 9973, max: max * 9973 }).map((it) => it / 9973);
const anyOrigin = fc.constantFrom(0, -100.1, 4000.7);
const anyMove = fc
  .tuple(between(-1, 1), between(-1, 1), fc.constantFrom(0.001, 3, 30, 300, 1e9))
  .map(([x, y, speed]) => [x * speed, y * speed]);
const anyWalk = fc
  .array(anyMove, { minLength: 10, maxLength: 30 })
  .map((moves) => moves.flatMap((it) => [it, it, it]));
const anyClutter = fc.array(fc.tuple(between(0, 200), between(0, 200), between(0, 40), between(0, 40)), {
  maxLength: 25,
  size: 'max',
});

/** Both shapes, as something `size` across whose position is `offset` from its top-left corner. */
const SHAPES = [
  {
    name: 'slideCircle',
    offset: (size) => size / 2,
    slide: (body, size, dx, dy, boxes) => slideCircle(body, 0, size / 2, dx, dy, boxes),
    overlaps: (body, size, other) => circleOverlapsBox(...placeOf(body), size / 2, other),
  },
  {
    name: 'slideBox',
    offset: () => 0,
    slide: (body, size, dx, dy, boxes) => slideBox(body, 0, size, size, dx, dy, boxes) !== 0,
    overlaps: (body, size, other) => boxesOverlap(box(...placeOf(body), size, size), other),
  },
];

describe.each(SHAPES)('$name', ({ name, offset, slide, overlaps }) => {
  const cornerAt = (x, y, size) => bodyAt(x + offset(size), y + offset(size));
  const cornerOf = (body, size) => placeOf(body).map((it) => it - offset(size));

  test('moves freely where nothing is in the way', () => {
    const body = bodyAt(1, 2);
    expect(slide(body, 4, 30, -40, [box(100, 100, 5, 5)])).toBe(false);
    expect(placeOf(body)).toEqual([31, -38]);
  });

  test('stops flush with a wall and keeps the motion along it', () => {
    const body = cornerAt(0, 0, 10);
    expect(slide(body, 10, 100, 30, [box(50, -99, 1, 200)])).toBe(true);
    expect(cornerOf(body, 10)).toEqual([40, 30]);
  });

  test('never ends inside a box, wherever it starts', () => {
    const property = fc.property(
      anyOrigin,
      anyClutter,
      between(1, 40),
      anyWalk,
      (origin, clutter, size, walk) => {
        const boxes = clutter.map(([x, y, width, height]) => box(origin + x, origin + y, width, height));
        const body = bodyAt(origin + 100, origin + 100);
        return [[0, 0], ...walk].every(([dx, dy]) => {
          slide(body, size, dx % 500, dy % 500, boxes);
          return !boxes.some((it) => overlaps(body, size, it));
        });
      },
    );
    fc.assert(property, RUNS);
  });

  test('never crosses a wall with no thickness, at any speed', () => {
    const property = fc.property(
      anyOrigin,
      anyClutter,
      between(1, 40),
      anyWalk,
      (origin, clutter, size, walk) => {
        const body = cornerAt(origin + 100, origin + 100, size);
        const fence = [box(0, 0, 240, 0), box(0, 240, 240, 0), box(0, 0, 0, 240), box(240, 0, 0, 240)];
        const boxes = [...fence, ...clutter.map((it) => box(...it))]
          .map((it) => ({ ...it, x: origin + it.x, y: origin + it.y }))
          .filter((it) => !overlaps(body, size, it));
        return walk.every(([dx, dy]) => {
          slide(body, size, dx, dy, boxes);
          return placeOf(body).every((it) => it > origin - 0.01 && it < origin + 240);
        });
      },
    );
    fc.assert(property, RUNS);
  });

  test('loses no speed on the seams of a tiled floor or wall', () => {
    const scene = fc.record({
      origin: anyOrigin,
      tile: between(1, 9),
      size: between(1, 30),
      speed: between(-2, 2),
      press: between(0, 9),
      upright: fc.boolean(),
    });
    const property = fc.property(scene, ({ origin, tile, size, speed, press, upright }) => {
      const turn = (along, across) => (upright ? [across, along] : [along, across]);
      const tiles = row(200, (index) => box(...turn(origin + (index - 100) * tile, origin), tile, tile));
      const body = cornerAt(...turn(origin, origin - size), size);
      for (let step = 0; step < 30; step++) slide(body, size, ...turn(speed, press), tiles);
      const [along, across] = turn(...cornerOf(body, size));
      expect(along).toBeCloseTo(origin + 30 * speed, 1);
      expect(across).toBeCloseTo(origin - size, 2);
    });
    fc.assert(property, RUNS);
  });

  test('runs down a tiled corridor that it fits exactly', () => {
    const property = fc.property(anyOrigin, between(1, 30), between(-3, 3), (origin, size, press) => {
      const walls = [-size, size].flatMap((y) =>
        row(20, (index) => box(index * size, origin + y, size, size)),
      );
      const body = cornerAt(0, origin, size);
      for (let step = 0; step < 30; step++) slide(body, size, size / 3, press, walls);
      const [x, y] = cornerOf(body, size);
      expect(x).toBeCloseTo(10 * size, 2);
      expect(y).toBeCloseTo(origin, 2);
    });
    fc.assert(property, RUNS);
  });

  test('leaves a tiled wall by its nearest open face, not by a seam', () => {
    const wall = row(9, (index) => box(index * 32, 0, 32, 32));
    const body = cornerAt(122, 9, 10);
    slide(body, 10, 0, 0, wall);
    expect(cornerOf(body, 10)).toEqual([122, -10]);
  });

  test('is pushed out of the corner of a room into that room', () => {
    const body = cornerAt(24, 24, 10);
    slide(body, 10, 0, 0, [box(0, 0, 500, 32), box(0, 0, 32, 500)]);
    expect(cornerOf(body, 10)).toEqual([32, 32]);
  });

  test('names a bad number instead of spreading it', () => {
    expect(() => slide(bodyAt(1, 2), 4, NaN, 0, [])).toThrow(new RegExp(`${name} needs finite.*NaN`));
    expect(() => slide(bodyAt(1, 2), 0, 1, 0, [])).toThrow('above 0');
  });
});

describe('a circle', () => {
  test('reports being pushed out, and then rests', () => {
    const body = bodyAt(3, 50);
    const touches = row(2, () => slideCircle(body, 0, 5, 0, 0, [box(0, 0, 100, 100)]));
    expect([touches, placeOf(body)]).toEqual([
      [true, false],
      [-5, 50],
    ]);
  });

  test('rolls round a corner that it clips', () => {
    const body = bodyAt(-20, -4);
    for (let step = 0; step < 30; step++) slideCircle(body, 0, 10, 2, 0, [box(0, 0, 100, 100)]);
    expect(body.x[0]).toBeGreaterThan(20);
    expect(body.y[0]).toBeCloseTo(-10, 0);
  });

  test('comes to rest in a gap too narrow for it, and can back out', () => {
    const property = fc.property(anyOrigin, between(5, 19), between(-4, 4), (origin, gap, aside) => {
      const posts = [box(origin, -50 - gap / 2, 50, 50), box(origin, gap / 2, 50, 50)];
      const body = bodyAt(origin - 20, (aside * gap) / 9);
      const push = (dx) => row(60, () => slideCircle(body, 0, 10, dx, 0, posts));
      push(3);
      const [x, y] = placeOf(body);
      push(3);
      expect(Math.hypot(body.x[0] - x, body.y[0] - y)).toBeLessThan(0.01);
      expect(body.x[0]).toBeLessThan(origin);
      expect(push(-3)).not.toContain(true);
    });
    fc.assert(property, RUNS);
  });
});

test('a box says which of its sides stopped it', () => {
  const room = [box(-1, 0, 1, 50), box(50, 0, 1, 50), box(0, -1, 50, 1), box(0, 50, 50, 1)];
  const body = bodyAt(20, 20);
  expect(slideBox(body, 0, 8, 12, -99, -99, room)).toBe(Side.left | Side.top);
  expect(slideBox(body, 0, 8, 12, 99, 99, room)).toBe(Side.right | Side.bottom);
  expect(placeOf(body)).toEqual([42, 38]);
  expect(slideBox(body, 0, 8, 12, -1, 0.5, room)).toBe(Side.bottom);
  expect(slideBox(body, 0, 8, 12, 0, -1, room)).toBe(0);
});
