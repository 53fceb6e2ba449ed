import { describe, expect, test } from 'vitest';
import { createRandom } from '../../sim/index.ts';
import { TriangleMesh, walkCapsule } from '../index.ts';

const SHAPE = { radius: 0.35, height: 1.8, stepHeight: 0.45, minFloorNormalY: 0.7 };
const SECONDS = 1 / 60;
const GRAVITY = 20;
const radians = (degrees) => (degrees * Math.PI) / 180;
const row = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const quad = (a, b, c, d) => [a, b, c, a, c, d];
const wall = (ax, az, bx, bz) => quad([ax, 0, az], [bx, 0, bz], [bx, 9, bz], [ax, 9, az]);
/** A surface through points given as x, y, x, y and so on, drawn out along z. */
const profile = (points, near = -99, far = 99) =>
  row(points.length / 2 - 1, (index) => {
    const [ax, ay, bx, by] = points.slice(index * 2);
    return quad([ax, ay, near], [bx, by, near], [bx, by, far], [ax, ay, far]);
  });
const stairs = (count, rise, run) =>
  row(count, (step) => [step * run, step * rise, step * run, (step + 1) * rise]).flat();
const slope = (degrees) => profile([0, 0, 20, 20 * Math.tan(radians(degrees))]);
const GROUND = profile([-99, 0, 99, 0]);
const level = (...parts) => new TriangleMesh(new Float32Array([GROUND, parts].flat(9)));
const walkerAt = (x, y, z) => ({ x, y, z, vx: 0, vy: 0, vz: 0, isGrounded: false });

/** One tick, with the rounding of float32 columns. */
function tick(mesh, walker, vx, vz, others) {
  walker.vx = vx;
  walker.vy -= GRAVITY * SECONDS;
  walker.vz = vz;
  walkCapsule(mesh, walker, SECONDS, SHAPE, others);
  for (const field of ['x', 'y', 'z', 'vy']) walker[field] = Math.fround(walker[field]);
  return { ...walker };
}
const run = (mesh, walker, ticks, vx, vz, others) => row(ticks, () => tick(mesh, walker, vx, vz, others));
const isGrounded = (walker) => walker.isGrounded;

describe('steps', () => {
  const approaches = [0.3, 2, 6, 20, 60].flatMap((speed) => [0, 45, 80].map((angle) => [speed, angle]));

  test.each(approaches)(
    'at %d m/s and %d degrees, the limit is climbed and a centimetre more is not',
    (speed, angle) => {
      const [vx, vz] = [speed * Math.cos(radians(angle)), speed * Math.sin(radians(angle))];
      const ticks = Math.ceil(1 / vx / SECONDS);
      for (const height of [0.05, 0.2, 0.45, 0.46]) {
        const walker = walkerAt(-0.4, 0, 0);
        const path = run(level(profile([0, 0, 0, height, 9, height])), walker, ticks, vx, vz);
        const isLow = height <= SHAPE.stepHeight;
        expect(path.every(isGrounded)).toBe(true);
        expect(walker.y).toBeCloseTo(isLow ? height : 0, 3);
        expect(walker.x).toBeCloseTo(isLow ? -0.4 + vx * ticks * SECONDS : -0.35, 3);
        expect(walker.z).toBeCloseTo(vz * ticks * SECONDS, 2);
      }
    },
  );

  test.each([1, 6, 20])('stairs are taken up and down at %d m/s without leaving them', (speed) => {
    const mesh = level(profile([...stairs(10, 0.25, 0.28), 9, 2.5]));
    const walker = walkerAt(-1, 0, 0);
    expect(run(mesh, walker, 300 / speed, speed, 0).every(isGrounded)).toBe(true);
    expect([walker.x, walker.y]).toEqual([expect.closeTo(4, 3), expect.closeTo(2.5, 3)]);
    expect(run(mesh, walker, 300 / speed, -speed, 0).every(isGrounded)).toBe(true);
    expect([walker.x, walker.y]).toEqual([expect.closeTo(-1, 3), expect.closeTo(0, 3)]);
  });

  test.each([
    ['a bevelled step', [profile([0, 0, 0.2, 0.4, 9, 0.4])], 0.4],
    ['a sill under a low lintel', [profile([0, 0, 0, 0.15, 9, 0.15]), profile([0, 9, 0, 2, 9, 2])], 0.15],
    ['a step with no headroom', [profile([0, 0, 0, 0.4, 9, 0.4]), profile([-9, 1.85, 9, 1.85])], 0],
    ['a wall of stacked boxes', row(9, (y) => profile([0, y * 0.4, 0, y * 0.4 + 0.4, 9, y * 0.4 + 0.4])), 0],
  ])('%s', (_, parts, endY) => {
    for (const speed of [1, 6]) {
      const walker = walkerAt(-1, 0, 0);
      run(level(parts), walker, 120 / speed, speed, 0);
      expect(walker.y).toBeCloseTo(endY, 1);
      expect(walker.x > 0.99).toBe(endY > 0);
    }
  });
});

