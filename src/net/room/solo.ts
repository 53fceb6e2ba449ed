import { type AnyGame, resolveOptions } from '../../sim/game.ts';
import type { Seed } from '../../sim/random.ts';
import type { Struct } from '../../sim/values.ts';
import type { Timers } from '../clock.ts';
import type { Link, Log } from '../link.ts';
import { refuse } from '../protocol.ts';
import { CRASH_MESSAGE, Room, type RoomListener } from './room.ts';

export interface SoloSettings {
  readonly name?: string;
  readonly options?: Struct;
  readonly seed: Seed;
}

/** Opens a room of one for the player at the other end of `link`. It is a server room in all but place. */
export function hostSolo(
  game: AnyGame,
  link: Link,
  timers: Timers,
  log: Log,
  { name, options, seed }: SoloSettings,
  listener?: RoomListener,
): Room | undefined {
  let matches = 0;
  try {
    const room = new Room({
      game,
      code: '',
      isPrivate: true,
      isTrusted: true,
      options: resolveOptions(game, options),
      timers,
      log,
      listener,
      newSecret: () => `solo ${timers.now()}`,
      newSeed: () => (matches++ === 0 ? `${seed}` : `${matches} ${seed}`),
    });
    room.join(link, { name });
    return room;
  } catch (err) {
    log.error({ game: game.name, err }, 'Solo play could not start');
    refuse(link, 'crashed', CRASH_MESSAGE);
    return undefined;
  }
}
