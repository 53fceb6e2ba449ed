import { button, createControls, play, stick } from 'tickwork/client';
import { BEETLE_RADIUS, HEDGES, HEIGHT, WIDTH } from '../sim/arena.ts';
import game from '../sim/game.ts';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
const controls = createControls(
  { move: stick(), dash: button({ keys: ['Space'], gamepad: 0, touch: 'Dash' }) },
  { surface: canvas },
);
const address = new URLSearchParams(location.hash.slice(1));

const room = await play(game, {
  net: address.get('net') === 'solo' ? 'solo' : 'server',
  name: address.get('name') ?? '',
  input() {
    const { move, dash } = controls.read();
    return { x: move.x * 8, y: move.y * 8, dash };
  },
});

room.onFrame((view) => {
  pen.fillStyle = '#0b1620';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = '#1d4a3c';
  for (const { x, y, width, height } of HEDGES) pen.fillRect(x, y, width, height);
  for (const it of view.query('body')) {
    pen.fillStyle = it === room.avatar ? '#fff' : '#ffc857';
    pen.beginPath();
    pen.arc(view.body.x[it], view.body.y[it], view.has(it, 'beetle') ? BEETLE_RADIUS : 6, 0, 2 * Math.PI);
    pen.fill();
  }
});
