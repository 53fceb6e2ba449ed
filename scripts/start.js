// `npm start`. The server runs in this process, so the signals that npm passes on reach it.
import { installIfStale } from './install.js';
import { buildAllIfStale } from './outputs.js';

installIfStale();
await buildAllIfStale();
process.argv.splice(2, 0, 'serve');
await import('../bin/tickwork.js');