describe('slopes', () => {
  test.each([10, 30, 45])('%d degrees is walked up and down at full speed', (degrees) => {
    const mesh = level(slope(degrees));
    const walker = walkerAt(-1, 0, 0);
    expect(run(mesh, walker, 60, 9, 1).every(isGrounded)).toBe(true);
    expect(walker.x).toBeCloseTo(8, 3);
    expect(run(mesh, walker, 60, -9, 1).every(isGrounded)).toBe(true);
    expect([walker.x, walker.z]).toEqual([expect.closeTo(-1, 3), expect.closeTo(2, 3)]);
  });

  test.each([47, 60, 85])('%d degrees is neither walked nor jumped up, and is slid down', (degrees) => {
    const mesh = level(slope(degrees));
    const walker = walkerAt(-1, 0, 0);
    expect(run(mesh, walker, 60, 9, 1).every(({ y }) => y < 0.001)).toBe(true);
    const heights = row(300, () => {
      if (walker.isGrounded) walker.vy = 6;
      return tick(mesh, walker, 9, 1).y;
    });
    expect(Math.max(...heights)).toBeLessThan(36 / 2 / GRAVITY);
    expect(Math.min(...heights.slice(10))).toBeCloseTo(0, 3);
  });
});

test.each([
  ['a floor', [], 0],
  ['a slope', [slope(40)], 1],
  ['the edge of a ledge', [profile([0, 0, 0, 1, 9, 1])], -0.3],
  ['a gully', [profile([-2, 5, 0, 0.5, 2, 5])], 0],
])('stands quite still on %s', (_, parts, x) => {
  const mesh = level(parts);
  const walker = walkerAt(x, 2, 0);
  const rest = run(mesh, walker, 60, 0, 0).at(-1);
  expect(rest).toMatchObject({ x: Math.fround(x), vy: 0, isGrounded: true });
  expect(run(mesh, walker, 60, 0, 0).at(-1)).toEqual(rest);
});

test('reports a landing once, with its speed', () => {
  const landings = run(level(), walkerAt(0, 10, 0), 90, 3, 0).filter(({ landingSpeed }) => landingSpeed > 0);
  expect(landings).toHaveLength(1);
  expect(Math.abs(landings[0].landingSpeed - Math.sqrt(2 * GRAVITY * 10))).toBeLessThan(0.4);
});

test('slides along a slanted wall of many pieces without losing speed', () => {
  const mesh = level(row(60, (at) => wall(at * 0.3, at * 0.4, (at + 1) * 0.3, (at + 1) * 0.4)));
  for (const { vx, vz } of run(mesh, walkerAt(0, 0, 1), 200, 5, 2))
    expect(vx * 0.6 + vz * 0.8).toBeCloseTo(4.6, 3);
});

test('is pushed out of a floor and a wall', () => {
  const { x, y } = tick(level(wall(0, -9, 0, 9)), walkerAt(0.1, -0.5, 0), 0, 0);
  expect([x, y]).toEqual([expect.closeTo(0.35, 3), expect.closeTo(0, 3)]);
});

