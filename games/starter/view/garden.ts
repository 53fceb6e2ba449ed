// The garden is painted once, in daylight colours. The stage turns it to night, and lanterns light it.

import type { Box } from 'tickwork/collide';
import { createRandom } from 'tickwork/sim';
import { HEDGES, HEIGHT, WIDTH } from '../sim/arena.ts';
import {
  fill,
  glow,
  oval,
  type Pen,
  placed,
  radial,
  SHADE,
  type Sprite,
  stamp,
  stroke,
  TURN,
} from './paint.ts';

/** The arena, with enough undergrowth round it to fill a screen of any shape. */
export const GARDEN: Box = { x: -320, y: -240, width: WIDTH + 640, height: HEIGHT + 480 };
const LAWN: Box = { x: 0, y: 0, width: WIDTH, height: HEIGHT };

const LEAF = new Path2D('M0 0Q4-5 11 0 4 5 0 0');
const HALF_LEAF = new Path2D('M0 0Q4-5 11 0');
const TUFT = new Path2D('M-2 0Q-2-4-5-7M0 0Q0-6 1-10M2 0Q3-3 6-6');
const random = createRandom('night garden');

export function paintGarden(pixelsPerUnit: number): Sprite {
  const canvas = document.createElement('canvas');
  canvas.width = GARDEN.width * pixelsPerUnit;
  canvas.height = GARDEN.height * pixelsPerUnit;
  const pen = canvas.getContext('2d', { alpha: false }) as Pen;
  pen.scale(pixelsPerUnit, pixelsPerUnit);
  pen.translate(-GARDEN.x, -GARDEN.y);
  pen.lineCap = pen.lineJoin = 'round';

  paintUndergrowth(pen);
  paintLawn(pen);
  paintPath(pen);
  scatter(LAWN, 56, (x, y) => isOffPath(x, y) && paintFlowers(pen, x, y));
  paintHedges(pen);
  const vignette = radial(pen, WIDTH / 2, HEIGHT / 2, 1000, [
    '#0a1a2800',
    '#0a1a2800',
    '#0a1a2850',
    '#0a1a28f0',
  ]);
  fill(pen, vignette, rounded(GARDEN, 0));
  return canvas;
}

function scatter(area: Box, count: number, paint: (x: number, y: number) => void): void {
  for (let done = 0; done < count; done++) {
    paint(area.x + random.range(0, area.width), area.y + random.range(0, area.height));
  }
}

function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const shape = new Path2D();
  shape.roundRect(x, y, width, height, radius);
  return shape;
}

const anyAngle = (): number => random.range(0, TURN);
const green = (lightness: number): string =>
  `hsl(${random.range(175, 195) - lightness * 1.5} 40% ${lightness + random.range(-4, 4)}%)`;

function paintLeaf(pen: Pen, x: number, y: number, angle: number, scale: number, colour: string): void {
  placed(pen, x, y, angle, scale, () => {
    fill(pen, colour, LEAF);
    fill(pen, '#ffffff1c', HALF_LEAF);
  });
}

function paintUndergrowth(pen: Pen): void {
  fill(pen, '#16383a', rounded(GARDEN, 0));
  for (const lightness of [22, 32, 44]) {
    scatter(GARDEN, 200, (x, y) => {
      if (x > 0 && x < WIDTH && y > 0 && y < HEIGHT) return;
      const scale = random.range(3.5, 7);
      const start = anyAngle();
      for (let leaf = 0; leaf < 10; leaf++) {
        paintLeaf(pen, x, y, start + leaf * 2.4, scale * (1 - leaf / 20), green(lightness - 8 + 2 * leaf));
      }
    });
  }
}

function paintLawn(pen: Pen): void {
  fill(pen, '#8aa670', rounded(LAWN, 0));
  const middle = { x: 60, y: 60, width: WIDTH - 120, height: HEIGHT - 120 };
  const patches = ['#bcc474', '#588470', '#68a078'].map(glow);
  scatter(middle, 90, (x, y) => stamp(pen, random.pick(patches), x, y, random.range(120, 260)));
  scatter(LAWN, 2400, (x, y) => {
    const colour = random.pick(['#3c6c5870', '#3c6c5840', '#c0d89060']);
    placed(pen, x, y, random.range(-0.4, 0.4), random.range(0.5, 1.1), () => stroke(pen, colour, 1.5, TUFT));
  });
}

const RING = { radiusX: 190, radiusY: 165 };

function isOffPath(x: number, y: number): boolean {
  const out = Math.hypot((x - WIDTH / 2) / RING.radiusX, (y - HEIGHT / 2) / RING.radiusY);
  return out < 0.75 || (out > 1.25 && Math.abs(y - HEIGHT / 2) > 60);
}

