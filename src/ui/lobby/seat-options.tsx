import type { ReactNode } from 'react';
import type { Lobby, LobbySeat, SeatChoices } from '../../client/index.ts';
import { choicesOf, seatOptionsOf } from '../../net/room/seat-options.ts';
import type { Schema } from '../../sim/index.ts';
import { useLobby } from '../hooks.ts';
import { MenuItems } from '../widgets.tsx';
import { useChoice } from './choice.ts';
import { captionOf, type LobbyLabels, labelOf } from './labels.ts';

interface SeatOptionsProps<S extends Schema> {
  lobby: Lobby<S>;
  labels: LobbyLabels;
  seat: LobbySeat;
  /** Of whoever sits there. */
  name: string;
}

/** A menu for each of the game's seat options. People set their own, and the host the bots'. */
export function SeatOptions<S extends Schema>({ lobby, labels, seat, name }: SeatOptionsProps<S>): ReactNode {
  const { options, me, isHost, problem } = useLobby(lobby);
  const { player, member, isBot } = seat;
  const choices = choicesOf(lobby.game, options, player);
  // Those that only bots have come first, so that the rest line up down the list.
  const offered = seatOptionsOf(lobby.game)
    .filter(([, { perSeat }]) => isBot || !perSeat.botsOnly)
    .sort(([, a], [, b]) => Number(b.perSeat.botsOnly) - Number(a.perSeat.botsOnly));
  if (offered.length === 0) return null;
  return (
    <div className="tickwork-choices">
      {offered.map(([option, { item }]) => (
        <Menu
          key={option}
          label={`${labelOf(labels, option)} of ${name}`}
          names={item.names}
          captionOf={(choice) => captionOf(labels, option, choice)}
          value={choices[option] as string}
          isEditable={isBot ? isHost : member === me}
          problem={problem}
          send={(choice) => lobby.setSeatOptions({ [option]: choice } as SeatChoices<S>, player)}
        />
      ))}
    </div>
  );
}

interface MenuProps {
  label: string;
  names: readonly string[];
  captionOf(choice: string): string;
  value: string;
  isEditable: boolean;
  problem: string | undefined;
  send(choice: string): void;
}

function Menu({
  label,
  names,
  captionOf,
  value: confirmed,
  isEditable,
  problem,
  send,
}: MenuProps): ReactNode {
  const [value, choose] = useChoice(confirmed, problem, send);
  if (!isEditable) return <span title={label}>{captionOf(confirmed)}</span>;
  return (
    <select aria-label={label} title={label} value={value} onChange={({ target }) => choose(target.value)}>
      <MenuItems names={names} captionOf={captionOf} />
    </select>
  );
}
