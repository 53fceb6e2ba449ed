import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** What an install, a build or a server leaves in a game's folder. */
const GENERATED = ['node_modules', 'dist', 'owner-token'];

/** The files under a folder, sorted, as paths from it with `/`. Generated ones are left out. */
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