function paintPath(pen: Pen): void {
  for (let angle = 0; angle < TURN - 0.1; angle += TURN / 24) {
    paintStone(pen, WIDTH / 2 + RING.radiusX * Math.cos(angle), HEIGHT / 2 + RING.radiusY * Math.sin(angle));
  }
  for (let x = 60; x < WIDTH / 2 - RING.radiusX - 30; x += 50) {
    const bend = 20 * Math.sin(x / 58);
    paintStone(pen, x, HEIGHT / 2 + bend);
    paintStone(pen, WIDTH - x, HEIGHT / 2 - bend);
  }
}

/** Flat and quiet, so that nobody takes it for an obstacle. */
function paintStone(pen: Pen, x: number, y: number): void {
  const shape = new Path2D();
  const start = anyAngle();
  for (let corner = 0; corner < 6; corner++) {
    const angle = start + corner * (TURN / 6) + random.range(-0.3, 0.3);
    shape.lineTo(x + Math.cos(angle) * random.range(14, 20), y + Math.sin(angle) * random.range(13, 19));
  }
  shape.closePath();
  const colour = `hsl(${random.range(50, 130)} 13% ${random.range(68, 78)}%)`;
  placed(pen, 1, 2, 0, 1, () => stroke(pen, '#24484690', 9, shape));
  placed(pen, -0.6, -1, 0, 1, () => stroke(pen, '#f0f0dc', 6, shape));
  stroke(pen, colour, 6, shape);
  fill(pen, colour, shape);
  scatter({ x: x - 13, y: y - 13, width: 26, height: 26 }, 9, (speckX, speckY) => {
    fill(pen, random.pick(['#ffffff18', '#24484620']), oval(speckX, speckY, random.range(0.6, 4)));
  });
}

function paintFlowers(pen: Pen, x: number, y: number): void {
  const bed = { x: x - 20, y: y - 14, width: 40, height: 28 };
  const colour = random.pick(['#ffffff', '#e8c8ff', '#ffc0d0']);
  scatter(bed, 14, (leafX, leafY) => paintLeaf(pen, leafX, leafY, anyAngle(), 1.1, green(33)));
  scatter(bed, random.int(2, 5), (bloomX, bloomY) => paintBloom(pen, bloomX, bloomY, colour));
}

function paintBloom(pen: Pen, x: number, y: number, colour: string): void {
  placed(pen, x, y, anyAngle(), random.range(0.7, 1.15), () => {
    for (let petal = 0; petal < 5; petal++) {
      pen.rotate(TURN / 5);
      fill(pen, colour, oval(3.2, 0, 2.6, 1.9));
    }
    fill(pen, '#ffe08a', oval(0, 0, 1.5));
  });
}

/** A hedge is a row of round bushes, which gives it a soft, uneven outline. */
function bushesOf({ x, y, width, height }: Box): { x: number; y: number; radius: number }[] {
  const radius = Math.min(width, height) / 2;
  const gaps = Math.round(Math.max(width, height) / radius / 1.5) - 1;
  return Array.from({ length: gaps + 1 }, (_, index) => ({
    x: x + radius + ((width - 2 * radius) * index) / gaps,
    y: y + radius + ((height - 2 * radius) * index) / gaps,
    radius: radius * random.range(1, 1.15),
  }));
}

function paintHedges(pen: Pen): void {
  const bushes = HEDGES.flatMap(bushesOf);
  for (const { x, y, radius } of bushes) stamp(pen, SHADE, x + 6, y + 12, radius * 5);
  for (const { x, y, radius } of bushes) fill(pen, '#1c4640', oval(x, y, radius));
  // Each ring of leaves is smaller, lighter and nearer the moon than the last.
  for (const [ring, lightness] of [30, 43, 56, 68].entries()) {
    for (const { x, y, radius } of bushes) {
      const reach = (radius - 7) * (1 - ring / 3.4);
      for (let angle = 0; angle < TURN; angle += 5.5 / (reach + 3)) {
        const leafX = x - ring + Math.cos(angle) * reach;
        const leafY = y - 2 * ring + Math.sin(angle) * reach;
        paintLeaf(
          pen,
          leafX,
          leafY,
          angle + random.range(-0.7, 0.7),
          random.range(0.8, 1.15),
          green(lightness),
        );
      }
    }
  }
  for (const { x, y } of bushes.filter(() => random.chance(0.5))) {
    paintBloom(pen, x + random.range(-12, 12), y + random.range(-12, 8), '#ffdcec');
  }
}
