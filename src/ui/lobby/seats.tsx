import {
  Armchair,
  Bot,
  Circle,
  Diamond,
  Eye,
  Heart,
  Hexagon,
  Moon,
  Square,
  Star,
  Triangle,
  User,
  X,
} from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Lobby, LobbySeat } from '../../client/index.ts';
import { NONE, type Schema } from '../../sim/index.ts';
import { useLobby } from '../hooks.ts';
import { Button } from '../widgets.tsx';
import { useChoice } from './choice.ts';
import type { LobbyLabels } from './labels.ts';
import { MemberMenu } from './member-menu.tsx';
import { OwnName } from './own-name.tsx';
import { Person } from './person.tsx';
import { SeatOptions } from './seat-options.tsx';

/** Each team has a shape as well as a colour. The stylesheet has as many colours. */
const TEAM_SHAPES = [Circle, Triangle, Square, Diamond, Star, Hexagon, Heart, Moon];
/** A larger room lists only the first of its empty seats. */
const MAX_LISTED_SEATS = 16;

interface SeatsProps<S extends Schema> {
  lobby: Lobby<S>;
  labels: LobbyLabels;
  /** Empty in a game without teams. */
  teamNames: readonly string[];
  allowsSpectators: boolean;
}

const isTaken = ({ member, isBot }: LobbySeat): boolean => member !== undefined || isBot;

export function Seats<S extends Schema>({
  lobby,
  labels,
  teamNames,
  allowsSpectators,
}: SeatsProps<S>): ReactNode {
  const { seats, spectators, me, host } = useLobby(lobby);
  const firstEmpty = seats.find((seat) => !isTaken(seat));
  const listed = seats.filter(
    (seat) => seats.length <= MAX_LISTED_SEATS || isTaken(seat) || seat === firstEmpty,
  );
  return (
    <section className="tickwork-panel tickwork-seats" aria-label="Players">
      <header>
        <h2>
          Players <small>{`${seats.filter(isTaken).length} of ${seats.length}`}</small>
        </h2>
        {allowsSpectators && me?.player !== NONE && (
          <Button icon={Eye} look="quiet" onClick={() => lobby.spectate()}>
            Spectate
          </Button>
        )}
      </header>
      <div className="tickwork-scroll">
        <ol aria-label="Seats">
          {listed.map((seat) => (
            <SeatRow key={seat.player} lobby={lobby} labels={labels} seat={seat} teamNames={teamNames} />
          ))}
        </ol>
        {spectators.length > 0 && <h3>Spectators</h3>}
        <ul aria-label="Spectators">
          {spectators.map((member) => (
            <li key={member.id} className="tickwork-seat">
              <span className="tickwork-emblem">
                <Eye />
              </span>
              <Person member={member} me={me} host={host} />
              {member === me ? <OwnName lobby={lobby} /> : <MemberMenu lobby={lobby} member={member} />}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

interface SeatProps<S extends Schema> extends Pick<SeatsProps<S>, 'lobby' | 'labels' | 'teamNames'> {
  seat: LobbySeat;
}

/** Taking or emptying a seat removes the button that did it, so the keyboard's focus goes to what replaced it. */
function SeatRow<S extends Schema>(props: SeatProps<S>): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  const wasKeyed = useRef(false);
  useEffect(() => {
    if (!wasKeyed.current || document.activeElement !== document.body) return;
    wasKeyed.current = false;
    row.current?.querySelector<HTMLElement>('select, button')?.focus();
  });
  return (
    <li
      ref={row}
      onKeyDown={({ key }) => {
        wasKeyed.current = key === 'Enter' || key === ' ';
      }}
    >
      {isTaken(props.seat) ? <TakenSeat {...props} /> : <EmptySeat {...props} />}
    </li>
  );
}

function EmptySeat<S extends Schema>({ lobby, seat: { player } }: SeatProps<S>): ReactNode {
  const { isHost } = useLobby(lobby);
  const number = player + 1;
  return (
    <div className="tickwork-seat" data-empty>
      <span className="tickwork-emblem">{number}</span>
      <p className="tickwork-person">Open seat</p>
      <Button icon={Armchair} look="quiet" label={`Sit in seat ${number}`} onClick={() => lobby.sit(player)}>
        Sit
      </Button>
      {isHost && lobby.game.bot && (
        <Button
          icon={Bot}
          look="quiet"
          label={`Add bot to seat ${number}`}
          onClick={() => lobby.addBot(player)}
        >
          Add bot
        </Button>
      )}
    </div>
  );
}

function TakenSeat<S extends Schema>({ lobby, labels, seat, teamNames }: SeatProps<S>): ReactNode {
  const { me, host, isHost, problem } = useLobby(lobby);
  const { player, member } = seat;
  const [team, chooseTeam] = useChoice(seat.team ?? 0, problem, (chosen) => lobby.setTeam(chosen, player));
  const name = member?.name ?? `Bot ${player + 1}`;
  const look = teamNames.length > 0 ? team % TEAM_SHAPES.length : undefined;
  const Emblem = look === undefined ? (member ? User : Bot) : TEAM_SHAPES[look];
  const isMine = member !== undefined && member === me;
  return (
    <div className="tickwork-seat" data-team={look}>
      <span className="tickwork-emblem">
        <Emblem />
      </span>
      {member ? <Person member={member} me={me} host={host} /> : <Computer name={name} />}
      <SeatOptions lobby={lobby} labels={labels} seat={seat} name={name} />
      {look !== undefined &&
        (isHost || isMine ? (
          <select
            className="tickwork-team"
            aria-label={`Team of ${name}`}
            value={team}
            onChange={({ target }) => chooseTeam(target.selectedIndex)}
          >
            {teamNames.map((teamName, index) => (
              <option key={teamName} value={index}>
                {teamName}
              </option>
            ))}
          </select>
        ) : (
          <span className="tickwork-team">{teamNames[team]}</span>
        ))}
      <div className="tickwork-actions">
        {isMine && <OwnName lobby={lobby} />}
        {member && !isMine && <MemberMenu lobby={lobby} member={member} />}
        {!member && isHost && (
          <Button icon={X} look="quiet" label={`Remove ${name}`} onClick={() => lobby.removeBot(player)} />
        )}
      </div>
    </div>
  );
}

function Computer({ name }: { name: string }): ReactNode {
  return (
    <div className="tickwork-person">
      <p className="tickwork-name">{name}</p>
      <small className="tickwork-mark">
        <Bot /> Computer
      </small>
    </div>
  );
}
