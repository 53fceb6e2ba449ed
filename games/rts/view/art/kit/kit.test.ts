import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CLIPS, FRAMES_PER_CLIP, STRIKE_PHASE } from '../model.ts';
import {
  bake,
  ball,
  blade,
  blow,
  box,
  cone,
  dome,
  fall,
  gem,
  glow,
  group,
  lathe,
  slab,
  TEAM,
  tube,
} from './index.ts';
import { IDENTITY, invert, multiply, rotation, scaling, transform, translation } from './matrix.ts';

const GREY = 0x808080;

/** Above zero only if the triangles go anticlockwise from outside. */
function volumeOf(shape) {
  const { positions } = bake(shape);
  let sum = 0;
  for (let at = 0; at < positions.length; at += 9) {
    const [a, b, c, d, e, f, g, h, i] = positions.subarray(at, at + 9);
    sum += a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);
  }
  return sum / 6;
}

function posed(model, clip, frame, bone, point) {
  const at = ((CLIPS.indexOf(clip) * FRAMES_PER_CLIP + frame) * model.bones.length + bone) * 12;
  return transform([...model.poses.subarray(at, at + 12)], point);
}

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 4));

describe('solids', () => {
  test.each(
    Object.entries({
      box: box(GREY, 1, 2, 3, { bevel: 0.1, taper: 0.8 }),
      roof: box(GREY, 1, 1, 1, { taper: [1, 0] }),
      ball: ball(GREY, 1),
      cone: cone(GREY, 1, 1),
      dome: dome(GREY, 1),
      gem: gem(GREY, 1),
      lathe: lathe(GREY, [1, 0, 2, 1, 1, 2]),
      tube: tube(GREY, [
        [0, 0, 0, 0.2],
        [1, -1, 0.5, 0.2],
        [1, -2, 1, 0],
      ]),
      blade: blade(GREY, [0, 0, 0, 1, 1, 0]),
    }),
  )('a %s is closed and faces outward, also in a mirror', (_, shape) => {
    expect(volumeOf(shape)).toBeGreaterThan(0);
    expect(volumeOf(shape.flip().at(3, 4, 5))).toBeCloseTo(volumeOf(shape), 3);
  });

  test('an outline may go either way round', () => {
    expect(volumeOf(slab(GREY, [0, 0, 2, 0, 0, 1], 0.5))).toBeCloseTo(0.5);
    expect(volumeOf(slab(GREY, [0, 0, 0, 1, 2, 0], 0.5))).toBeCloseTo(0.5);
  });

  test('a tube keeps its thickness in every direction', () => {
    const step = fc.integer({ min: -3, max: 3 });
    fc.assert(
      fc.property(step, step, step, (x, y, z) => {
        fc.pre(x !== 0 || y !== 0 || z !== 0);
        const square = tube(
          GREY,
          [
            [0, 0, 0, 1],
            [x, y, z, 1],
          ],
          4,
        );
        expect(volumeOf(square)).toBeCloseTo(2 * Math.hypot(x, y, z), 3);
      }),
      { seed: 1 },
    );
  });
});

test('a matrix times its inverse does nothing', () => {
  const matrix = [translation(1, 2, 3), rotation(20, 30, 40), scaling(2, 3, -1)].reduce(multiply);
  expect(multiply(matrix, invert(matrix))).toEqual(near(IDENTITY));
});

describe('joints', () => {
  const hand = gem(GREY, 0.1).joint({ idle: { y: 0.5 } });
  const arm = group(hand.at(0, 0, 1)).joint({ idle: { roll: -90 }, die: { roll: fall(90) } });
  const model = bake(arm.at(0, 2, 1).pair());

  test('turn about their own place, carry their children, and are mirrored', () => {
    expect(model.bones.map(({ parent }) => parent)).toEqual([-1, 0, 1, 0, 3]);
    expect(posed(model, 'idle', 0, 2, [0, 2, 2])).toEqual(near([0, 3, 0.5]));
    expect(posed(model, 'idle', 0, 4, [0, 2, -2])).toEqual(near([0, 3, -0.5]));
  });

  test('idle through a clip that they lack, and die from rest', () => {
    expect(posed(model, 'work', 3, 2, [0, 2, 2])).toEqual(near([0, 3, 0.5]));
    expect(posed(model, 'die', 0, 2, [0, 2, 2])).toEqual(near([0, 2, 2]));
    expect(posed(model, 'die', FRAMES_PER_CLIP - 1, 2, [0, 2, 2])).toEqual(near([0, 1, 1]));
  });

  test('a blow lands at the strike phase, and ends where it began', () => {
    expect([0, STRIKE_PHASE, 1].map(blow(90, -30))).toEqual([0, -30, 0]);
  });
});

describe('paint', () => {
  const lightOn = (...others) =>
    bake(group(gem(GREY, 0.2), others).at(0, 2))
      .colours.subarray(0, 72)
      .reduce((a, b) => a + b);

  test('a neighbour shades a piece, unless it glows or is far away', () => {
    expect(lightOn(ball(GREY, 0.3).at(0.4))).toBeLessThan(lightOn());
    expect(lightOn(ball(glow(GREY), 0.3).at(0.4), ball(GREY, 0.3).at(3))).toBe(lightOn());
  });

  test('team colour and glow reach the traits', () => {
    const { traits } = bake(group(gem(TEAM, 1), gem(glow(GREY, 0.5), 1)));
    expect([...traits.slice(0, 3), ...traits.slice(-3)]).toEqual([0, 1, 0, 0, 0, 0.5]);
  });
});
