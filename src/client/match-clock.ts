import type { Cancel } from '../net/clock.ts';
import type { GameClock } from './game-clock.ts';
import type { Room } from './room.ts';

/**
 * Makes the netcode's clock follow the view's during solo play, and keep real time otherwise. A match that is
 * still starting keeps real time too, so that it has a first state to be paused on.
 */
export function followInSolo(
  room: Pick<Room, 'clock' | 'net' | 'phase' | 'onChange'>,
  matchClock: GameClock,
): Cancel {
  const follow = (advancedMs?: number): void => {
    const isFollowing = room.net === 'solo' && room.phase !== 'connecting' && room.phase !== 'closed';
    matchClock.rate = isFollowing ? room.clock.rate : 1;
    if (advancedMs !== undefined && matchClock.isPaused) matchClock.advance(advancedMs);
  };
  const cancels = [room.onChange(follow), room.clock.onChange(follow)];
  return () => {
    for (const cancel of cancels) cancel();
  };
}
