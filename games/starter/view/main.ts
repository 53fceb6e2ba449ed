import { button, createControls, play, stick } from 'tickwork/client';
import game from '../sim/game.ts';
import { Effects } from './effects.ts';
import { showFailure, showHints, showMatch } from './hud.ts';
import { playerName, setUpMenus } from './menus.ts';
import { Sound } from './sound.ts';
import { Stage } from './stage.ts';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const controls = createControls(
  { move: stick(), dash: button({ keys: ['Space'], gamepad: 0, touch: 'Dash' }) },
  { surface: canvas },
);
const address = new URLSearchParams(location.hash.slice(1));
const name = address.get('name') ?? playerName.load();

const room = await play(game, {
  net: address.get('net') === 'solo' ? 'solo' : 'server',
  name,
  input() {
    const { move, dash } = controls.read();
    return { x: move.x * 8, y: move.y * 8, dash };
  },
}).catch(showFailure);

const effects = new Effects();
const stage = new Stage(canvas, room, effects);
const sound = new Sound(room);
setUpMenus(room, name, sound);

// The view is ready to draw: your own beetle is predicted, and the others are interpolated.
room.onFrame((view, elapsedMs) => {
  stage.draw(view, elapsedMs);
  showMatch(room);
  showHints(controls.device, controls.label('move'), controls.label('dash'));
});

room.on('dashed', ({ beetle }) => sound.dash(beetle));
room.on('roundWon', ({ beetle }) => {
  effects.confetti(room.view.body.x[beetle], room.view.body.y[beetle]);
  sound.fanfare(beetle);
});
room.on('gathered', ({ beetle, x, y }) => {
  effects.glitter(x, y);
  sound.chime(beetle);
});
room.on('bumped', ({ victim, attacker }) => {
  effects.burst(room.view.body.x[victim], room.view.body.y[victim]);
  if (room.avatar === victim || room.avatar === attacker) effects.shake();
  sound.thud(victim);
});
