import type { Net } from '../../../client/connector.ts';
import type { Room } from '../../../client/room.ts';
import type { TimeOrder } from '../messages.ts';

/** What the dev page hands to the game in one of its frames, as `frameElement.seat`. */
export interface Seat {
  readonly name: string;
  readonly net: Net;
  /** The address beside which the room's socket is. */
  readonly server: string;
  codeFor(hasLobby: boolean, options: Record<string, unknown>): Promise<string>;
  /** Stops or resumes the room, as the timeline does. */
  setPaused(isPaused: boolean): void;
  take(occupant: Occupant): void;
}

/** What the game's page hands back. */
export interface Occupant {
  room?: Room;
  obey(order: TimeOrder): void;
  /** Shows this state in place of the match, until time resumes. */
  show(bytes: Uint8Array): void;
}

export type SeatFrame = HTMLIFrameElement & { seat?: Seat };
