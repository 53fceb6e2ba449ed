// The sizes of the cases, and the checks that every side has to pass.
import assert from 'node:assert/strict';
import type { Trial } from '../harness/trial.ts';

export const MOVERS = 100_000;
export const BATCH = 10_000;

export interface Vectors {
  x: Float32Array;
  y: Float32Array;
}

/** Mover `index` starts at (index, 0) with velocity (1, -2). Whole numbers keep 32-bit floats exact. */
export function checkMoved({ x, y }: Vectors, movers: ArrayLike<number>, runs: number): void {
  assert.equal(movers.length, MOVERS, 'Movers are missing.');
  for (let index = 0; index < MOVERS; index++) {
    const mover = movers[index];
    assert(x[mover] === index + runs && y[mover] === -2 * runs, `Mover ${index} is in the wrong place.`);
  }
}

/** What the queries of `churn` and `toggle` held, summed over all runs. */
export class Tally {
  /** Matches after a batch was created or added to. */
  present = 0;
  /** Matches after it was destroyed or removed from. */
  leftOver = 0;
  /** One written value a run, read back. The batch's values are all 1. */
  values = 0;

  check(runs: number): void {
    assert.equal(this.present, runs * BATCH, 'A query missed entities.');
    assert.equal(this.leftOver, 0, 'A query kept entities that no longer match.');
    assert.equal(this.values, runs, 'A component lost the values that it was given.');
  }
}

export interface Saver {
  /** Both fields of all eight components. */
  columns: Float32Array[];
  entities: ArrayLike<number>;
  /** Saves the world and returns its hash. */
  save(): number;
  restore(): void;
}

/** Fills the world with distinct values. A run saves and hashes it, spoils one value, and restores it. */
export function snapshotTrial({ columns, entities, save, restore }: Saver): Trial {
  const ids = Array.from(entities);
  const valueAt = (column: number, entity: number): number => column * BATCH + entity + 0.5;
  for (const [index, column] of columns.entries()) {
    for (const entity of ids) column[entity] = valueAt(index, entity);
  }
  const firstHash = save();
  return {
    run() {
      assert.equal(save(), firstHash, 'A restored world has another hash.');
      columns[0][ids[0]] = -1;
      restore();
    },
    check() {
      assert.equal(ids.length, BATCH, 'Entities are missing.');
      for (const column of columns) column.fill(0);
      restore();
      for (const [index, column] of columns.entries()) {
        const restored = ids.every((entity) => column[entity] === valueAt(index, entity));
        assert(restored, `Column ${index} was not restored.`);
      }
      columns[columns.length - 1][ids[BATCH - 1]] += 1;
      assert.notEqual(save(), firstHash, 'The hash missed a change.');
    },
  };
}
