import type { Column } from '../sim/column.ts';
import type { Entity } from '../sim/fields.ts';
import { change, isJump, isSmooth } from '../sim/glide.ts';
import type { State } from '../sim/state.ts';

/** A correction loses two thirds of its size in this time. */
const CORRECTION_MS = 100;
const NEGLIGIBLE = 1e-6;

/** One smooth field of the avatar. */
interface Track {
  readonly column: Column;
  readonly index: number;
  /** After the last predicted tick, and how much that tick changed it. */
  value: number;
  step: number;
  /** What is left to show of past corrections. */
  error: number;
}

/** Shows the predicted avatar between its ticks, and spreads each correction over a few frames. */
export class AvatarSmoother {
  /** How many reconciliations have moved the avatar from where it was predicted, and the most in one field. */
  corrections = { count: 0, largest: 0 };
  private readonly predicted: State;
  private readonly tracks: readonly Track[][];

  constructor(predicted: State) {
    this.predicted = predicted;
    this.tracks = predicted.tables.map(({ columns }) =>
      columns.flatMap((column, index) =>
        isSmooth(column) && column.field.audience !== 'server'
          ? [{ column, index, value: 0, step: 0, error: 0 }]
          : [],
      ),
    );
  }

  /** Takes in the avatar's values after a predicted tick, after a reconciliation, or for a new avatar. */
  observe(avatar: Entity, cause: 'tick' | 'correction' | 'start'): void {
    let correction = 0;
    for (const [index, table] of this.predicted.tables.entries()) {
      const tracks = this.tracks[index];
      let jumps = cause === 'start' || !table.has(avatar);
      for (const track of tracks) {
        const value = table.has(avatar) ? track.column.cells.read(table.rowOf(avatar)) : Number.NaN;
        const size = change(track.column, track.value, value);
        jumps ||= isJump(table, track.column, size);
        if (cause === 'correction' && Math.abs(size) > correction) correction = Math.abs(size);
        if (cause === 'tick') track.step = size;
        else track.error -= size;
        track.value = value;
      }
      if (jumps) for (const track of tracks) track.step = track.error = 0;
    }
    const { count, largest } = this.corrections;
    if (correction > 0) this.corrections = { count: count + 1, largest: Math.max(largest, correction) };
  }

  /** Writes the avatar into `view`, `progress` of the way through the last predicted tick. */
  draw(view: State, avatar: Entity, progress: number, elapsedMs: number): void {
    const fade = Math.exp(-elapsedMs / CORRECTION_MS);
    for (let index = 0; index < view.tables.length; index++) {
      const source = this.predicted.tables[index];
      const target = view.tables[index];
      if (!source.has(avatar) || !target.has(avatar)) continue;
      const row = target.rowOf(avatar);
      for (let at = 0; at < target.columns.length; at++) {
        target.columns[at].copyRow(row, source.columns[at], source.rowOf(avatar));
      }
      for (const track of this.tracks[index]) {
        track.error = Math.abs(track.error) < NEGLIGIBLE ? 0 : track.error * fade;
        target.columns[track.index].cells.write(row, track.value - track.step * (1 - progress) + track.error);
      }
    }
  }
}
