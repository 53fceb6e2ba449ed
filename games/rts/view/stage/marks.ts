import { type Entity, NONE } from 'tickwork/sim';
import type { Entry, Kind } from '../../data/catalogue.ts';
import type { Ability } from '../../data/types.ts';

export type MarkerKind = 'move' | 'attack' | 'work' | 'ping';

export interface Marker {
  readonly kind: MarkerKind;
  readonly x: number;
  readonly y: number;
  readonly target: Entity;
  ageMs: number;
}

const MAX_MARKERS = 16;

/** What the controls write. Each update turns it into rings, tiles, lines, bars and ghosts. */
export class Marks {
  /** These get rings and bars. One's own also show their queued orders, planned buildings and rally points. */
  selection: readonly Entity[] = [];
  hover: Entity = NONE;
  /** Who has bars, besides the selected and the hovered. */
  bars: 'none' | 'hurt' | 'all' = 'hurt';
  /** A building that is being placed, and the point of the map under the pointer. The stage snaps it to tiles. */
  placement: { kind: Kind; x: number; y: number } | undefined;
  /** A spell that is being aimed: its circle under the pointer, and its range round each selected caster. */
  aim: { ability: Entry<Ability>; x: number; y: number } | undefined;
  readonly markers: Marker[] = [];

  /** Answers an order at once: at a point, or round the entity that it was aimed at. */
  flash(kind: MarkerKind, x: number, y: number, target: Entity = NONE): void {
    if (this.markers.length === MAX_MARKERS) this.markers.shift();
    this.markers.push({ kind, x, y, target, ageMs: 0 });
  }
}
