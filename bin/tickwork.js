#!/usr/bin/env node
import { existsSync } from 'node:fs';

const cli = new URL('../dist/lib/cli/main.js', import.meta.url);

if (existsSync(cli)) {
  const { main } = await import(cli.href);
  await main(process.argv.slice(2));
} else {
  console.error(
    'error: This copy of Tickwork is not built. In a checkout, run `npm run build`. ' +
      'If it was installed from git, install it again without `--ignore-scripts`.',
  );
  process.exitCode = 1;
}
