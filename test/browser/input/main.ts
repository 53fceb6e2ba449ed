import * as input from '../../../src/client/input/index.ts';

const { button, createControls, createLook, onSubmit, stick } = input;

for (const mode of ['open', 'closed']) {
  const shadow = document.getElementById(mode).attachShadow({ mode });
  shadow.append(document.createElement('input'));
}

const surface = document.querySelector('canvas');
const controls = createControls(
  {
    move: stick(),
    aim: stick({ gamepad: 'right' }),
    menu: stick({ gamepad: 'dpad' }),
    dash: button({ keys: ['Space', 'Enter'], mouse: 0, gamepad: 0, touch: 'Dash' }),
    block: button({ mouse: 2, gamepad: 7, touch: '<b>' }),
  },
  { surface, storageKey: 'fixture' },
);

const seen = { sent: [], clicks: 0, prevented: [], locks: [] };
const look = createLook({ surface });
look.onLockChange((isLocked) => seen.locks.push(isLocked));
for (const id of ['chat', 'notes']) onSubmit(document.getElementById(id), (text) => seen.sent.push(text));
document.getElementById('ready').addEventListener('click', () => seen.clicks++);
for (const type of ['keydown', 'contextmenu']) {
  window.addEventListener(type, (event) => event.defaultPrevented && seen.prevented.push(event.code ?? type));
}

Object.assign(window, { input, surface, controls, look, seen });
