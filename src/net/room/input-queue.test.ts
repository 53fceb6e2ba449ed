import { describe, expect, test } from 'vitest';
import { dots } from '../../../test/dots.ts';
import { createInputQueue } from './input-queue.ts';

const RIGHT = { x: 1, fire: false };
const REST = { x: 0, fire: false };

/** `arrivals(tick)` gives the `[number, input]` pairs that come before that tick. */
function drive(game, ticks, arrivals) {
  const queue = createInputQueue(game, 0);
  return Array.from({ length: ticks }, (_, tick) => {
    const moves = [];
    for (const [number, input] of arrivals(tick) ?? []) queue.receive(number, input);
    queue.drain(moves);
    return moves;
  }).flat();
}

const numbered = (first, count) => Array.from({ length: count }, (_, at) => [first + at, RIGHT]);
const distance = (moves) => moves.reduce((sum, { input }) => sum + input.x, 0);

describe('numbered inputs', () => {
  test('run once each through a short stall, with nothing made up', () => {
    const moves = drive(dots(), 21, (tick) =>
      tick === 9 ? numbered(5, 5) : tick < 5 || (tick > 9 && tick < 20) ? numbered(tick, 1) : [],
    );
    expect(moves.map(({ number }) => number)).toEqual([...Array(20).keys()]);
  });

  test('expire in a long one, and the player is at rest meanwhile', () => {
    const moves = drive(dots(), 70, (tick) =>
      tick === 0 ? numbered(0, 1) : tick === 60 ? numbered(1, 60) : [],
    );
    expect(distance(moves)).toBeLessThanOrEqual(8);
    expect(moves.filter(({ number }) => number === undefined).length).toBeGreaterThan(50);
  });

  test('cannot slow their player down by trickling in', () => {
    const moves = drive(dots(), 1000, (tick) => (tick % 4 ? [] : numbered(tick / 4, 1)));
    expect(moves.length).toBeGreaterThan(700);
  });

  test.each([1, 3, 7, 20])('gain nothing from being sent too fast, in bursts every %i ticks', (period) => {
    const moves = drive(dots(), 1000, (tick) => (tick % period ? [] : numbered(tick * 10, 10 * period)));
    expect(moves.length).toBeLessThanOrEqual(1000 + 5);
  });
});

describe('held inputs', () => {
  const game = dots({ heldInput: true });

  test('run for as many ticks as the client held them, when the next comes early', () => {
    expect(distance(drive(game, 30, (tick) => ({ 2: [[100, RIGHT]], 9: [[110, REST]] })[tick]))).toBe(10);
  });

  test('expire without a heartbeat, and last with one', () => {
    expect(distance(drive(game, 200, (tick) => (tick === 0 ? [[1, RIGHT]] : [])))).toBe(50);
    expect(distance(drive(game, 200, (tick) => (tick % 20 ? [] : [[tick + 1, RIGHT]])))).toBe(200);
  });
});
