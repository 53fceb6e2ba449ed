import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { compressFolder } from './compress.ts';
import { type GameFolder, LEVEL_ASSETS } from './game-folder.ts';
import { levels } from './levels-plugin.ts';
import { PACKAGE_ROOT } from './own-package.ts';
import { tickwork, WORKER_CHUNK } from './plugin.ts';
import { bundleServer, loadFromSource } from './server-bundle.ts';

export interface BuildReport {
  name: string;
  revision: string;
  outDir: string;
  /** What a browser with a cold cache fetches before the first playable frame, after brotli. */
  downloadBytes: number;
  /** What the worker adds. A server room loads it after its first frame, and the other modes before. */
  workerBytes: number;
  files: { path: string; bytes: number }[];
}

/** Writes `<gamesDir>/<name>`. A build that fails leaves the last one as it was. */
export async function buildGame(folder: GameFolder, gamesDir: string): Promise<BuildReport> {
  if (!existsSync(folder.page)) {
    throw new Error(`${folder.root} has no index.html. Add one that loads view/main.ts as a module.`);
  }
  const { game } = await loadFromSource(folder);
  const { code, revision } = await bundleServer(folder, 'build');
  await mkdir(gamesDir, { recursive: true });
  const staging = await mkdtemp(join(gamesDir, '../.build-'));
  try {
    const publicDir = join(staging, 'game/public');
    const output = await buildPage(folder, revision, publicDir);
    const sizes = await compressFolder(publicDir);
    await writeFile(join(staging, 'game/server.js'), code);
    const outDir = join(gamesDir, game.name);
    await rm(outDir, { recursive: true, force: true });
    await rename(join(staging, 'game'), outDir);
    const sized = (paths: Set<string>): BuildReport['files'] =>
      [...sizes].filter(([path]) => paths.has(path)).map(([path, bytes]) => ({ path, bytes }));
    const files = sized(filesNeededBy(output, (entry) => entry.name !== WORKER_CHUNK));
    const downloadBytes = totalOf(files);
    const workerBytes = totalOf(sized(filesNeededBy(output, () => true))) - downloadBytes;
    return { name: game.name, revision, outDir, downloadBytes, workerBytes, files };
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

type Output = Rolldown.RolldownOutput['output'];

/** The build has already run `defineGame`'s checks on these rules, so players need not download them. */
const withoutGameChecks: Plugin = {
  name: 'tickwork:without-game-checks',
  load: {
    filter: { id: /\/(src|dist\/lib)\/sim\/check-game\.[jt]s$/ },
    handler: (id) => (id.startsWith(normalizePath(PACKAGE_ROOT)) ? 'export function checkGame() {}' : null),
  },
};

async function buildPage(folder: GameFolder, revision: string, outDir: string): Promise<Output> {
  const result = await build({
    root: folder.root,
    // Relative addresses work under any path prefix.
    base: './',
    logLevel: 'warn',
    plugins: [tickwork(folder, () => revision), levels({ folder: folder.maps }), withoutGameChecks],
    build: {
      outDir,
      emptyOutDir: true,
      modulePreload: { polyfill: false },
      // The build reports what players really fetch.
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      // React libraries mark their modules "use client", which means nothing in a page.
      rolldownOptions: {
        onwarn: (warning, warn) => warning.code !== 'MODULE_LEVEL_DIRECTIVE' && warn(warning),
      },
    },
  });
  return (result as Rolldown.RolldownOutput).output;
}

const totalOf = (files: BuildReport['files']): number => files.reduce((sum, file) => sum + file.bytes, 0);

/** The page, some entries and all that they import or refer to, short of levels and a dynamic `import()`. */
function filesNeededBy(output: Output, isWanted: (entry: Rolldown.OutputChunk) => boolean): Set<string> {
  const chunks = output.filter((file) => file.type === 'chunk');
  const paths = new Set([
    'index.html',
    ...chunks.filter((it) => it.isEntry && isWanted(it)).map((it) => it.fileName),
  ]);
  for (const path of paths) {
    const chunk = chunks.find((it) => it.fileName === path);
    if (!chunk) continue;
    const { importedCss = [], importedAssets = [] } = chunk.viteMetadata ?? {};
    for (const needed of [...chunk.imports, ...importedCss, ...importedAssets]) paths.add(needed);
  }
  return new Set([...paths].filter((path) => !path.startsWith(LEVEL_ASSETS)));
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;

export function describeBuild({ name, revision, files, downloadBytes, workerBytes }: BuildReport): string {
  const row = (bytes: number, label: string): string => `${kilobytes(bytes).padStart(10)}  ${label}`;
  return [
    `Built ${name}, revision ${revision}`,
    ...files.map((file) => row(file.bytes, file.path)),
    row(downloadBytes, 'fetched before the first playable frame (brotli)'),
    row(workerBytes, 'more for the worker: after that frame in a server room, before it in other modes'),
  ].join('\n');
}
