import type { ReactNode } from 'react';
import type { Room } from '../../client/index.ts';
import type { Schema } from '../../sim/index.ts';
import { Conversation } from '../chat.tsx';
import { useLobby, useRoom } from '../hooks.ts';
import { RoomNotice } from '../room-notice.tsx';
import { InvitationBox } from './invitation.tsx';
import { inWords, type LobbyLabels } from './labels.ts';
import { Launch } from './launch.tsx';
import { Options } from './options.tsx';
import { Seats } from './seats.tsx';

interface LobbyProps<S extends Schema> {
  room: Room<S>;
  labels?: LobbyLabels<NoInfer<S>>;
  /** The game's own buttons, shown beside Ready or Start. */
  children?: ReactNode;
}

/** Fills the window while the room is in its lobby. At other times it shows only the room's notice. */
export function Lobby<S extends Schema>(props: LobbyProps<S>): ReactNode {
  const { phase } = useRoom(props.room);
  const { isOpen } = useLobby(props.room.lobby);
  // It stays through a dropped connection, and so does what the player was typing.
  const isShown = phase === 'lobby' || (phase === 'reconnecting' && isOpen);
  return (
    <>
      {isShown && <LobbyScreen {...props} />}
      <RoomNotice room={props.room} />
    </>
  );
}

function LobbyScreen<S extends Schema>({ room, labels = {}, children }: LobbyProps<S>): ReactNode {
  const { phase, net, code, invitation } = useRoom(room);
  const { game, lobby, clock } = room;
  const { teams = 1 } = game.players;
  const teamNames = Array.from(
    { length: teams > 1 ? teams : 0 },
    (_, team) => labels.teams?.[team] ?? `Team ${team + 1}`,
  );
  return (
    <section className="tickwork-ui tickwork-lobby" aria-label="Lobby">
      <div className="tickwork-layout">
        <header className="tickwork-heading">
          <div>
            <h1>{game.title ?? inWords(game.name)}</h1>
            <p>
              {code ? (
                <>
                  Room <strong>{code}</strong>
                </>
              ) : (
                'Solo play'
              )}
            </p>
          </div>
          {invitation && <InvitationBox invitation={invitation} clock={clock} />}
        </header>
        <Seats
          lobby={lobby}
          labels={labels}
          teamNames={teamNames}
          allowsSpectators={net === 'lockstep' || net === 'rollback'}
        />
        <div className="tickwork-side">
          <Options lobby={lobby} labels={labels} />
          {net !== 'solo' && (
            <section className="tickwork-panel tickwork-talk" aria-label="Chat">
              <header>
                <h2>Chat</h2>
              </header>
              <Conversation lobby={lobby} />
            </section>
          )}
        </div>
        <Launch lobby={lobby} isConnected={phase === 'lobby'}>
          {children}
        </Launch>
      </div>
    </section>
  );
}
