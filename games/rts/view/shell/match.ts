import type { MatchView, Room } from 'tickwork/client';
import type { Replay } from 'tickwork/replay';
import type { schema } from '../../sim/schema.ts';

export type GameRoom = Room<typeof schema>;
export type GameReplay = Replay<typeof schema>;
/** A room or a replay. */
export type Match = MatchView<typeof schema>;
