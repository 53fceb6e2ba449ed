import assert from 'node:assert/strict';
import { REACH_X_PX, REACH_Y_PX } from './crowd.ts';
import type { Positions, Sighting } from './sides.ts';

const TOLERANCE_PX = 1;

function checkSighting(observer: number, { tick, seen }: Sighting, { x, y }: Positions): void {
  for (const { walker, x: seenX, y: seenY } of seen) {
    const errorPx = Math.hypot(seenX - x[walker], seenY - y[walker]);
    if (!(errorPx <= TOLERANCE_PX)) {
      assert.fail(`On tick ${tick}, client ${observer} had walker ${walker} ${errorPx.toFixed(2)} px off.`);
    }
  }
  const known = new Set(seen.map((it) => it.walker));
  for (let walker = 0; walker < x.length; walker++) {
    const near =
      Math.abs(x[walker] - x[observer]) <= REACH_X_PX && Math.abs(y[walker] - y[observer]) <= REACH_Y_PX;
    if (near && !known.has(walker))
      assert.fail(`On tick ${tick}, client ${observer} missed walker ${walker}.`);
  }
}

/** On every measured tick, every observer must know everyone on its screen, and nobody in a wrong place. */
export function checkSightings(observers: Sighting[][], truth: Map<number, Positions>): void {
  for (const [observer, sightings] of observers.entries()) {
    for (const [tick, positions] of truth) {
      const sighting = sightings.find((it) => it.tick === tick);
      assert(sighting, `Client ${observer} has no picture of tick ${tick}.`);
      checkSighting(observer, sighting, positions);
    }
  }
}
