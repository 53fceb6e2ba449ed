import { pageClock } from 'tickwork/client';
import { byId, showFailure } from 'tickwork/dom';
import { Launcher } from './shell/launcher.ts';
import { createWorld } from './world/index.ts';

try {
  const launcher = new Launcher(
    createWorld({ parent: byId('field'), clock: pageClock, onFailure: showFailure }),
  );
  addEventListener('hashchange', () => launcher.followAddress());
  launcher.followAddress();
} catch (error) {
  showFailure((error as Error).message);
}
