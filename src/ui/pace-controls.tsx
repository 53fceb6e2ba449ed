import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Room } from '../client/index.ts';
import { NONE, type Schema } from '../sim/index.ts';
import { useRoom } from './hooks.ts';
import { Button, SpeedSelect } from './widgets.tsx';

const SPEEDS = [0.5, 0.75, 1, 1.5, 2, 3, 4];

/** Pause and speed, for everyone. It shows only in a match whose pace can change. */
export function PaceControls<S extends Schema>({ room }: { room: Room<S> }): ReactNode {
  const { pace, phase, player, net, isPrivate } = useRoom(room);
  if (!pace || phase !== 'playing') return null;
  const { isPaused, speed } = pace;
  const isSpectator = player === NONE;
  const needsMajority = !isPrivate && net !== 'solo';
  return (
    <section className="tickwork-ui tickwork-pace" aria-label="Pace">
      <Button
        icon={isPaused ? Play : Pause}
        look={isPaused ? 'primary' : undefined}
        disabled={isSpectator}
        onClick={({ detail: clicks, currentTarget }) => {
          room.setPace({ isPaused: !isPaused });
          // A focused button would take Space from the game. Those who tab to it keep their place.
          if (clicks > 0) currentTarget.blur();
        }}
      >
        {isPaused ? 'Resume' : 'Pause'}
      </Button>
      <SpeedSelect
        speed={speed}
        choices={SPEEDS}
        disabled={isSpectator}
        onChoose={(chosen) => room.setPace({ speed: chosen })}
      />
      <span className="tickwork-spoken" role="status">
        {isPaused && 'Paused'}
      </span>
      {needsMajority && !isSpectator && <small>Most players must ask</small>}
    </section>
  );
}
