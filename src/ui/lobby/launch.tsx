import { Circle, CircleCheck, Play } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Lobby, LobbyState } from '../../client/index.ts';
import { NONE, type Schema } from '../../sim/index.ts';
import { useLobby } from '../hooks.ts';
import { Button, Problem } from '../widgets.tsx';
import { useChoice } from './choice.ts';

interface LaunchProps<S extends Schema> {
  lobby: Lobby<S>;
  isConnected: boolean;
  children: ReactNode;
}

/** Ready for a guest, Start for the host, and what the match is waiting for. */
export function Launch<S extends Schema>({ lobby, isConnected, children }: LaunchProps<S>): ReactNode {
  const state = useLobby(lobby);
  const { me, isHost, problem } = state;
  const [isReady, chooseReady] = useChoice(me?.isReady === true, problem, (chosen) => lobby.setReady(chosen));
  const statusId = useId();
  const obstacle = isConnected
    ? obstacleTo(state, lobby.game.players.min)
    : 'The connection dropped. Reconnecting…';
  return (
    <footer className="tickwork-launch">
      <div className="tickwork-status">
        <p id={statusId} role="status">
          {obstacle ?? (isHost ? 'Everyone is ready.' : 'Waiting for the host to start.')}
        </p>
        <Problem text={problem} />
      </div>
      {children}
      {isHost && (
        // With `aria-disabled` it keeps its place in the tab order, where a screen reader says why.
        <Button
          icon={Play}
          look="primary"
          aria-disabled={obstacle !== undefined}
          aria-describedby={statusId}
          onClick={() => obstacle ?? lobby.start()}
        >
          Start match
        </Button>
      )}
      {!isHost && me?.player !== NONE && (
        <Button
          icon={isReady ? CircleCheck : Circle}
          look="primary"
          aria-pressed={isReady}
          onClick={() => chooseReady(!isReady)}
        >
          Ready
        </Button>
      )}
    </footer>
  );
}

/** Why the server would not start the match now. It waits neither for the host nor for those who are away. */
function obstacleTo<S extends Schema>(
  { isOpen, seats, me, host }: LobbyState<S>,
  minPlayers: number,
): ReactNode {
  if (!isOpen) return 'Starting…';
  const missing = minPlayers - seats.filter(({ member, isBot }) => member || isBot).length;
  if (missing > 0) return `This game needs ${missing} more ${missing === 1 ? 'player' : 'players'}.`;
  const unready = seats.flatMap(({ member }) =>
    member && member !== host && member.isConnected && !member.isReady ? [member] : [],
  );
  if (unready.length === 0) return undefined;
  if (me && unready.includes(me)) return 'Are you ready?';
  const [{ name }, ...others] = unready;
  return (
    <>
      Waiting for <bdi>{name}</bdi>
      {others.length > 0 && ` and ${others.length} more`} to be ready.
    </>
  );
}
