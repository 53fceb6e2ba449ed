import { fileURLToPath } from 'node:url';
import { startServer } from 'tickwork/server';
import type { Scene } from '../crowd.ts';
import { moved } from '../meter.ts';
import { createGame } from './game.ts';

export { countNewSockets, measure } from '../meter.ts';

export async function listen(scene: Scene): Promise<string> {
  const { url } = await startServer({
    games: [{ game: createGame(scene, moved) }],
    port: 0,
    dataDir: fileURLToPath(new URL('data', import.meta.url)),
    maxConnectionsPerAddress: scene.walkers,
    logLevel: 'warn',
  });
  return `${url}crowd/`;
}
