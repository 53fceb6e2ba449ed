// The rules that both sides run, the rollback itself, and the check that both have to pass.
import assert from 'node:assert/strict';
import type { Trial } from '../harness/trial.ts';

export const MOVERS = 2000;
export const WINDOW_TICKS = 8;
const ARENA = 512;

export interface Vectors {
  x: Float32Array;
  y: Float32Array;
}

export const startOf = (index: number) => ({
  position: { x: (index * 37) % ARENA, y: (index * 101) % ARENA },
  velocity: { x: (index % 9) - 4.25, y: (index % 7) - 3.5 },
});

/** Moves along one axis, and bounces off the arena's walls. */
export function advance(position: Float32Array, velocity: Float32Array, mover: number): void {
  position[mover] += velocity[mover];
  if (position[mover] < 0 || position[mover] > ARENA) velocity[mover] = -velocity[mover];
}

export interface Side {
  position: Vectors;
  movers: ArrayLike<number>;
  step(): void;
  /** There is a slot for each tick of the window, and one for the tick before it. */
  save(slot: number): void;
  restore(slot: number): void;
}

/** A run goes back to the window's start, then steps and saves each of its ticks. */
export function rollbackTrial(side: Side): Trial {
  side.save(0);
  return {
    run() {
      side.restore(0);
      for (let tick = 1; tick <= WINDOW_TICKS; tick++) {
        side.step();
        side.save(tick);
      }
    },
    check() {
      checkPositions(side, WINDOW_TICKS);
      for (let tick = 0; tick <= WINDOW_TICKS; tick++) {
        side.restore(tick);
        checkPositions(side, tick);
      }
    },
  };
}

function checkPositions({ position, movers }: Side, ticks: number): void {
  assert.equal(movers.length, MOVERS, 'Movers are missing.');
  for (let index = 0; index < MOVERS; index++) {
    const start = startOf(index);
    for (const axis of ['x', 'y'] as const) {
      const expected = Float32Array.of(start.position[axis]);
      const velocity = Float32Array.of(start.velocity[axis]);
      for (let tick = 0; tick < ticks; tick++) advance(expected, velocity, 0);
      assert.equal(position[axis][movers[index]], expected[0], `Mover ${index} is astray on tick ${ticks}.`);
    }
  }
}
