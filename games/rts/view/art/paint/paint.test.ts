import { expect, test } from 'vitest';
import { bake, box, glow, group, spin, TEAM } from '../kit/index.ts';
import { paintModel, paintPortrait } from './index.ts';

const [RED, BLUE] = [0xff0000, 0x0000ff];
const cube = (paint) => box(paint, 1, 1, 1);

/** The RGBA of the pixel this far right of and below the origin. */
function pixelAt({ width, originX, originY, pixels }, x, y, layer = pixels) {
  const at = ((Math.floor(originY) + y) * width + Math.floor(originX) + x) * 4;
  return [...layer.subarray(at, at + 4)];
}

test('a sprite is cropped to its model, which stands on the origin inside a dark line', () => {
  const picture = paintModel(bake(cube(glow(RED))), 20, { pitch: 0 });
  expect(picture).toMatchObject({ width: 22, height: 22, originX: 11, originY: 21 });
  expect(pixelAt(picture, 0, -10)).toEqual([255, 0, 0, 255]);
  expect(pixelAt(picture, -11, -10)).toEqual([0x1c, 0x14, 0x18, 128]);
  expect(pixelAt(picture, -11, -21)[3]).toBe(0);
});

test('the nearer part hides the farther, and a quarter turn faces the viewer', () => {
  const model = bake(group(cube(glow(RED)).at(1), cube(glow(BLUE)).at(-1)));
  const seen = (facing, x) => pixelAt(paintModel(model, 10, { facing, pitch: 0 }), x, -5);
  expect(seen(0, 10)).toEqual([255, 0, 0, 255]);
  expect(seen(Math.PI / 2, 0)).toEqual([255, 0, 0, 255]);
  expect(seen(-Math.PI / 2, 0)).toEqual([0, 0, 255, 255]);
});

test('a top is brighter than a side', () => {
  const picture = paintModel(bake(cube(0x808080)), 20);
  expect(pixelAt(picture, 0, -12)[1]).toBeGreaterThan(pixelAt(picture, 0, 3)[1]);
});

test('team colour is painted in, or else given apart', () => {
  const model = bake(group(cube(TEAM).at(1), cube(0xffffff).at(-1)));
  const tinted = paintModel(model, 10, { team: RED });
  const plain = paintModel(model, 10);
  expect(tinted.teamPixels).toBeUndefined();
  expect(pixelAt(tinted, 10, -5)).toEqual([pixelAt(plain, 10, -5)[0], 0, 0, 255]);
  expect(pixelAt(tinted, -10, -5)).toEqual(pixelAt(plain, -10, -5));
  expect(pixelAt(plain, 10, -5, plain.teamPixels)).toEqual(pixelAt(plain, 10, -5));
  expect(pixelAt(plain, -10, -5, plain.teamPixels)[3]).toBe(0);
});

test('a phase between two frames is a pose between them', () => {
  const model = bake(cube(RED).joint({ walk: { x: spin(12) } }));
  const leftEdge = (phase) => -paintModel(model, 8, { clip: 'walk', phase }).originX;
  expect([0.125, 1].map((phase) => leftEdge(phase) - leftEdge(0))).toEqual([12, 96]);
});

test('a picture owes nothing to the one before it', () => {
  const model = bake(cube(RED));
  const first = paintModel(model, 10);
  paintModel(bake(cube(BLUE)), 60);
  expect(paintModel(model, 10)).toEqual(first);
});

test('a portrait is centred on the marked part, or else on the whole', () => {
  const middleOf = (head) => {
    const { pixels } = paintPortrait(bake(group(box(glow(BLUE), 1, 5, 1), head.at(0, 5))), 32, RED);
    return [...pixels.subarray((16 * 32 + 16) * 4).subarray(0, 4)];
  };
  expect(middleOf(cube(glow(RED)).portrait())).toEqual([255, 0, 0, 255]);
  expect(middleOf(cube(glow(RED)))).toEqual([0, 0, 255, 255]);
});
