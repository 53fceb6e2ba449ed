// `npm run test:quick`: the unit tests, which run on the source and need no build.
// It leaves out the slow ones, unless it is told what to run.
import { installIfStale } from './install.js';
import { runTool } from './run.js';

installIfStale();
const args = process.argv.length > 2 ? process.argv.slice(2) : ['--exclude', '**/*.slow.test.ts'];
process.exitCode = runTool('vitest', ['run', ...args]) ? 0 : 1;
