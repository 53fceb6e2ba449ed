import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Hono } from 'hono';
import { hubPage, type ListedGame, roomList } from '../hub/page.ts';
import type { Matchmaker } from '../matchmaker.ts';
import type { HostedGame } from './host.ts';
import { isOwner } from './owner.ts';
import { staticFiles } from './static-files.ts';

const ASSETS_DIR = fileURLToPath(new URL('../hub/assets', import.meta.url));
const COVER_FILES = ['cover.webp', 'cover.png', 'cover.svg'];

/** The hub's own paths begin with an underscore, as no game's name can. */
export function hubRoutes(hosted: HostedGame[], matchmaker: Matchmaker, ownerToken: string): Hono {
  const games = hosted.map(listed);
  return new Hono()
    .get('/', (context) => context.html(hubPage(games, matchmaker.openRooms(), isOwner(context, ownerToken))))
    .get('/_hub/rooms', (context) => context.html(roomList(games, matchmaker.openRooms())))
    .get('/_hub/*', staticFiles('/_hub', ASSETS_DIR))
    .get('/favicon.ico', (context) => context.redirect('_hub/mark.svg'));
}

function listed({ game, publicDir }: HostedGame): ListedGame {
  const { name, title = name, description, players } = game;
  const cover = COVER_FILES.find((file) => publicDir && existsSync(join(publicDir, file)));
  return { name, title, description, maxPlayers: players.max, cover };
}
