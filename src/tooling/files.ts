import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** What an install or a build leaves in a game's folder. */
const GENERATED = ['node_modules', 'dist'];

/** The files under a folder, sorted, as paths from it with `/`. Generated folders are left out. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !GENERATED.includes(entry.name))
    .flatMap((entry) =>
      entry.isDirectory()
        ? listFiles(join(folder, entry.name)).map((path) => `${entry.name}/${path}`)
        : entry.name,
    )
    .sort();
}
