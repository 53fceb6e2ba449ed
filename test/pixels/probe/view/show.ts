import { arrows, play, tween } from 'tickwork/client';
import './style.css';

const settings = new URLSearchParams(location.hash.slice(1));

/** A view with one of each thing that moves with time. Tests reach it as `window.probe`. */
export async function show(game) {
  document.body.innerHTML = `<canvas width="300" height="120"></canvas>
    <p id="spinner"></p><button type="button">Add</button><p>In the system's font</p>`;
  const pen = document.querySelector('canvas').getContext('2d');
  const button = document.querySelector('button');
  const room = await play(game, {
    net: settings.get('net') ?? 'server',
    input: () => ({ x: arrows().x, fire: true }),
  });
  const probe = { room, play, game, draws: 0, playedMs: 0, beats: 0, spread: 0, noise: 0, tweened: 0 };
  Object.assign(window, { probe });

  const beat = () => {
    probe.beats++;
    room.clock.after(50, beat);
  };
  beat();
  tween(room.clock, { to: 280, durationMs: 30_000, ease: (progress) => progress }, (tweened) =>
    Object.assign(probe, { tweened }),
  );
  room.on('fired', ({ spread }) => Object.assign(probe, { spread }));
  room.on('added', async () => Object.assign(probe, await import('./late.ts')));
  button.onclick = () => {
    button.classList.toggle('moved');
    room.send('add', { points: 1 });
  };
  room.onFrame((_, elapsedMs) => {
    probe.playedMs += elapsedMs;
    if (elapsedMs > 0) probe.noise = Math.random();
  });
  room.onDraw((view) => {
    probe.draws++;
    pen.reset();
    const bars = [probe.playedMs / 20, probe.beats, 280 * probe.spread, 280 * probe.noise, probe.tweened];
    for (const [row, length] of bars.entries()) pen.fillRect(0, 6 * row, length % 300, 4);
    if (probe.picture) pen.drawImage(probe.picture, 200, 60);
    pen.fillStyle = 'darkorange';
    pen.arc(40 + Number(settings.get('shift')) + view.body.x[room.avatar], 75, 12, 0, 2 * Math.PI);
    pen.fill();
  });
}
