import { resolve } from 'node:path';
import { Command } from 'commander';
import { scaffold } from '../tooling/scaffold.ts';

export const newCommand: Command = new Command('new')
  .description('start a project from the starter game')
  .argument('<dir>', 'a new or empty folder')
  .option('--json', 'print the result as one line of JSON')
  .action((typed: string, flags: { json?: true }) => {
    const dir = resolve(typed);
    scaffold(dir);
    const steps = [`cd ${quoted(typed)}`, 'npm install', 'npm run dev'];
    console.log(
      flags.json ? JSON.stringify({ dir }) : `Made a game in ${dir}. Next:\n\n  ${steps.join('\n  ')}`,
    );
  });

/** Quotes a path so that it can be pasted into a shell. */
function quoted(path: string): string {
  if (/^[\w./-]+$/.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
