import { Command } from 'commander';
import { findBuiltGames, loadBuiltGames } from '../server/node/built-games.ts';
import { parseConfig } from '../server/node/config.ts';
import { startServer } from '../server/node/start-server.ts';
import { addServerOptions, runUntilSignal, type ServerFlags } from './server-options.ts';

export const serveCommand: Command = addServerOptions(new Command('serve'))
  .description("serve the built games: this project's own, or else the ones bundled with Tickwork")
  .action(async (flags: ServerFlags) => {
    const config = parseConfig(flags);
    const games = await loadBuiltGames(findBuiltGames(process.cwd()));
    runUntilSignal(await startServer({ ...config, games }), flags);
  });
