import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GameClock } from './game-clock.ts';
import { ManualClock } from './manual-clock.ts';
import { tween } from './tween.ts';

function clocks() {
  const real = new ManualClock(100);
  real.advance(1234);
  return { real, clock: new GameClock(real) };
}

test('however it is paused, scaled and advanced, no time is lost and each timer fires once, when due', () => {
  const action = fc.oneof(
    fc.constantFrom(['pause'], ['resume']),
    fc.tuple(fc.constant('scale'), fc.constantFrom(0.25, 1, 4)),
    fc.tuple(fc.constantFrom('wait', 'advance', 'after'), fc.nat(100)),
  );
  const check = (actions) => {
    const { real, clock } = clocks();
    const timers = [];
    let expectedMs = 0;
    for (const [name, amount] of actions) {
      if (name === 'wait') {
        expectedMs += clock.isPaused ? 0 : amount * clock.scale;
        real.advance(amount);
      } else if (name === 'after') {
        const timer = { dueMs: expectedMs + amount, firedAtMs: [] };
        timers.push(timer);
        clock.after(amount, () => timer.firedAtMs.push(clock.now()));
      } else if (name === 'scale') clock.scale = amount;
      else if (name !== 'advance') clock[name]();
      else if (clock.isPaused) {
        expectedMs += amount;
        clock.advance(amount);
      }
      expect(clock.now()).toBe(expectedMs);
    }
    clock.resume();
    real.advance(1000);
    for (const { dueMs, firedAtMs } of timers) expect(firedAtMs).toEqual([dueMs]);
  };
  fc.assert(fc.property(fc.array(action, { maxLength: 40, size: 'max' }), check), { seed: 1 });
});

test('by hand, timers fire in order of time and then of creation, and a cancelled one never', () => {
  const { clock } = clocks();
  const heard = [];
  clock.pause();
  clock.after(20, () => heard.push('late'));
  clock.after(10, () => clock.after(0, () => heard.push('nested')));
  clock.after(10, () => heard.push('early'));
  clock.after(5, () => heard.push('cancelled'))();
  clock.advance(20);
  expect(heard).toEqual(['early', 'nested', 'late']);
});

test('misuse is refused with the fix', () => {
  const { clock } = clocks();
  expect(() => clock.advance(1)).toThrow('Pause the clock');
  for (const scale of [0, -1, Number.NaN, Infinity]) {
    expect(() => Object.assign(clock, { scale })).toThrow('pause it');
  }
  expect(() => tween(clock, { durationMs: Number.NaN }, () => {})).toThrow('durationMs');
});

test('a tween waits out a pause, and ends once, exactly on its goal', () => {
  const { real, clock } = clocks();
  const values = [];
  const settings = { from: 10, to: 50, durationMs: 40, ease: (it) => it, onDone: () => values.push('done') };
  tween(clock, settings, (value) => values.push(value));
  real.advance(10);
  clock.pause();
  real.advance(20);
  clock.resume();
  real.advance(100);
  expect(values).toEqual([10, 20, 20, 20, 30, 40, 50, 'done']);
});

test('a cancelled tween stays where it is', () => {
  const { real, clock } = clocks();
  const values = [];
  const cancel = tween(clock, { durationMs: 20 }, (value) => values.push(value));
  real.advance(10);
  cancel();
  real.advance(100);
  expect(values).toEqual([0, 0.5]);
});
