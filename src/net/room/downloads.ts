import type { FileKind } from '../lockstep/peer-messages.ts';
import { saveGame } from '../replay/save.ts';
import { firstSecret } from '../secrets.ts';
import { Declined } from './lobby.ts';
import type { Match } from './match.ts';
import { ServerMatch } from './server-match.ts';
import { NOT_RECORDED } from './terms.ts';

/**
 * A file of the latest of `matches` that may be given out, the newest first. A recording holds the whole
 * world, so where players see less than that it waits for the end of its match, except in solo play.
 */
export function fileFor(
  kind: FileKind,
  matches: readonly (Match | undefined)[],
  isSolo: boolean,
): Uint8Array {
  const own = matches.filter((match) => match instanceof ServerMatch);
  if (kind === 'save') {
    if (isSolo && own.length > 0) return saveGame(own[0].simulation);
    throw new Declined('A match on a server cannot be saved.');
  }
  const recorded = own.filter(({ recorder }) => recorder);
  const released = recorded.find(({ simulation: { finished, untyped } }) => {
    const { game } = untyped.state;
    return isSolo || finished || !(game.interest || firstSecret(game));
  });
  if (released?.recorder) return released.recorder.bytes();
  throw new Declined(
    recorded.length > 0
      ? 'The recording holds secrets, so it is released when the match ends.'
      : NOT_RECORDED,
  );
}
