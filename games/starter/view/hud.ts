// Everything here is read from the state, not from events, so it is right after a reload too.

import type { Controls, Seat } from 'tickwork/client';
import type { Entity } from 'tickwork/sim';
import { TICK_RATE } from '../sim/game.ts';
import { portrait } from './beetle.ts';
import { byId, show, write } from './page.ts';
import { LOOKS, nameOf } from './players.ts';
import type { GameRoom } from './types.ts';

const INTRO_SECONDS = 2;
const ROLES = { human: 'player', bot: 'bot', away: 'away', empty: '' };

const cards = LOOKS.map((_, player) => {
  const card = byId<HTMLTemplateElement>('card').content.children[0].cloneNode(true) as HTMLElement;
  card.prepend(portrait(player));
  byId('scores').append(card);
  const [, name, detail, sparks] = card.children;
  return { card, name, detail, sparks };
});

export function showMatch(room: GameRoom): void {
  const { round, options } = room.view;
  const seconds = Math.ceil(round.ticksLeft / TICK_RATE);
  const left = round.resting ? 0 : seconds;
  write(
    byId('round'),
    `${room.net === 'solo' ? 'Solo · ' : ''}Round ${round.number || 1} of ${options.rounds}`,
  );
  write(byId('time'), `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, '0')}`);
  byId('time').classList.toggle('urgent', !round.resting && left <= 10);
  showBanner(...bannerFor(room, seconds));
  showScores(room);
}

export function showHints(
  controls: Pick<Controls<never>, 'device'> & { label(name: 'move' | 'dash'): string },
): void {
  const [move, dash] = {
    keyboard: [controls.label('move'), controls.label('dash')],
    gamepad: ['Left stick', 'A'],
    touch: ['Drag', 'Dash'],
  }[controls.device];
  write(byId('move-hint'), move);
  write(byId('dash-hint'), dash);
}

/** For when not even solo play can start. */
export function showFailure(error: Error): never {
  showBanner('The game could not start', `${error.message} Reload the page to try again.`);
  throw error;
}

function showBanner(headline = '', detail = ''): void {
  show(byId('banner'), headline !== '');
  write(byId('headline'), headline);
  write(byId('detail'), detail);
}

function bannerFor(room: GameRoom, seconds: number): [headline?: string, detail?: string] {
  const { phase, view } = room;
  const { round, score, options } = view;
  if (phase === 'connecting') return ['Connecting…', 'Finding you a place in the garden.'];
  if (phase === 'reconnecting')
    return ['Reconnecting…', 'Your seat and your sparks are kept for 30 seconds.'];
  if (phase === 'closed') return ['The game has stopped', 'Reload the page to play again.'];
  if (phase === 'finished')
    return [verdict(room, score.wins, 'the match'), 'A new match starts in a moment.'];
  if (round.resting)
    return [verdict(room, score.sparks, `round ${round.number}`), `Next round in ${seconds || 1}`];
  if (seconds <= options.roundSeconds - INTRO_SECONDS) return [];
  return [`Round ${round.number}`, 'The brightest lantern wins. Gather sparks!'];
}

function verdict(room: GameRoom, points: ArrayLike<number>, prize: string): string {
  const winners = leaders(room, points);
  if (winners.length === 0) return `Nobody wins ${prize}`;
  const names = winners.map((seat) => (seat.player === room.player ? 'You' : nameOf(seat)));
  const verb = winners.length > 1 ? 'share' : winners[0].player === room.player ? 'win' : 'wins';
  return `${new Intl.ListFormat('en').format(names)} ${verb} ${prize}`;
}

function leaders(room: GameRoom, points: ArrayLike<number>): Seat[] {
  const pointsOf = ({ player }: Seat): number => points[beetleOf(room, player) ?? -1] ?? 0;
  const best = Math.max(1, ...room.roster.map(pointsOf));
  return room.roster.filter((seat) => pointsOf(seat) === best);
}

const beetleOf = ({ view }: GameRoom, player: number): Entity | undefined =>
  view.query('beetle').find((it) => view.owner(it) === player);

function showScores(room: GameRoom): void {
  const { score } = room.view;
  const leading = leaders(room, score.sparks);
  for (const [player, { card, name, detail, sparks }] of cards.entries()) {
    const seat = room.roster.find((it) => it.player === player);
    const beetle = beetleOf(room, player);
    show(card, seat !== undefined && beetle !== undefined);
    if (!seat || beetle === undefined) continue;
    const role = player === room.player ? 'you' : ROLES[seat.kind];
    write(name, nameOf(seat));
    write(detail.children[0], role);
    write(detail.children[1], '★'.repeat(score.wins[beetle]));
    write(sparks, score.sparks[beetle]);
    card.classList.toggle('mine', role === 'you');
    card.classList.toggle('away', role === 'away');
    card.classList.toggle('leading', leading.includes(seat));
  }
}
