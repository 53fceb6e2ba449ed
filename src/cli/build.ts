import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { gameFolder } from '../tooling/game-folder.ts';

export const buildCommand: Command = new Command('build')
  .description("build a game's page and server bundle into dist/games, for `tickwork serve`")
  .argument('[dir]', "the game's folder", '.')
  .option('--json', 'print the result as one line of JSON')
  .action(async (dir: string, flags: { json?: true }) => {
    const folder = gameFolder(dir);
    const { buildGame, describeBuild } = await import('../tooling/build.ts');
    const gamesDir = join(folder.root, 'dist/games');
    const report = await buildGame(folder, gamesDir);
    // A project has one game, so any other build here is this one under an earlier name.
    for (const name of await readdir(gamesDir)) {
      if (name !== report.name) await rm(join(gamesDir, name), { recursive: true });
    }
    console.log(flags.json ? JSON.stringify(report) : describeBuild(report));
  });
