import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { GameFolder } from './game-folder.ts';

export const WORKER_CHUNK = 'worker';
const WORKER_ENTRY = '\0tickwork-worker';
const WORKER_DEV_PATH = '@id/__x00__tickwork-worker';

/** What `tickwork/ui` imports, in a project that has it installed. */
const skinImports = ({ root }: GameFolder): string[] =>
  existsSync(join(root, 'node_modules/lucide-react')) ? ['lucide-react', 'react', 'react/jsx-runtime'] : [];

/**
 * Fills in `game.build` on the rules' default export, so that a page can join rooms that run the
 * same revision, and can play solo with no worker file in the project.
 */
export function tickwork(folder: GameFolder, revision: () => string): Plugin {
  const rules = JSON.stringify(folder.rules);
  return {
    name: 'tickwork',
    // Vite would find `tickwork/worker` and the engine's own imports late, and reload the page to bundle them.
    config: () => ({
      optimizeDeps: {
        exclude: ['tickwork'],
        include: ['tickwork > fflate', 'tickwork > zod/mini', ...skinImports(folder)],
      },
    }),
    resolveId: { filter: { id: /^\0tickwork-worker$/ }, handler: () => WORKER_ENTRY },
    load: {
      filter: { id: /^\0tickwork-worker$/ },
      handler: () =>
        `import game from ${rules}; import { runWorker } from 'tickwork/worker'; runWorker(game);`,
    },
    transform: {
      filter: { id: /\/sim\/game\.ts$/ },
      handler(code, id) {
        if (id !== folder.rules) return;
        // As a chunk of the page's own build, the worker shares the rules and the engine with the
        // page. Vite's `?worker` would make players download both twice.
        const workerUrl =
          this.environment.mode === 'dev'
            ? JSON.stringify(this.environment.config.base + WORKER_DEV_PATH)
            : `import.meta.ROLLDOWN_FILE_URL_${this.emitFile({ type: 'chunk', id: WORKER_ENTRY, name: WORKER_CHUNK })}`;
        // A module can import its own default export, however that was written. Lines that are only
        // added at the end leave the source map as it is.
        const stamp = `
import tickworkGame from ${rules};
tickworkGame.build = {
  revision: '${revision()}',
  createWorker: () => new Worker(${workerUrl}, { type: 'module' }),
};`;
        return { code: code + stamp, map: null };
      },
    },
  };
}
