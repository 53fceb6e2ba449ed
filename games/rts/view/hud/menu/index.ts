import { X } from 'lucide';
import type { Session } from '../../shell/session.ts';
import { dialog, el, icon, tile } from '../dom.ts';
import { setPace } from '../pace.ts';
import { createTabs } from '../tabs.ts';
import { gamePage } from './game-page.ts';
import { helpPage } from './help-page.ts';
import { keysPage } from './keys-page.ts';
import { settingsPage } from './settings-page.ts';

export type MenuPage = 'Game' | 'Settings' | 'Keys' | 'Help';

export function createMenu(session: Session): { element: HTMLElement; open(page: MenuPage): void } {
  const { room } = session;
  const close = (): void => element.close();
  const tabs = createTabs<MenuPage>({
    Game: () => gamePage(session, close),
    Settings: () => settingsPage(session),
    Keys: () => keysPage(session),
    Help: () => helpPage(session, close),
  });
  const title = el('header', {}, el('h2', 'title', 'Ninefold'), tile('Close', close, icon(X)));
  const element = dialog('Menu', 'menu', title, tabs.list, tabs.panel);
  let hasPaused = false;
  element.onclose = () => hasPaused && setPace(session, { isPaused: false });
  return {
    element,
    open(page) {
      // Someone who plays alone holds nobody up.
      hasPaused = room?.status().players === 1 && !room.pace?.isPaused;
      if (hasPaused) setPace(session, { isPaused: true });
      element.showModal();
      tabs.open(page);
      session.cue('click');
    },
  };
}
