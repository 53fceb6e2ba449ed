import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './run.js';

/**
 * Imports a TypeScript module as one bundle with the engine's source. Whole matches run faster
 * that way than through a module runner, which makes a property read of every call between files.
 * @param {string} path from the root
 */
export async function importBundled(path) {
  const { build } = await import('vite');
  const outDir = join(ROOT, 'node_modules/.cache/bundled', path);
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true, resolve: { conditions: ['tickwork-source'] } },
    build: { ssr: path, outDir, rolldownOptions: { output: { entryFileNames: 'main.mjs' } } },
  });
  return import(pathToFileURL(join(outDir, 'main.mjs')).href);
}
