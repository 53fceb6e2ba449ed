import type { Point } from '../../../sim/levels/solids.ts';
import { CHALK, LOOKS, type Look, painted } from '../surfaces/looks.ts';
import { truss, Wall } from './fixtures.ts';
import { type Kit, spaced } from './kit.ts';

/** The rest of the works, beyond the walls. Each side differs, so that a glance upwards tells the way. */
export function dressSkyline(kit: Kit): void {
  // North: a blast furnace, its stoves and its hoist.
  for (const x of [-24, -14, -4]) stove(kit, [x, 0, -40]);
  kit.tube(LOOKS.rust, [14, 0, -42], [14, 34, -42], 6.5, 3.5);
  for (const y of [16, 23, 30, 34]) kit.tube(LOOKS.iron, [14, y, -42], [14, y + 0.6, -42], 8 - y / 11);
  for (const x of [11.5, 16.5])
    kit.pipe(
      LOOKS.rust,
      [
        [x, 33, -42],
        [x, 43, -42],
        [14, 46, -42],
        [30, 18, -36],
        [30, 0, -36],
      ],
      0.9,
    );
  kit.pipe(
    LOOKS.rust,
    [
      [-26, 19, -35],
      [14, 19, -35],
    ],
    1.1,
  );
  truss(kit, LOOKS.oxide, [62, 2, -34], [17, 33, -40], 3, 0.5);
  // Over the hall: the furnace's own flue.
  kit.tube(LOOKS.rust, [0, 10.6, -0.5], [0, 21, -0.5], 1.1);
  for (const y of [14, 17.5, 20.7]) kit.tube(LOOKS.iron, [0, y, -0.5], [0, y + 0.3, -0.5], 1.22);
  // West: chimneys and a cooling tower. East: a gas holder and a water tower.
  for (const [at, z] of [2, 16, 30].entries()) chimney(kit, [-62 - 5 * at, 0, z], 48);
  const waist = [
    [0, 22],
    [20, 16],
    [36, 13.5],
    [46, 13.4],
    [54, 14.5],
  ];
  for (const [at, [y, radius]] of waist.slice(1).entries())
    kit.tube(LOOKS.concrete, [-105, waist[at][0], -34], [-105, y, -34], waist[at][1], radius);
  shed(kit, { ...LOOKS.roof, tint: 0x6f8fa6 }, [-56, 0, 12], [-38, 12, 34]);
  shed(kit, { ...LOOKS.roof, tint: 0xb98a62 }, [38, 0, 14], [54, 11, 36]);
  gasHolder(kit, [78, 0, -6]);
  waterTower(kit, [60, 0, 22]);
  // South: sheds, and the cranes of a quay.
  shed(kit, LOOKS.brick, [-26, 0, 40], [-2, 13, 56]);
  shed(kit, LOOKS.roof, [8, 0, 44], [34, 15, 60]);
  for (const x of [-44, 4, 48]) crane(kit, [x, 0, 78]);
}

function stove(kit: Kit, [x, , z]: Point): void {
  kit.tube(LOOKS.zinc, [x, 0, z], [x, 27, z], 4);
  kit.ball(LOOKS.zinc, [x, 27, z], 4);
  for (const y of spaced(12, 27, 5)) kit.tube(LOOKS.oxide, [x, y, z], [x, y + 0.35, z], 4.25);
}

function chimney(kit: Kit, [x, , z]: Point, height: number): void {
  const radiusAt = (y: number): number => 2.8 - (1.2 * y) / height;
  const heights = [0, ...spaced(height - 16, height, 4)];
  for (const [at, y] of heights.slice(1).entries()) {
    const look = at === 0 ? LOOKS.concrete : painted(at % 2 ? CHALK : 0xb03a2c);
    kit.tube(look, [x, heights[at], z], [x, y, z], radiusAt(heights[at]), radiusAt(y));
  }
}

function shed(kit: Kit, look: Look, min: Point, max: Point): void {
  kit.box(look, min, max);
  kit.box(LOOKS.iron, [min[0] - 0.4, max[1], min[2] - 0.4], [max[0] + 0.4, max[1] + 0.4, max[2] + 0.4]);
  const north = new Wall(kit, 'north', min[2]);
  const side = min[0] > 0 ? new Wall(kit, 'west', min[0]) : new Wall(kit, 'east', max[0]);
  for (const x of spaced(min[0] + 3, max[0] - 3, 5)) {
    north.panel(LOOKS.glass, [x - 1.7, x + 1.7, max[1] - 3, max[1] - 1.2], 0.1);
    kit.tube(LOOKS.zinc, [x, max[1], min[2] + 2], [x, max[1] + 2.2, min[2] + 2], 0.55);
  }
  for (const z of spaced(min[2] + 3, max[2] - 3, 5))
    side.panel(LOOKS.glass, [z - 1.7, z + 1.7, max[1] - 3, max[1] - 1.2], 0.1);
}

function gasHolder(kit: Kit, [x, , z]: Point): void {
  const post = (step: number, y: number): Point => [
    x + 17 * Math.sin((step * Math.PI) / 6),
    y,
    z + 17 * Math.cos((step * Math.PI) / 6),
  ];
  kit.tube(LOOKS.machine, [x, 0, z], [x, 22, z], 16);
  for (let step = 0; step < 12; step++) {
    kit.beam(LOOKS.oxide, post(step, 0), post(step, 33), 0.7);
    for (const y of [21, 31]) truss(kit, LOOKS.oxide, post(step, y), post(step + 1, y), 2, 0.3);
  }
}

function waterTower(kit: Kit, [x, , z]: Point): void {
  legs(kit, LOOKS.steel, [x, 24, z], 3);
  kit.tube(painted(CHALK), [x, 24, z], [x, 30, z], 4.6);
  kit.tube(LOOKS.oxide, [x, 30, z], [x, 32.5, z], 5, 0.2);
}

function crane(kit: Kit, [x, , z]: Point): void {
  legs(kit, LOOKS.hazard, [x, 32, z], 1.6);
  kit.box(LOOKS.oxide, [x - 2.5, 29, z - 2.5], [x + 4, 33, z + 2.5]);
  truss(kit, LOOKS.hazard, [x + 8, 32, z + 2], [x - 24, 42, z - 8], 2, 0.4);
  kit.tube(LOOKS.iron, [x - 24, 42, z - 8], [x - 24, 27, z - 8], 0.1);
}

/** A braced tower from the ground up to a point. */
function legs(kit: Kit, look: Look, [x, top, z]: Point, half: number): void {
  const corner = (at: number, y: number): Point => [
    x + (at % 4 < 2 ? half : -half),
    y,
    z + ((at + 1) % 4 < 2 ? half : -half),
  ];
  for (let at = 0; at < 4; at++) {
    kit.beam(look, corner(at, 0), corner(at, top), 0.45);
    for (const y of spaced(4, top, 4)) kit.beam(look, corner(at, y - 4), corner(at + 1, y), 0.22);
  }
}
