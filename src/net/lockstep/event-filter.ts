import type { Fields } from '../../sim/fields.ts';
import type { Struct } from '../../sim/values.ts';

interface Shown {
  readonly key: string;
  tick: number;
  /** Whether the present prediction has it, as opposed to one that was rolled back. */
  isCurrent: boolean;
}

/**
 * Lets each event through once, however often its tick is run again. A rollback often moves an event by a
 * tick or a few pixels, so two are the same event when they agree on everything but time and floats.
 */
export class EventFilter {
  private readonly events: Readonly<Record<string, Fields>>;
  private readonly graceTicks: number;
  private shown: Shown[] = [];

  constructor(events: Readonly<Record<string, Fields>>, graceTicks: number) {
    this.events = events;
    this.graceTicks = graceTicks;
  }

  /** Returns whether the event is news. */
  predicted(name: string, data: Struct, tick: number): boolean {
    const key = this.keyOf(name, data);
    const earlier = this.shown.find((shown) => !shown.isCurrent && shown.key === key);
    if (earlier) Object.assign(earlier, { tick, isCurrent: true });
    else this.shown.push({ key, tick, isCurrent: true });
    return !earlier;
  }

  /** Returns whether the event is news. */
  confirmed(name: string, data: Struct): boolean {
    if (this.shown.length === 0) return true;
    const key = this.keyOf(name, data);
    const at = this.shown.findIndex((shown) => shown.key === key);
    if (at >= 0) this.shown.splice(at, 1);
    return at < 0;
  }

  /** Prediction starts again after `confirmedTick`. What was shown long before that never happened. */
  rollBack(confirmedTick: number): void {
    this.shown = this.shown.filter(({ tick }) => tick > confirmedTick - this.graceTicks);
    for (const shown of this.shown) shown.isCurrent = false;
  }

  private keyOf(name: string, data: Struct): string {
    const exact = Object.entries(this.events[name]).filter(
      ([, field]) => !['float', 'angle'].includes((field.item ?? field).kind),
    );
    return JSON.stringify([name, ...exact.map(([key]) => data[key])]);
  }
}
