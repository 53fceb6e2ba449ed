import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { type GameFolder, gameFolder } from '../src/tooling/game-folder.ts';

/** Writes a game's folder that lasts as long as the running test. */
export function project(files: Record<string, string>): GameFolder {
  const root = mkdtempSync(join(tmpdir(), "it's a game "));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return gameFolder(root);
}
