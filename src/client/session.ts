import type { ServerMessage } from '../net/protocol.ts';
import type { Seat, SentEvent } from '../net/replication/reliable.ts';
import type { Player } from '../sim/fields.ts';
import type { AnyGame } from '../sim/game.ts';
import type { Stage } from '../sim/state.ts';
import type { Struct } from '../sim/values.ts';
import type { Clock } from './clock.ts';
import type { Scene } from './scene.ts';

/** With no `update` for this long, as in a hidden tab, states are shown as they arrive. */
export const IDLE_MS = 500;

/** What a session is given by its room. */
export interface SessionHost {
  readonly game: AnyGame;
  readonly clock: Clock;
  readonly scene: Scene;
  readonly readInput: (() => Struct) | undefined;
  /** A state has appeared in the scene, with these events. */
  onShown(events: readonly SentEvent[]): void;
  onEvent(event: SentEvent): void;
  /** The stage, the roster or the pace is not what it was. */
  onChange(): void;
}

/** A client's side of one match: a `ServerSession` is sent its state, and a `PeerSession` works it out. */
export interface Session {
  readonly player: Player;
  /** Unset until there is a state to show. */
  readonly stage: Stage | undefined;
  readonly roster: readonly Seat[];
  receive(message: ServerMessage): void;
  /** Samples input, and brings the scene up to now. */
  update(): void;
}
