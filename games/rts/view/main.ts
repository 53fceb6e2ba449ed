import { address, byId, showFailure } from 'tickwork/dom';
import { notify } from './hud/notices.ts';
import { Display } from './shell/display.ts';
import { Launcher } from './shell/launcher.ts';
import { settings } from './shell/settings.ts';

const display = new Display(byId('field'), { onFallback: notify, onFailure: showFailure });
const launcher = new Launcher(display);

const wantsGallery = (): boolean => address().get('mode') === 'gallery';
const isGallery = wantsGallery();

function followAddress(): void {
  if (wantsGallery() !== isGallery) {
    location.reload();
    return;
  }
  settings.view.value = address().get('view') ?? settings.view.value;
  display.use(settings.view.value === '2d' ? '2d' : '3d');
  if (!isGallery) launcher.followAddress();
}

addEventListener('hashchange', followAddress);
followAddress();
if (isGallery) {
  import('./gallery/index.ts').then(
    ({ showGallery }) => showGallery(display),
    ({ message }) => showFailure(message),
  );
}