describe('others', () => {
  const other = (x, y, z) => [{ x, y, z, radius: 0.35, height: 1.8 }];

  test('block, and can be stood on', () => {
    expect(run(level(), walkerAt(-3, 0, 0), 9, 60, 0, other(0, 0, 0)).at(-1).x).toBeCloseTo(-0.7, 3);
    const rider = run(level(), walkerAt(0, 3, 0), 60, 0, 0, other(0, 0, 0)).at(-1);
    expect(rider).toMatchObject({ y: expect.closeTo(1.8, 3), isGrounded: true });
  });

  test('trap nobody, from above or inside', () => {
    const under = { ...walkerAt(0, 0, 0), isGrounded: true };
    expect(run(level(), under, 10, 6, 0, other(0.2, 1.78, 0)).at(-1).x).toBeCloseTo(1, 3);
    expect(run(level(), walkerAt(0, 0, 0), 30, 0, 0, other(0, 0, 0)).at(-1).x).toBeCloseTo(0.7, 2);
  });
});

test.each([1, 2, 3])('random input never leaves a room or overlaps it, with seed %d', (seed) => {
  const random = createRandom(seed);
  const between = (low, high) => low + random.float() * (high - low);
  // A sharp wedge of single triangles, under a ceiling that slopes to the floor.
  const mesh = level(
    [wall(-6, -4, 14, 0), wall(14, 0, -6, 4), wall(-6, 4, -6, -4), wall(-3, -4, -2.5, -1)],
    profile([-6, 5, 4, 5, 13, 0]),
    profile([...stairs(5, 0.3, 0.3), 2.5, 1.5, 3.5, 0], 0.5, 4),
    profile([-5, 0, -3, 1.5, -2.5, 0], 1, 4),
    row(6, () => row(3, () => [between(-6, 6), between(0, 2), between(-4, -1)])),
  );
  const walkers = row(3, (index) => ({ ...walkerAt(-1 - index, 0, 0), ...SHAPE, wishX: 0, wishZ: 0 }));
  const faults = [];
  for (let step = 0; step < 12000; step++) {
    const walker = walkers[step % 3];
    if (random.float() < 0.05) {
      const speed = random.float() < 0.2 ? 42 : 7;
      walker.wishX = between(-speed, speed);
      walker.wishZ = between(-speed, speed);
    }
    if (random.float() < 0.02) walker.vy = between(-30, 12);
    const { x, y, z } = tick(mesh, walker, walker.wishX, walker.wishZ, walkers.toSpliced(step % 3, 1));
    const isInside = x > -6 && Math.abs(z) < (14 - x) / 5 && y > -0.001 && y < Math.min(5, (13 - x) / 1.8);
    if (!isInside || !mesh.fitsCapsule(x, y, z, SHAPE.radius, SHAPE.height)) faults.push({ step, x, y, z });
  }
  expect(faults.slice(0, 3)).toEqual([]);
});

test("the tree's shape changes no result", () => {
  const mesh = level(profile([...stairs(5, 0.3, 0.3), 3, 0]), wall(-9, 0, 9, 2));
  const order = mesh.tree.order.toSorted().reverse();
  const oneLeaf = new TriangleMesh(mesh.triangles, { order, leafSizes: Uint8Array.of(order.length) });
  expect(run(oneLeaf, walkerAt(-2, 1, 0), 99, 4, 2)).toEqual(run(mesh, walkerAt(-2, 1, 0), 99, 4, 2));
});

test('bad input is named', () => {
  expect(() => tick(level(), walkerAt(0, 0, 0), Number.NaN, 0)).toThrow('velocity of (NaN');
  expect(() => tick(level(), walkerAt(0, Infinity, 0), 0, 0)).toThrow('finite position');
  expect(() => walkCapsule(level(), walkerAt(0, 0, 0), 1, { ...SHAPE, minFloorNormalY: 45 })).toThrow(
    'between 0 and 1',
  );
});
