import type { Room } from 'tickwork/client';
import type { ViewOf } from 'tickwork/sim';
import type { schema } from '../sim/schema.ts';

export type GameRoom = Room<typeof schema>;
export type View = ViewOf<typeof schema>;
