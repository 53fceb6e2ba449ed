import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dots } from '../../../test/dots.ts';
import { kitchenSink } from '../../../test/kitchen-sink.ts';
import { RecordedMatch } from '../../../test/recorded-match.ts';
import { t } from '../../sim/fields.ts';
import { openRecording } from './recording.ts';
import { rerun } from './rerun.ts';

test('the log runs again to the same hash, from any start and across any jumps', () => {
  const action = fc.oneof(fc.integer({ min: 1, max: 90 }), fc.constantFrom('keep', 'restore', 'bytes'));
  fc.assert(
    fc.property(fc.nat(), fc.nat(40), fc.array(action, { maxLength: 10 }), (seed, startTick, actions) => {
      const match = new RecordedMatch(kitchenSink(), { seed, startTick });
      let kept = match.simulation.snapshot();
      for (const action of actions) {
        if (action === 'keep') kept = match.simulation.snapshot();
        else if (action === 'restore') match.restore(kept);
        else if (action === 'bytes') match.bytes();
        else match.play(action);
      }
      expect(rerun(kitchenSink(), match.bytes())).toEqual(match.result());
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a restart, and a jump into the middle, give the hashes of a fresh run', () => {
  const hashesOf = (match, ticks) => Array.from({ length: ticks }, () => match.play(1).simulation.hash());
  const fresh = hashesOf(new RecordedMatch(kitchenSink()), 120);
  const match = new RecordedMatch(kitchenSink());
  const start = match.simulation.snapshot();
  const middle = match.play(60).simulation.snapshot();
  expect(hashesOf(match.play(60).restore(start), 120)).toEqual(fresh);
  expect(hashesOf(match.restore(middle), 60)).toEqual(fresh.slice(60));
  const rerunHashes = [];
  rerun(kitchenSink(), match.bytes(), (simulation) => rerunHashes.push(simulation.hash()));
  expect(rerunHashes).toEqual([...fresh, ...fresh, ...fresh.slice(60)]);
});

test('steps after the end of the match add nothing', () => {
  const game = dots({ systems: { stop: (world) => world.tick === 7 && world.end() } });
  const match = new RecordedMatch(game).play(7);
  const bytes = match.bytes();
  expect(match.play(50).bytes()).toEqual(bytes);
  expect(rerun(game, bytes).ticks).toBe(7);
});

test('rules that run differently are caught at the first hash that differs', () => {
  const bytes = new RecordedMatch(dots()).play(60).bytes();
  const changed = dots({ systems: { drift: (world) => world.tick === 31 && world.body.y[0]++ } });
  expect(rerun(changed, bytes)).toMatchObject({ ticks: 33, mismatch: { agreedTick: 30 } });
});

test('other rules are told that they can still watch', () => {
  const bytes = new RecordedMatch(dots({ build: { revision: 'a' } })).play(5).bytes();
  expect(() => rerun(dots({ build: { revision: 'b' } }), bytes)).toThrow(/other rules.*can still be watched/);
  expect(() => rerun(kitchenSink(), bytes)).toThrow('This is a recording of "dots"');
});

test('past maxBytes the file stops growing, and says why', () => {
  const match = new RecordedMatch(kitchenSink(), { maxBytes: 8000 }).play(600);
  const bytes = match.bytes();
  expect(match.play(600).bytes()).toEqual(bytes);
  const { ticks, truncation, mismatch } = rerun(kitchenSink(), bytes);
  expect(truncation).toBe('This recording is truncated: it reached its limit of 8000 bytes.');
  expect(ticks).toBeGreaterThan(60);
  expect(ticks).toBeLessThan(600);
  expect(mismatch).toBeUndefined();
});

test('a value that its field cannot hold stops the recording, and not the match', () => {
  const game = dots({
    grids: { mood: t.grid(t.enum('calm', 'cross'), 1, 1) },
    systems: { boast: (world) => world.tick === 20 && world.mood.cells.fill(9) },
  });
  const match = new RecordedMatch(game).play(40);
  expect(match.simulation.tick).toBe(40);
  expect(openRecording(match.bytes()).truncation).toMatch('mood.cells is outside the range');
  expect(rerun(game, match.bytes()).ticks).toBeLessThan(30);
});
