// `npm run build`. With --if-stale it is `prepare`, which npm runs twice for one git install.
import { installIfStale } from './install.js';
import { buildAllIfStale, forgetBuilds } from './outputs.js';
import { fail } from './run.js';

// For a global install from git, npm links its temporary clone into place and then deletes it.
const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global, npm_config_install_links } = process.env;
if (fromGit && npm_config_global && !npm_config_install_links) {
  fail('npm installs a git URL globally only with --install-links. Add that flag, and try again.');
}

installIfStale();
if (!process.argv.includes('--if-stale')) forgetBuilds();
await buildAllIfStale();
