import { expect, test } from 'vitest';
import { checkSightings } from './check.ts';

// Walker 1 is in the corner of walker 0's screen, and walker 2 just beyond it.
const truth = new Map([[7, { x: Float32Array.of(0, 640, 641), y: Float32Array.of(0, 384, 0) }]]);
const self = { walker: 0, x: 0, y: 0 };
const checking = (tick, seen) => () => checkSightings([[{ tick, seen }]], truth);

test('a client passes with everyone on its screen within a pixel', () => {
  expect(checking(7, [self, { walker: 1, x: 640.7, y: 383.3 }])).not.toThrow();
});

test('a wrong place, a missing walker and a missing tick each fail', () => {
  expect(checking(7, [self, { walker: 1, x: 640.8, y: 384.8 }])).toThrow('walker 1 1.13 px off');
  expect(checking(7, [self, { walker: 1, x: NaN, y: 384 }])).toThrow('walker 1 NaN px off');
  expect(checking(7, [self])).toThrow('missed walker 1');
  expect(checking(6, [self])).toThrow('no picture of tick 7');
});
