import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';

export const REVISION_LENGTH = 16;

/** The files behind `entry` and all that it imports, in an order that only the imports decide. */
export function reachableFiles(entry: string, importsOf: (id: string) => string[]): string[] {
  const ids = new Set([entry]);
  for (const id of ids) {
    for (const imported of importsOf(id)) ids.add(imported);
  }
  return [...ids].map((id) => id.split('?')[0]).filter((file) => existsSync(file));
}

/** Hashes the content's labels and what the files say, and neither where they lie nor how their lines end. */
export function revisionOf(files: string[], content: string[] = []): string {
  const hash = createHash('sha256').update(content.join('\n'));
  for (const file of files) {
    const text = readFileSync(file, 'latin1').replaceAll('\r\n', '\n');
    hash.update(`${text.length}:${text}`, 'latin1');
  }
  return hash.digest('hex').slice(0, REVISION_LENGTH);
}
