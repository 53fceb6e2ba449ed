// They glow beyond the hedge, and in a cold colour, so that nobody takes them for sparks.

import { HEIGHT, WIDTH } from '../sim/arena.ts';
import { fill, glow, oval, placed, radial, sprite } from './paint.ts';

export const TOADSTOOL_SPOTS = [
  { x: -44, y: 150 },
  { x: -52, y: HEIGHT - 190 },
  { x: WIDTH + 50, y: 230 },
  { x: WIDTH + 44, y: HEIGHT - 130 },
];

export const TOADSTOOL_LIGHT = glow('#30c8e0');

const STEM = new Path2D('M-3 0-4 13Q0 16 4 13L3 0');
const CAP = new Path2D('M-14 2C-13-15 13-15 14 2Q0 8-14 2');

export const TOADSTOOLS = sprite(80, (pen) => {
  for (const [x, y, lean, scale] of [
    [4, -12, 0.12, 1.3],
    [-17, 8, -0.3, 0.85],
    [14, 18, 0.3, 0.6],
  ]) {
    placed(pen, x, y, lean, scale, () => {
      fill(pen, radial(pen, 0, 4, 14, ['#b8f0e8', '#1c5460']), STEM);
      fill(pen, radial(pen, -3, -7, 19, ['#8cecec', '#2cb0cc', '#14608c']), CAP);
      for (const spot of [oval(-7, -2, 2), oval(0, -6, 2.4, 1.8), oval(7, -1, 1.7)])
        fill(pen, '#dcfffa', spot);
    });
  }
});
