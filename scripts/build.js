// `npm run build`. With --if-stale it is `prepare`, which npm runs twice for one git install.
import { installIfStale } from './install.js';
import { buildAllIfStale, forgetBuilds } from './outputs.js';

installIfStale();
if (!process.argv.includes('--if-stale')) forgetBuilds();
await buildAllIfStale();
