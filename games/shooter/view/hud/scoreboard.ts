import { Bot, ListOrdered } from 'lucide';
import { el, fill, icon, mark, show, whenChanged, write } from 'tickwork/dom';
import type { Entity } from 'tickwork/sim';
import type { View } from '../../sim/schema.ts';
import type { GameRoom, Session } from '../shell/session.ts';
import { soldierName } from './badges.ts';
import type { Panel } from './hud.ts';
import { hasTeams, ranking, secondsUntil, verdictOf } from './standings.ts';
import { nameOf, TEAM_NAMES, titleOf } from './words.ts';

/** Shows while its key is held or its button is on, and through an intermission. */
export function createScoreboard({ room, pilot }: Session): Panel {
  const [headline, detail, tables] = [el('h2'), el('p'), el('div', 'tables')];
  const board = el(
    'section',
    { class: 'scoreboard', 'aria-label': 'Scores', hidden: '' },
    el('header', {}, headline, detail),
    tables,
  );
  const toggle = el(
    'button',
    {
      type: 'button',
      class: 'tickwork-button for-touch second',
      'aria-label': 'Scores',
      'aria-pressed': 'false',
    },
    icon(ListOrdered),
  );
  toggle.onclick = () => mark(toggle, 'aria-pressed', toggle.ariaPressed !== 'true');
  const redraw = whenChanged(() => fill(tables, ...groupsOf(room).map((group) => tableOf(group))));
  return {
    element: el('div', 'layer', board, toggle),
    update(view, soldier) {
      const verdict = verdictOf(view, soldier);
      show(board, verdict !== undefined || pilot.wants.scores || toggle.ariaPressed === 'true');
      if (board.hidden) return;
      const { mode, map, scoreLimit } = view.options;
      const wait = `Next round in ${secondsUntil(view, view.round.endTick)}`;
      mark(board, 'data-verdict', verdict ?? 'none');
      write(headline, titleOf(verdict ?? mode));
      write(detail, verdict ? `${resultOf(room)} · ${wait}` : `${titleOf(map)} · First to ${scoreLimit}`);
      redraw(JSON.stringify(groupsOf(room)));
    },
  };
}

function resultOf({ view, roster }: GameRoom): string {
  const { winner } = view.round;
  if (winner < 0) return 'Nobody wins';
  return `${hasTeams(view) ? TEAM_NAMES[winner] : `\u2068${nameOf(roster, winner)}\u2069`} wins`;
}

interface Group {
  readonly team: string;
  readonly title: string;
  readonly rows: readonly Row[];
}

interface Row {
  readonly name: string;
  readonly isOwn: boolean;
  readonly isBot: boolean;
  readonly figures: readonly (number | string)[];
}

/** The player's own team comes first. */
function groupsOf(room: GameRoom): Group[] {
  const { view } = room;
  const rowsOf = (team: number): Row[] =>
    ranking(view)
      .filter((soldier) => view.score.team[soldier] === team)
      .map((soldier) => rowOf(room, view, soldier));
  if (!hasTeams(view)) return [{ team: 'none', title: 'Player', rows: rowsOf(0) }];
  const own = view.score.team[room.avatar];
  return [own, 1 - own].map((team) => ({
    team: `${team}`,
    title: `${TEAM_NAMES[team]} · ${view.round.teamScores.get(team)}`,
    rows: rowsOf(team),
  }));
}

function rowOf(room: GameRoom, view: View, soldier: Entity): Row {
  const player = view.owner(soldier);
  const isBot = room.roster.some((seat) => seat.player === player && seat.kind === 'bot');
  const ping = isBot ? 'Bot' : (room.pingsMs[player] ?? '–');
  const figures = [view.score.kills[soldier], view.score.deaths[soldier], ping];
  return { name: soldierName(room, soldier), isOwn: soldier === room.avatar, isBot, figures };
}

function tableOf({ team, title, rows }: Group): HTMLElement {
  const heads = [title, 'Kills', 'Deaths', 'Ping'].map((head) => el('th', { scope: 'col' }, head));
  const lines = rows.map(({ name, isOwn, isBot, figures }) =>
    el(
      'tr',
      { 'data-own': `${isOwn}` },
      el('th', { scope: 'row' }, isBot && icon(Bot), el('bdi', {}, name)),
      ...figures.map((figure) => el('td', {}, `${figure}`)),
    ),
  );
  return el(
    'table',
    { 'data-team': team },
    el('thead', {}, el('tr', {}, ...heads)),
    el('tbody', {}, ...lines),
  );
}
