import { expect, test } from 'vitest';
import { ManualClock } from '../../client/manual-clock.ts';
import { PausableTimers } from './pausable-timers.ts';

function start() {
  const real = new ManualClock();
  const timers = new PausableTimers(real);
  const ran = [];
  const after = (delayMs) => timers.after(delayMs, () => ran.push(timers.now()));
  return { real, timers, ran, after };
}

test('a timeout does not see an hour of pause', () => {
  const { real, timers, ran, after } = start();
  after(100);
  real.advance(40);
  timers.obey('pause');
  real.advance(3_600_000);
  timers.obey('resume');
  real.advance(59);
  expect([timers.now(), ran]).toEqual([99, []]);
  real.advance(1);
  expect(ran).toEqual([100]);
});

test('a step runs what falls due in it, in order and once', () => {
  const { real, timers, ran, after } = start();
  for (const delayMs of [30, 10, 50]) after(delayMs);
  after(20)();
  timers.obey('pause');
  timers.obey(33);
  expect([timers.now(), ran]).toEqual([33, [10, 30]]);
  timers.obey('resume');
  real.advance(100);
  expect(ran).toEqual([10, 30, 50]);
});

test('a step ends although a task repeats with no delay', () => {
  const { timers } = start();
  let runs = 0;
  const repeat = () => timers.after(0, () => ++runs && repeat());
  timers.obey('pause');
  repeat();
  timers.obey(5);
  expect(runs).toBe(5);
});

test('a real timer that fires early runs nothing early', () => {
  const real = new ManualClock();
  const timers = new PausableTimers({
    now: () => real.now(),
    after: (delayMs, task) => real.after(Math.max(1, delayMs - 2), task),
  });
  let ranAtMs: number | undefined;
  timers.after(10, () => {
    ranAtMs = real.now();
  });
  real.advance(20);
  expect(ranAtMs).toBe(10);
});
