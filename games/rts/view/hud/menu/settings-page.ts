import { Maximize } from 'lucide';
import type { VolumeName } from 'tickwork/audio';
import { setInAddress } from '../../shell/address.ts';
import type { Session } from '../../shell/session.ts';
import { settings } from '../../shell/settings.ts';
import { type Child, choice, el, labelled, textButton } from '../dom.ts';
import { maySetPace, SPEEDS, setPace } from '../pace.ts';

export function settingsPage(session: Session): Child[] {
  const speeds = SPEEDS.map((speed) => [speed, `${speed}×`] as const);
  const speed = choice(speeds, session.room?.pace?.speed ?? 1, (chosen) =>
    setPace(session, { speed: chosen }),
  );
  const fullScreen = (): unknown =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return [
    labelled('Graphics', graphics(session)),
    labelled('Detail in 3D', detail()),
    labelled('Volume', volume(session, 'master')),
    labelled('Effects', volume(session, 'effects')),
    labelled('Music', volume(session, 'music')),
    maySetPace(session) && labelled('Speed, for everyone', speed),
    labelled('Health bars', healthBars(session)),
    labelled('Scroll at the edges', edgeScrolling()),
    labelled('Your name, from the next match', name()),
    document.fullscreenEnabled && el('div', 'buttons', textButton('Full screen', fullScreen, Maximize)),
  ];
}

function graphics({ display }: Session): HTMLElement {
  const modes = [
    ['3d', '3D'],
    ['2d', '2D, for weaker machines'],
  ] as const;
  const select = choice(modes, display.mode, async (mode) => {
    settings.view.value = mode;
    setInAddress('view', null);
    await display.use(mode);
    select.value = display.mode;
  });
  return select;
}

function detail(): HTMLElement {
  const amounts = [
    ['adaptive', 'What runs smoothly'],
    ['full', 'All of it'],
  ] as const;
  return choice(amounts, settings.detail.value, (amount) => {
    settings.detail.value = amount;
  });
}

function volume({ sounds }: Session, which: VolumeName): HTMLElement {
  const slider = el('input', {
    type: 'range',
    max: '1',
    step: '0.05',
    value: `${sounds.volumes.get(which)}`,
  });
  slider.oninput = () => {
    sounds.volumes.set(which, slider.valueAsNumber);
    sounds.cue('click');
  };
  return slider;
}

function healthBars({ stage }: Session): HTMLElement {
  const whose = [
    ['hurt', 'On the wounded'],
    ['all', 'On everyone'],
    ['none', 'On the selected'],
  ] as const;
  return choice(whose, stage.marks.bars, (bars) => {
    settings.bars.value = stage.marks.bars = bars;
  });
}

function edgeScrolling(): HTMLElement {
  const box = el('input', { type: 'checkbox' });
  box.checked = settings.edgeScrolling.value === 'on';
  box.onchange = () => {
    settings.edgeScrolling.value = box.checked ? 'on' : 'off';
  };
  return box;
}

function name(): HTMLElement {
  const field = el('input', { maxlength: '32', placeholder: 'Player', value: settings.name.value });
  field.oninput = () => {
    settings.name.value = field.value;
  };
  return field;
}
