import { CircleCheck, CircleDashed, Crown, MessageSquareOff, Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LobbyMember, LobbyState } from '../../client/index.ts';
import { NONE } from '../../sim/index.ts';

const SLOW_PING_MS = 150;

interface PersonProps extends Pick<LobbyState, 'me' | 'host'> {
  member: LobbyMember;
}

/** A name, and the marks under it. */
export function Person({ member, me, host }: PersonProps): ReactNode {
  const { name, player, isReady, isMuted, isConnected, pingMs } = member;
  const mustBeReady = member !== host && player !== NONE && isConnected;
  return (
    <div className="tickwork-person">
      <p>
        <bdi className="tickwork-name" title={name}>
          {name}
        </bdi>
        {member === me && <small className="tickwork-you">You</small>}
      </p>
      <p>
        {member === host && (
          <small className="tickwork-mark" data-tone="warning">
            <Crown /> Host
          </small>
        )}
        {mustBeReady && (
          <small className="tickwork-mark" data-tone={isReady ? 'good' : undefined}>
            {isReady ? <CircleCheck /> : <CircleDashed />} {isReady ? 'Ready' : 'Not ready'}
          </small>
        )}
        {isMuted && (
          <small className="tickwork-mark">
            <MessageSquareOff /> Muted
          </small>
        )}
        {isConnected ? (
          <small
            className="tickwork-mark"
            data-tone={pingMs >= SLOW_PING_MS ? 'trouble' : undefined}
            title="Ping"
          >
            {pingMs} ms
          </small>
        ) : (
          <small className="tickwork-mark" data-tone="trouble">
            <Unplug /> Away
          </small>
        )}
      </p>
    </div>
  );
}
