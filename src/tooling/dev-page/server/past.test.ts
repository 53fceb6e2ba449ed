import { expect, test } from 'vitest';
import { Past } from './past.ts';

const WORLD_BYTES = 100_001;

function play(past, ticks, change) {
  const world = new Uint8Array(WORLD_BYTES);
  for (let tick = 1; tick <= ticks; tick++) {
    change(world, tick);
    past.keep(tick, world);
  }
  return past;
}

test('a quiet world is kept for all its ticks, each as it was', () => {
  const past = play(new Past(100, 5 * WORLD_BYTES), 250, (world, tick) => world.fill(tick, -1));
  expect([past.firstTick, past.lastTick]).toEqual([151, 250]);
  expect([0, 151, 200, 999].map((tick) => past.at(tick).at(-1))).toEqual([151, 151, 200, 250]);
  expect(past.at(200)).toHaveLength(WORLD_BYTES);
});

test('a busy world is kept for as many ticks as fit, and always for one', () => {
  const churn = (world, tick) => world.fill(tick);
  expect(play(new Past(100, 5.5 * WORLD_BYTES), 50, churn).firstTick).toBe(46);
  expect(play(new Past(100, 1), 50, churn).at(50)[0]).toBe(50);
});
