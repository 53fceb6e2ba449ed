import { onSubmit } from 'tickwork/client';
import { byId, remembered, show, write } from './page.ts';
import type { Sound } from './sound.ts';
import type { GameRoom } from './types.ts';

export const playerName = remembered('lantern-beetles:name', '');
const volume = remembered('lantern-beetles:volume', '0.6');

export function setUpMenus(room: GameRoom, name: string, sound: Sound): void {
  setUpJoining(room, name);
  setUpInvitation(room);
  setUpNotice(room);

  const slider = byId<HTMLInputElement>('volume');
  slider.value = volume.load();
  sound.volume = slider.valueAsNumber;
  slider.oninput = () => {
    sound.volume = slider.valueAsNumber;
    sound.chime(room.avatar);
    volume.save(slider.value);
  };

  // A focused button would take Space, which is for dashing. Those who tab to it keep their place.
  for (const button of document.querySelectorAll('button')) {
    button.addEventListener('click', (click) => click.detail > 0 && button.blur());
  }
  show(byId('hud'), true);
}

function setUpJoining(room: GameRoom, name: string): void {
  const field = byId<HTMLInputElement>('name');
  field.value = name;
  field.oninput = () => playerName.save(field.value);
  onSubmit(field, () => byId('menu').hidePopover());

  for (const button of document.querySelectorAll<HTMLButtonElement>('[data-join]')) {
    const code = button.dataset.join;
    button.onclick = () => {
      button.closest<HTMLElement>('[popover]')?.hidePopover();
      room.join(code, { name: field.value });
    };
  }
}

function setUpInvitation(room: GameRoom): void {
  const link = byId<HTMLInputElement>('link');
  const copy = byId('copy');
  link.onfocus = () => link.select();
  copy.onclick = () => {
    link.select();
    // `navigator.clipboard` is missing on plain http, which is how a game on a home network is served.
    write(byId('copied'), document.execCommand('copy') ? 'Link copied.' : 'Select the link and copy it.');
    copy.focus();
  };

  const update = (): void => {
    const { invitation, code = '' } = room;
    show(byId('invitation'), invitation !== undefined);
    show(byId('no-invitation'), invitation === undefined);
    if (!invitation || room.phase === 'connecting' || link.value === invitation.url) return;
    link.value = invitation.url;
    write(byId('code'), code);
    write(byId('copied'), '');
    show(byId('local-only'), invitation.localOnly);
    if (room.isPrivate && room.status().players === 1) byId('invite').showPopover();
  };
  room.onChange(update);
  update();
}

/** Says why the player is in solo play, and offers the way back. */
function setUpNotice(room: GameRoom): void {
  byId('reload').onclick = () => location.reload();
  byId('dismiss').onclick = () => show(byId('notice'), false);

  let shown: GameRoom['notice'];
  const update = (): void => {
    if (room.notice === shown) return;
    shown = room.notice;
    show(byId('notice'), shown !== undefined && room.phase !== 'closed');
    write(byId('reason'), shown?.message ?? '');
    show(byId('reload'), shown?.reason === 'version');
    show(byId('retry'), shown?.reason !== 'version');
  };
  room.onChange(update);
  update();
}
