// The engine's React skins. Only someone who opens a lobby or a replay downloads this file, and React with it.
import { BookOpen, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import { NONE } from 'tickwork/sim';
import { Lobby, type LobbyLabels, ReplayControls } from 'tickwork/ui';
import { FACTION_NAMES, FACTIONS, type FactionName } from '../../data/factions.ts';
import { ARMIES } from '../../sim/limits.ts';
import type { schema } from '../../sim/schema.ts';
import { byId, el, icon } from '../hud/dom.ts';
import { CRESTS } from '../hud/icons.ts';
import { hideLoading } from '../hud/loading.ts';
import type { GameReplay, GameRoom } from './match.ts';
import { settings } from './settings.ts';

const LABELS: LobbyLabels<typeof schema> = {
  options: {
    biome: 'Land',
    mapSeed: 'Map number (0 for any)',
    armies: 'Size of armies',
    dropIn: 'Latecomers replace computers',
  },
  values: {
    faction: {
      random: 'Any faction',
      ...Object.fromEntries(FACTION_NAMES.map((name) => [name, FACTIONS[name].title])),
    },
    biome: { random: 'Any' },
    armies: {
      legions: `Legions (${ARMIES.legions.muster}× soldiers)`,
      hordes: `Hordes (${ARMIES.hordes.muster}× soldiers)`,
    },
  },
};

function mount(content: ReactNode, parent: HTMLElement, signal: AbortSignal): void {
  if (signal.aborted) return;
  const holder = parent.appendChild(el('div'));
  const root = createRoot(holder);
  root.render(content);
  signal.addEventListener('abort', () => {
    root.unmount();
    holder.remove();
  });
}

export function showReplayBar(replay: GameReplay, signal: AbortSignal): void {
  mount(<ReplayControls replay={replay} />, byId('screen'), signal);
}

export function showLobby(room: GameRoom, signal: AbortSignal): void {
  const { lobby } = room;
  const { me, isHost, seats } = lobby.state;
  const faction = FACTION_NAMES.find((name) => name === settings.faction.value);
  const isFirstVisit =
    me !== undefined && me.player !== NONE && lobby.state.options.faction[me.player] === 'random';
  if (isFirstVisit && faction) lobby.setSeatOptions({ faction });
  // A new lobby can start at once.
  if (isHost && seats.filter(({ member, isBot }) => member || isBot).length === 1) lobby.addBot();
  signal.addEventListener(
    'abort',
    lobby.subscribe(() => remember(room)),
  );
  const screen = (
    <Lobby room={room} labels={LABELS}>
      <FactionGuide room={room} />
    </Lobby>
  );
  mount(screen, byId('lobby'), signal);
}

/** The next skirmish is played as this lobby is set up. */
function remember({ lobby }: GameRoom): void {
  const { me, options, seats, isOpen, isHost } = lobby.state;
  if (!isOpen || !me || me.player === NONE) return;
  const rival = seats.find(({ isBot }) => isBot);
  settings.faction.value = options.faction[me.player];
  if (rival && isHost) settings.skill.value = options.skill[rival.player];
}

function FactionGuide({ room: { lobby } }: { room: GameRoom }): ReactNode {
  const guide = useRef<HTMLDialogElement>(null);
  useEffect(hideLoading, []);
  const choose = (faction: FactionName): void => {
    if (lobby.state.me?.player !== NONE) lobby.setSeatOptions({ faction });
    guide.current?.close();
  };
  return (
    <>
      <button type="button" className="tickwork-button" onClick={() => guide.current?.showModal()}>
        <BookOpen />
        <span>Factions</span>
      </button>
      <dialog ref={guide} className="frame guide" aria-label="The nine factions">
        <header>
          <h2 className="title">The nine factions</h2>
          <button type="button" className="tile" aria-label="Close" onClick={() => guide.current?.close()}>
            <X />
          </button>
        </header>
        <div className="factions">
          {FACTION_NAMES.map((name) => (
            <FactionCard key={name} name={name} onChoose={() => choose(name)} />
          ))}
        </div>
      </dialog>
    </>
  );
}

function FactionCard({ name, onChoose }: { name: FactionName; onChoose(): void }): ReactNode {
  const { title, text, mechanic } = FACTIONS[name];
  return (
    <button type="button" className="faction" onClick={onChoose}>
      <span className="crest" ref={(crest) => crest?.replaceChildren(icon(CRESTS[name]))} />
      <span>
        <strong>{title}</strong>
        <span>{text}</span>
        <span>
          <b>{mechanic.title}.</b> {mechanic.text}
        </span>
      </span>
    </button>
  );
}
