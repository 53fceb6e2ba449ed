import { byId } from './hud/dom.ts';
import { showFailure } from './hud/loading.ts';
import { notify } from './hud/notices.ts';
import { address } from './shell/address.ts';
import { Display } from './shell/display.ts';
import { Launcher } from './shell/launcher.ts';
import { settings } from './shell/settings.ts';

const display = new Display(byId('field'), { onFallback: notify, onFailure: showFailure });
const launcher = new Launcher(display);

function followAddress(): void {
  settings.view.value = address().get('view') ?? settings.view.value;
  display.use(settings.view.value === '2d' ? '2d' : '3d');
  launcher.followAddress();
}

addEventListener('hashchange', followAddress);
followAddress();
