import { demand, type GridField, isWhole, t } from '../../sim/fields.ts';
import type { Grid } from '../../sim/world-types.ts';
import { COARSE, MAX_U16, type Point } from './mover.ts';

/** Where a route turns: a line from the corner outwards, which a group crosses abreast. */
export interface Gate {
  corner: Point;
  outer: Point;
}

export const MAX_GATES = 15;
const MAX_ROUTES = 4095;

// The first row is the store's own.
const LAST_TICKET = 0;
const LAST_SERVED = 1;
const TICK = 3;
// Each other row is a route: a header, then each gate's corner and outer end.
const TICKET = 0;
const USED_TICK = 1;
const GATE_COUNT = 2;
const FLAGS = 3;
const HEADER = 4;
const ROW = HEADER + 4 * MAX_GATES;
/** Bit `gate` of the flags tells whether that gate opens to the left of its corner. */
const FALLS_SHORT = 1 << MAX_GATES;

/** A route that nobody has looked at for this long is free. */
const STALE_TICKS = 16;
export const NO_ROW = 0;

/** The grid in which a `Crowd` keeps up to `count` routes, at 128 bytes each. */
export function routeStore(count: number): GridField<Uint16Array> {
  demand(isWhole(count, 1, MAX_ROUTES), `routeStore holds 1 to ${MAX_ROUTES} routes, not ${count}.`);
  return t.grid(t.u16(), ROW, count + 1);
}

/**
 * Routes that units share. A unit holds a ticket, which names a row for as long as that row is not given to
 * another route. So nothing is counted or freed, and a unit may die at any time.
 */
export class Routes {
  private readonly cells: Uint16Array;
  private readonly count: number;

  constructor({ cells, width, height }: Grid<Uint16Array>) {
    demand(
      width === ROW && height > 1,
      'Declare the routes of a Crowd as `grids: { routes: routeStore(256) }`.',
    );
    this.cells = cells;
    this.count = height - 1;
  }

  set tick(tick: number) {
    this.cells[TICK] = tick;
  }

  /** The last unit that was given a search. */
  get lastServed(): number {
    return this.cells[LAST_SERVED] | (this.cells[LAST_SERVED + 1] << 16);
  }

  set lastServed(unit: number) {
    this.cells[LAST_SERVED] = unit;
    this.cells[LAST_SERVED + 1] = unit >> 16;
  }

  /** Keeps as many gates as fit, and returns the ticket. `fallsShort` says that no route ends any nearer. */
  add(start: Point, gates: readonly Gate[], fallsShort: boolean): number {
    const { cells } = this;
    const ticket = this.nextTicket();
    const row = this.rowOf(ticket);
    cells[row + TICKET] = ticket;
    cells[row + USED_TICK] = cells[TICK];
    cells[row + GATE_COUNT] = Math.min(gates.length, MAX_GATES);
    cells[row + FLAGS] = fallsShort && gates.length <= MAX_GATES ? FALLS_SHORT : 0;
    for (const [gate, { corner, outer }] of gates.slice(0, MAX_GATES).entries()) {
      const from = gate === 0 ? start : gates[gate - 1].corner;
      const rightward =
        (corner.x - from.x) * (outer.y - corner.y) - (corner.y - from.y) * (outer.x - corner.x);
      if (rightward < 0) cells[row + FLAGS] |= 1 << gate;
      const ends = [corner.x, corner.y, outer.x, outer.y].map((tiles) => Math.round(tiles * COARSE));
      cells.set(ends, row + HEADER + 4 * gate);
    }
    return ticket;
  }

  /** The ticket's row, which stays taken for a while, or `NO_ROW`. */
  open(ticket: number): number {
    const row = this.rowOf(ticket);
    if (ticket === 0 || this.cells[row + TICKET] !== ticket) return NO_ROW;
    this.cells[row + USED_TICK] = this.cells[TICK];
    return row;
  }

  lastGate(row: number): number {
    return this.cells[row + GATE_COUNT] - 1;
  }

  fallsShort(row: number): boolean {
    return (this.cells[row + FLAGS] & FALLS_SHORT) !== 0;
  }

  /** How far from the corner a lane crosses a gate, from 0 to 1. */
  shareOf(row: number, gate: number, lane: number): number {
    return this.cells[row + FLAGS] & (1 << gate) ? 1 - lane / 255 : lane / 255;
  }

  /** The x (axis 0) or y (axis 1) of a point on a gate, in `COARSE` parts of a tile. */
  pointOn(row: number, gate: number, share: number, axis: number): number {
    const at = row + HEADER + 4 * gate + axis;
    return Math.round(this.cells[at] + (this.cells[at + 2] - this.cells[at]) * share);
  }

  /** The next ticket whose row is free. When none is, some route's followers will have to search again. */
  private nextTicket(): number {
    const { cells } = this;
    for (let tried = 0; tried <= this.count; tried++) {
      cells[LAST_TICKET] = (cells[LAST_TICKET] % MAX_U16) + 1;
      const row = this.rowOf(cells[LAST_TICKET]);
      const idleTicks = (cells[TICK] - cells[row + USED_TICK]) & MAX_U16;
      if (cells[row + TICKET] === 0 || idleTicks > STALE_TICKS) break;
    }
    return cells[LAST_TICKET];
  }

  private rowOf(ticket: number): number {
    return (1 + (ticket % this.count)) * ROW;
  }
}
