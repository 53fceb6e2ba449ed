import { Command } from 'commander';
import { installPrePush } from '../tooling/pre-push.ts';

export const hookCommand: Command = new Command('hook')
  .description("install a git hook that runs this project's `npm test` before each push")
  .option('--json', 'print the result as one line of JSON')
  .action((flags: { json?: true }) => {
    const path = installPrePush(process.cwd());
    console.log(flags.json ? JSON.stringify({ path }) : `Each push now runs \`npm test\` first, by ${path}.`);
  });
