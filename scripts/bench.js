// `npm run bench -- NAME`. The benchmarks use the built library, as a game does.
import { spawnSync } from 'node:child_process';
import { installIfStale } from './install.js';
import { buildLibraryIfStale } from './outputs.js';
import { ROOT } from './run.js';

installIfStale();
await buildLibraryIfStale();
const args = ['bench/run.js', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1;
