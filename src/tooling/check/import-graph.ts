import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { BuildEnvironment, createIdResolver, resolveConfig } from 'vite';
import { type Import, parseFile, type SourceFile } from './source-file.ts';

const SCRIPT = /\.[cm]?[jt]sx?$/;

export type Resolve = (specifier: string, importer: string) => Promise<string | undefined>;

/** Finds files as the page's build does, with the aliases of the project's Vite configuration. */
export async function createResolver(root: string): Promise<Resolve> {
  const config = await resolveConfig({ root, logLevel: 'silent' }, 'build', 'production', 'production');
  const environment = new BuildEnvironment('client', config);
  const resolve = createIdResolver(config);
  return (specifier, importer) => resolve(environment, specifier, importer);
}

export const isEngine = (specifier: string): boolean => /^tickwork(\/|$)/.test(specifier);

/** Waiting for each file lets a dev server's rooms tick between them. */
export const readSource = async (path: string, isInPackage = false): Promise<SourceFile> =>
  parseFile(path, await readFile(path, 'utf8'), isInPackage);

interface Step {
  importer: SourceFile;
  imported: Import;
  path: string;
  isInPackage: boolean;
}

/** The entries, and every script that they lead to by steps that are wanted. The engine is left out. */
export async function followImports(
  entries: readonly SourceFile[],
  resolve: Resolve,
  isWanted: (step: Step) => boolean,
): Promise<SourceFile[]> {
  const files = [...entries];
  const byPath = new Map(files.map((file) => [file.path, file]));
  for (const importer of files) {
    for (const imported of importer.imports) {
      if (isEngine(imported.specifier) || isBuiltin(imported.specifier)) continue;
      // An import that leads nowhere is the bundler's to report.
      const path = await resolve(imported.specifier, importer.path);
      if (!path || !SCRIPT.test(path) || !existsSync(path)) continue;
      // A game may itself lie in `node_modules`, as the bundled ones do once Tickwork is installed.
      const isInPackage = packageOf(path) !== packageOf(entries[0].path);
      if (!isWanted({ importer, imported, path, isInPackage })) continue;
      imported.target = byPath.get(path) ?? (await readSource(path, isInPackage));
      if (!byPath.has(path)) files.push(imported.target);
      byPath.set(path, imported.target);
    }
  }
  return files;
}

/** The folder of the installed package that holds a file. */
export const packageOf = (path: string): string | undefined =>
  /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
