import { Crown, Ellipsis, MessageSquare, MessageSquareOff, UserX } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Lobby, LobbyMember } from '../../client/index.ts';
import type { Schema } from '../../sim/index.ts';
import { useLobby } from '../hooks.ts';
import { Button } from '../widgets.tsx';

/** What can be done about someone else. As a popover, the browser places it, closes it and returns the focus. */
export function MemberMenu<S extends Schema>({
  lobby,
  member,
}: {
  lobby: Lobby<S>;
  member: LobbyMember;
}): ReactNode {
  const { isHost } = useLobby(lobby);
  const menuId = useId();
  const { id, name, isMuted } = member;
  const closes = { popoverTarget: menuId, popoverTargetAction: 'hide' } as const;
  return (
    <>
      <Button icon={Ellipsis} look="quiet" label={`Actions for ${name}`} popoverTarget={menuId} />
      <div id={menuId} className="tickwork-menu" popover="auto">
        <bdi className="tickwork-name">{name}</bdi>
        <Button
          icon={isMuted ? MessageSquare : MessageSquareOff}
          look="quiet"
          onClick={() => lobby.mute(id, !isMuted)}
          {...closes}
        >
          {`${isMuted ? 'Unmute' : 'Mute'} for ${isHost ? 'everyone' : 'me'}`}
        </Button>
        {isHost && (
          <>
            <Button icon={Crown} look="quiet" onClick={() => lobby.handOver(id)} {...closes}>
              Make host
            </Button>
            <Button icon={UserX} look="danger" onClick={() => lobby.kick(id)} {...closes}>
              Kick
            </Button>
          </>
        )}
      </div>
    </>
  );
}
