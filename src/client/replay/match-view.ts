import type { Cancel } from '../../net/clock.ts';
import type { Seat } from '../../net/replication/reliable.ts';
import type { Entity, Player } from '../../sim/fields.ts';
import type { ComponentName, Schema, Values } from '../../sim/schema.ts';
import type { ViewOf } from '../../sim/world-types.ts';
import type { Clock } from '../clock.ts';
import type { Phase } from '../room.ts';

/** What a `Room` and a `Replay` have in common. Drawing code that takes this shows either. */
export interface MatchView<S extends Schema = Schema> {
  readonly clock: Clock;
  /** The world to draw, interpolated. */
  readonly view: ViewOf<S>;
  readonly phase: Phase;
  /** The taken seats, in ascending order. */
  readonly roster: readonly Seat[];
  /** Whose eyes these are, and that player's own entity. Either may be `NONE`. */
  readonly player: Player;
  readonly avatar: Entity;
  /** Brings `view` up to now. Call it once a frame from a loop of your own. */
  update(): ViewOf<S>;
  /** Draws in the engine's frame loop, which calls `update` for you. */
  onFrame(draw: (view: ViewOf<S>, elapsedMs: number) => void): Cancel;
  /** Hears each event as the view reaches it. */
  on<K extends keyof S['events'] & string>(name: K, hear: (data: Values<S['events'][K]>) => void): Cancel;
  /** Hears of each entity with this component that comes into view, starting with those there now. */
  onEnter(component: ComponentName<S>, hear: (entity: Entity) => void): Cancel;
  /** Hears of each that leaves the view or loses the component, while it can still be read. */
  onLeave(component: ComponentName<S>, hear: (entity: Entity) => void): Cancel;
  /** Hears when the phase, the roster or anything else that an interface shows has changed. */
  onChange(hear: () => void): Cancel;
}
