import { lowestBit } from './bitset.ts';
import type { Column } from './column.ts';
import { demand, type Entity } from './fields.ts';
import { sendTicks } from './game.ts';
import { change, isJump, isSmooth } from './glide.ts';
import type { State } from './state.ts';
import type { Table } from './table.ts';
import { asSent, fromNumber } from './values.ts';

/** At the highest tick rate, a `seenTick` can name little more than this. */
const MAX_REWIND_SECONDS = 1;
const ABSENT = -1;

const asStored = ({ field }: Column, value: number): number =>
  field.storage === 'f32' ? Math.fround(value) : value;

/**
 * One component's recent past, as clients were sent it. The state holds a ring of frames, one for each send.
 * A frame has a record for each row: a reference to its entity, then its fields.
 */
export class History {
  private readonly state: State;
  private readonly table: Table;
  private readonly records: Float64Array;
  private readonly sendTicks: number;
  private readonly maxAgeTicks: number;
  private readonly recordLength: number;
  private readonly frameLength: number;

  constructor(state: State, table: Table, records: Float64Array) {
    checkRewinding(table);
    this.state = state;
    this.table = table;
    this.records = records;
    this.sendTicks = sendTicks(state.game);
    this.maxAgeTicks = Math.floor((table.component.rewindSeconds as number) * state.game.tickRate);
    this.recordLength = 1 + table.columns.length;
    this.frameLength = (table.side?.capacity ?? state.entities.capacity) * this.recordLength;
  }

  /** Call it as each tick ends. */
  record(): void {
    const { state, table, records } = this;
    if (state.tick % this.sendTicks !== 0) return;
    const frame = this.frameAt(state.tick);
    records.fill(0, frame, frame + this.frameLength);
    for (let word = 0; word < table.members.length; word++) {
      for (let bits = table.members[word]; bits !== 0; bits &= bits - 1) {
        const entity = word * 32 + lowestBit(bits);
        const row = table.rowOf(entity);
        let at = frame + row * this.recordLength;
        records[at++] = state.entities.referTo(entity);
        for (const column of table.columns) {
          const value = column.cells.read(row);
          records[at++] = isSmooth(column) ? asSent(column.field, value) : value;
        }
      }
    }
  }

  /** Whether a view could have shown this tick: it is no later than the last send before the running tick. */
  covers(seenTick: number): boolean {
    return seenTick <= Math.floor((this.state.tick - 1) / this.sendTicks) * this.sendTicks;
  }

  /** Glides between two frames just as a view does. */
  read(entity: Entity, seenTick: number, out: Record<string, unknown>): boolean {
    const { records, sendTicks } = this;
    const { columns } = this.table;
    const tick = Math.max(seenTick, this.state.tick - Math.max(this.maxAgeTicks, sendTicks), 0);
    const sentTick = Math.floor(tick / sendTicks) * sendTicks;
    const progress = (tick - sentTick) / sendTicks;
    const from = this.fieldsAt(sentTick, entity);
    if (from === ABSENT) return false;
    const to = progress > 0 ? this.fieldsAt(sentTick + sendTicks, entity) : ABSENT;
    const isGliding = to !== ABSENT && this.glides(from, to);
    for (let at = 0; at < columns.length; at++) {
      const column = columns[at];
      const start = records[from + at];
      out[column.name] =
        isGliding && isSmooth(column)
          ? asStored(column, start + change(column, start, records[to + at]) * progress)
          : fromNumber(column.field, start);
    }
    return true;
  }

  private glides(from: number, to: number): boolean {
    const { table, records } = this;
    if (table.component.smooth === false) return false;
    for (let at = 0; at < table.columns.length; at++) {
      const column = table.columns[at];
      const isShown = column.field.audience === 'everyone';
      if (isShown && isJump(table, column, records[to + at] - records[from + at])) return false;
    }
    return true;
  }

  private frameAt(sentTick: number): number {
    return ((sentTick / this.sendTicks) * this.frameLength) % this.records.length;
  }

  /** Where the entity's fields begin in a send's frame. */
  private fieldsAt(sentTick: number, entity: Entity): number {
    const { records, recordLength } = this;
    const reference = this.state.entities.referTo(entity);
    if (reference === 0) return ABSENT;
    const frame = this.frameAt(sentTick);
    const usual = frame + this.table.rowOf(entity) * recordLength;
    if (records[usual] === reference) return usual + 1;
    if (!this.table.side) return ABSENT;
    // It may have had another row of the side table then.
    for (let at = frame; at < frame + this.frameLength; at += recordLength)
      if (records[at] === reference) return at + 1;
    return ABSENT;
  }
}

function checkRewinding({ name, component, columns }: Table): void {
  const { rewindSeconds = 0, extrapolate, tolerance } = component;
  demand(
    rewindSeconds > 0 && rewindSeconds <= MAX_REWIND_SECONDS,
    `rewindSeconds of "${name}" must be above 0 and at most ${MAX_REWIND_SECONDS}, not ${rewindSeconds}.`,
  );
  demand(
    !extrapolate && !tolerance,
    `"${name}" rewinds, so clients must be sent it and not guess it. Drop its extrapolate and tolerance.`,
  );
  for (const { path, isPlain } of columns) {
    demand(
      isPlain,
      `"${name}" rewinds, so it holds only numbers, flags and enums. Move ${path} to another component.`,
    );
  }
}
