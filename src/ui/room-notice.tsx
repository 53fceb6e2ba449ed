import { CircleAlert, DoorOpen, RotateCw, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Notice, Room } from '../client/index.ts';
import type { Schema } from '../sim/index.ts';
import { useRoom } from './hooks.ts';
import { Button } from './widgets.tsx';

/** Says why the player is not where they asked to be, and offers the next step. */
export function RoomNotice<S extends Schema>({ room }: { room: Room<S> }): ReactNode {
  const { notice, net, phase } = useRoom(room);
  if (!notice) return null;
  const isSolo = net === 'solo' && phase !== 'closed';
  // A closed room has let go of its worker, and an old page cannot join anyone.
  const needsReload = phase === 'closed' || notice.reason === 'version';
  return (
    <Toast key={notice.message} notice={notice} isSolo={isSolo}>
      {needsReload && (
        <Button icon={RotateCw} onClick={() => location.reload()}>
          Reload
        </Button>
      )}
      {isSolo && !needsReload && (
        <Button icon={DoorOpen} onClick={() => room.join('new')}>
          Open a new room
        </Button>
      )}
    </Toast>
  );
}

function Toast({
  notice,
  isSolo,
  children,
}: {
  notice: Notice;
  isSolo: boolean;
  children: ReactNode;
}): ReactNode {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <section className="tickwork-ui tickwork-notice" aria-label="Notice">
      <CircleAlert />
      <div>
        <p role="alert">
          {notice.message} {isSolo && <small>You are playing solo.</small>}
        </p>
        {children}
      </div>
      <Button icon={X} look="quiet" label="Dismiss" onClick={() => setDismissed(true)} />
    </section>
  );
}
