import { expect, test } from 'vitest';
import { t } from '../../sim/index.ts';
import { fromText, toText } from './option-text.ts';

test.each([
  [t.int(1, 9), 4],
  [t.f32(), -0.25],
  [t.angle(), 1.5],
  [t.text(8), ' a, b '],
  [t.list(t.u8(), 4), []],
  [t.list(t.u8(), 4), [3, 1]],
  [t.list(t.bool(), 4), [true, false]],
  [t.list(t.enum('bow', 'axe'), 4), ['axe', 'bow']],
])('a value comes back from its text (%#)', (field, value) => {
  expect(fromText(field, toText(value))).toEqual(value);
});

test('numbers are brought into range', () => {
  expect(['99', '-3', '2.6'].map((text) => fromText(t.int(1, 9), text))).toEqual([9, 1, 3]);
});

test('nonsense is kept, so that the refusal can quote it', () => {
  expect(fromText(t.list(t.u8(), 4), '1, two')).toEqual([1, 'two']);
});
