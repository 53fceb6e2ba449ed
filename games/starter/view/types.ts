import type { MatchView, Room } from 'tickwork/client';
import type { ViewOf } from 'tickwork/sim';
import type { schema } from '../sim/schema.ts';

export type GameRoom = Room<typeof schema>;
/** A room or a replay. */
export type Match = MatchView<typeof schema>;
export type View = ViewOf<typeof schema>;
