// A beetle faces along x. Each part is painted for one side, and mirrored.

import { fill, oval, type Pen, radial, type Sprite, sprite, stamp, stroke } from './paint.ts';
import { LOOKS } from './players.ts';

export interface Pose {
  /** The distance walked, which drives the legs. */
  walked: number;
  /** From 0 to 1: how full the lantern is, and how far the wings are open. */
  charge: number;
  spread: number;
}

const INK = '#10141f';
const PART_SIZE = 56;
const WING = new Path2D('M9 0V8C8 19-13 21-18 6Q-17 1-10 0Z');
const COLLAR = new Path2D('M7-11Q17-11 17 0T7 11Q5 0 7-11');

const WINGS = LOOKS.map(({ colour, marking, markWidth }) =>
  sprite(PART_SIZE, (pen) => {
    stroke(pen, INK, 2, WING);
    fill(pen, colour, WING);
    pen.clip(WING);
    stroke(pen, INK, markWidth, new Path2D(marking));
    fill(pen, radial(pen, 0, 3, 20, ['#ffffff38', '#ffffff00', '#10143090']), WING);
    stroke(pen, '#ffffffa0', 1.5, new Path2D('M5 8Q2 13-3 13'));
  }),
);

const HEADS = LOOKS.map(({ colour }) =>
  sprite(PART_SIZE, (pen) => {
    fill(pen, radial(pen, 20, -1, 9, ['#56627f', INK]), oval(19, 0, 7, 8));
    for (const side of [-1, 1]) {
      fill(pen, '#fff', oval(21.5, 4.6 * side, 3.3));
      fill(pen, INK, oval(22.6, 4.3 * side, 1.8));
    }
    stroke(pen, INK, 2, COLLAR);
    fill(pen, colour, COLLAR);
    fill(pen, radial(pen, 12, -2, 12, ['#ffffff30', '#10143060', '#101430c0']), COLLAR);
  }),
);

const LANTERN = sprite(32, (pen) => {
  fill(pen, radial(pen, -3, 0, 17, ['#fff', '#fff2b8', '#ffc857', '#e8801c']), oval(0, 0, 15, 13));
  stroke(pen, '#d9741860', 1, new Path2D('M-6-11Q-12 0-6 11M1-12Q-5 0 1 12M8-10Q2 0 8 10'));
});

export function drawBeetle(pen: Pen, player: number, { walked, charge, spread }: Pose): void {
  stroke(pen, INK, 2.6, limbs(walked));
  stamp(pen, LANTERN, -18 - 10 * charge, 0, 22 + 26 * charge);
  fill(pen, INK, oval(-2, 0, 14, 10));
  for (const side of [-1, 1]) {
    pen.save();
    pen.scale(1, side);
    pen.translate(8, 0);
    pen.rotate(-0.75 * spread - 0.1 * charge);
    stamp(pen, WINGS[player], -8, 0, PART_SIZE);
    pen.restore();
    fill(pen, LOOKS[player].colour, oval(35, side * (11 + sway(walked, side)), 2.2));
  }
  stamp(pen, HEADS[player], 0, 0, PART_SIZE);
}

const sway = (walked: number, side: number): number => 2 * side * Math.sin(walked / 20);

/** Six legs that step in two alternating tripods, as an insect's do, and two antennae. */
function limbs(walked: number): Path2D {
  const path = new Path2D();
  for (const side of [-1, 1]) {
    for (const leg of [-1, 0, 1]) {
      const step = Math.sin(walked / 9) * (leg === 0 ? side : -side) * 5;
      path.moveTo(leg * 6, side * 8);
      path.lineTo(leg * 11 + step / 2, side * (21 - 2 * Math.abs(leg)));
      path.lineTo(leg * 19 + step - 3, side * (27 - 4 * Math.abs(leg)));
    }
    path.moveTo(23, side * 2);
    path.quadraticCurveTo(33, side * 2, 35, side * (11 + sway(walked, side)));
  }
  return path;
}

export const portrait = (player: number): Sprite =>
  sprite(64, (pen) => {
    pen.rotate(-Math.PI / 4);
    drawBeetle(pen, player, { walked: 0, charge: 0.1, spread: 0 });
  });
