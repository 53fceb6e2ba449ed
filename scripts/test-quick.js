// `npm run test:quick`: the unit tests, which run on the source and need no build.
import { installIfStale } from './install.js';
import { runTool } from './run.js';

installIfStale();
process.exitCode = runTool('vitest', ['run', ...process.argv.slice(2)]) ? 0 : 1;
