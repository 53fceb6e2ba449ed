import 'tickwork/ui/style.css';
import './style.css';
import { type ReactNode, StrictMode, useEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { arrows, play, type Room } from 'tickwork/client';
import { downloadFile, type MatchView, type Replay, watchReplay } from 'tickwork/replay';
import { NONE, type SchemaOf } from 'tickwork/sim';
import { Chat, Lobby, type LobbyLabels, PaceControls, ReplayControls, useRoom } from 'tickwork/ui';
import game from '../sim/game.ts';

type Race = SchemaOf<typeof game>;

const LABELS: LobbyLabels<Race> = {
  options: { fog: 'Morning fog' },
  values: { river: { rapids: 'The Rapids' }, craft: { raft: 'Log raft' } },
  teams: ['Otters', 'Foxes', 'Finches'],
};

const query = new URLSearchParams(location.search);

/** The match in words, for tests to read. */
function Commentary({ match }: { match: MatchView<Race> }): ReactNode {
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(
    () =>
      match.onFrame((view) => {
        const { avatar, player } = match;
        const boat =
          avatar === NONE ? 'watching' : `seat ${player + 1} at ${Math.round(view.boat.metres[avatar])} m`;
        line.current?.replaceChildren(`Tick ${view.tick} on ${view.options.river}, ${boat}`);
      }),
    [match],
  );
  return (
    <header>
      <h1>River Race</h1>
      <p ref={line} data-testid="commentary" />
    </header>
  );
}

function Viewer(): ReactNode {
  const [replay, setReplay] = useState<Replay<Race>>();
  const open = async (file?: File): Promise<void> => {
    if (file) setReplay(watchReplay(game, new Uint8Array(await file.arrayBuffer())));
  };
  if (!replay)
    return <input type="file" aria-label="Recording" onChange={({ target }) => open(target.files?.[0])} />;
  return (
    <>
      <Commentary match={replay} />
      <ReplayControls replay={replay} />
    </>
  );
}

function Match({ room }: { room: Room<Race> }): ReactNode {
  const { phase } = useRoom(room);
  const [hasPlayed, setPlayed] = useState(false);
  if (phase === 'finished' && !hasPlayed) setPlayed(true);
  const download = async (): Promise<void> => downloadFile(await room.recording(), 'race.tickwork');
  return (
    <>
      <Lobby room={room} labels={LABELS}>
        {hasPlayed && (
          <button type="button" className="tickwork-button" onClick={download}>
            Download last match
          </button>
        )}
      </Lobby>
      {phase !== 'lobby' && (
        <>
          <Commentary match={room} />
          <PaceControls room={room} />
          <Chat lobby={room.lobby} hotkey="Enter" />
        </>
      )}
    </>
  );
}

function join(): Promise<Room<Race>> {
  const name = query.get('name') ?? '';
  return play(game, { net: 'lockstep', lobby: true, record: true, peerToPeer: false, input: arrows, name });
}

const root = createRoot(document.querySelector('main') as HTMLElement);
root.render(<StrictMode>{query.has('watch') ? <Viewer /> : <Match room={await join()} />}</StrictMode>);
