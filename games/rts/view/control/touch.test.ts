import { ManualClock } from 'tickwork/client';
import { expect, test } from 'vitest';
import { Fingers } from './touch.ts';

function screen() {
  const clock = new ManualClock();
  const heard = [];
  const names = ['tap', 'drag', 'pinch', 'box', 'endBox'];
  const gestures = Object.fromEntries(names.map((name) => [name, (...args) => heard.push([name, ...args])]));
  return { clock, heard, fingers: new Fingers(gestures, clock) };
}
const at = (x) => ({ x, y: 0 });

test('a finger that trembles still taps', () => {
  const { fingers, heard, clock } = screen();
  fingers.land(1, at(100));
  fingers.move(1, at(104));
  fingers.lift(1);
  clock.advance(1000);
  expect(heard).toEqual([['tap', at(100)]]);
});

test('a drag starts from where the finger landed, and never becomes a box', () => {
  const { fingers, heard, clock } = screen();
  fingers.land(1, at(100));
  fingers.move(1, at(130));
  clock.advance(1000);
  fingers.lift(1);
  expect(heard).toEqual([['drag', at(100), at(130)]]);
});

test('a long press draws a box, which a cancelled touch does not keep', () => {
  for (const isCancelled of [false, true]) {
    const { fingers, heard, clock } = screen();
    fingers.land(1, at(100));
    clock.advance(500);
    fingers.move(1, at(200));
    fingers.lift(1, isCancelled);
    expect(heard.slice(1)).toEqual([
      ['box', at(100), at(200)],
      ['endBox', !isCancelled],
    ]);
  }
});

test('two fingers pinch about their middle, and neither taps', () => {
  const { fingers, heard } = screen();
  fingers.land(1, at(100));
  fingers.land(2, at(200));
  fingers.move(2, at(300));
  fingers.lift(2);
  fingers.lift(1);
  expect(heard).toEqual([
    ['drag', at(150), at(200)],
    ['pinch', at(200), 2],
  ]);
});
