import { arrows, play } from 'tickwork/client';
import game from '../sim/game.ts';

const text = document.querySelector('p') as HTMLElement;
const room = await play(game, { net: 'server', input: arrows });

room.onFrame((view) => {
  const wishes = view.query('walker').filter((it) => view.walker.wish[it] > 0).length;
  text.textContent = `Sun at ${view.sun.height}, ${wishes} wishes known`;
});

addEventListener('keydown', ({ key }) => key === 'p' && room.clock.pause());
