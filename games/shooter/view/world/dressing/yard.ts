import { SOUTH_DOORS } from '../../../sim/levels/foundry/hall.ts';
import { CHALK, DIRECTION_BLUE, LOOKS, painted, SOOT, TEAM_TINTS, YELLOW } from '../surfaces/looks.ts';
import { band, frame } from './fittings.ts';
import { pallet, Wall } from './fixtures.ts';
import { type Kit, spaced } from './kit.ts';

export function dressYard(kit: Kit): void {
  const front = new Wall(kit, 'south', 8);
  front.doorway([-2, 2, 1.2, 5]);
  front.sign('solid', 0x22303a, 0, 8.35, [19, 2]);
  front.sign('SLAGLINE IRON', CHALK, 0, 8.35, [17, 1.3]);
  front.plate('HALL', DIRECTION_BLUE, 0, 5.9, 0.4);
  front.panel(LOOKS.concrete, [-22, 22, 7.15, 7.3], 0.08);
  new Wall(kit, 'south', 12).panel(LOOKS.stripes, [-5.5, 5.5, 1, 1.21], 0.03);
  dressLorry(kit);
  kit.atBothEnds((team) => {
    dressFront(kit);
    dressWeighHouse(kit);
    dressBoundary(kit, team);
    dressGround(kit);
  });
}

function dressFront(kit: Kit): void {
  const front = new Wall(kit, 'south', 8);
  front.doorway(SOUTH_DOORS[1]);
  front.plate('HALL', DIRECTION_BLUE, 16.5, 3.8);
  for (const x of [4.6, 10.5, 17.5]) front.window(LOOKS.glass, [x - 1.5, x + 1.5, 4.9, 6.9]);
  for (const x of [7.5, 14, 21.6]) front.panel(LOOKS.brick, [x - 0.4, x + 0.4, 0, x < 9 ? 7.15 : 9.7], 0.14);
  front.sign('drips', SOOT, 15.8, 8.6, [12, 2.2]);
  front.bulkhead(2.9, 3.8, 1);
  front.fuseBox(4.2, 2.7, 4.7);
  front.louvre([9.6, 11.4, 2.8, 3.9]);
  kit.pipe(
    LOOKS.iron,
    [
      [13.2, 0, 8.12],
      [13.2, 10, 8.12],
    ],
    0.08,
  );
  const dock = new Wall(kit, 'south', 12);
  for (const x of [1.7, 4.9]) dock.panel(LOOKS.rubber, [x - 0.13, x + 0.13, 0.35, 1], 0.12);
  dock.sign('drips', SOOT, 3, 0.5, [5, 1]);
  kit.marking('hatching', YELLOW, [3, 1.2, 11.6], 'north', [3.2, 0.5]);
  pallet(kit, [3.9, 1.2, 8.9]);
}

function dressWeighHouse(kit: Kit): void {
  const south = new Wall(kit, 'south', 12);
  const east = new Wall(kit, 'east', 22);
  const west = new Wall(kit, 'west', 19);
  south.window(LOOKS.glass, [19.5, 21.5, 1.4, 2.5]);
  west.window(LOOKS.glass, [9.2, 11.2, 1.4, 2.5]);
  east.panel(LOOKS.iron, [9.4, 10.6, 0, 2.2], 0.04);
  east.panel(LOOKS.machine, [9.48, 10.52, 0.04, 2.12], 0.06);
  east.panel(LOOKS.zinc, [9.56, 9.72, 1, 1.04], 0.11);
  east.plate('WEIGH HOUSE', DIRECTION_BLUE, 10, 2.55, 0.18);
  kit.box(LOOKS.tread, [19.6, 0, 12.8], [24.6, 0.02, 15.6]);
  frame(kit, LOOKS.stripes, { min: [19.6, -0.2, 12.8], max: [24.6, 0.01, 15.6] }, 0.2);
}

function dressBoundary(kit: Kit, team: number): void {
  const south = new Wall(kit, 'north', 23);
  const end = new Wall(kit, 'west', 26);
  for (const x of spaced(4, 24, 4)) {
    south.panel(LOOKS.concrete, [x - 0.25, x + 0.25, 0, 5.1], 0.12);
    kit.beam(LOOKS.iron, [x, 5, 23.3], [x, 5.9, 22.9], 0.06);
  }
  for (const rise of [0.3, 0.6, 0.85])
    kit.tube(LOOKS.iron, [0, 5 + rise, 23.3 - 0.44 * rise], [27, 5 + rise, 23.3 - 0.44 * rise], 0.012);
  south.panel(LOOKS.concrete, [0, 26, 4.8, 5.02], 0.1);
  south.sign('solid', 0x4d6a70, 13, 0.7, [26, 1.4]);
  for (const x of [6, 14]) south.sign('drips', SOOT, x, 3.6, [8, 2.4]);
  south.sign('NO PARKING', 0xa23c2e, 10, 2.5, [3, 0.4]);
  if (team) south.shutter(0x6d7d84, [-3, 3, 0, 4]);
  end.sign('solid', TEAM_TINTS[team], 17, 3.4, [12, 1.5]);
  end.sign(team ? 'EAST' : 'WEST', CHALK, 16, 3.4, [3.6, 0.95]);
  end.panel(LOOKS.concrete, [11, 23, 4.8, 5.02], 0.1);
  // A floodlight, on the far side of the wall.
  kit.tube(LOOKS.zinc, [16, 5, 23.5], [16, 11, 23.5], 0.12, 0.07);
  kit.beam(LOOKS.zinc, [15.1, 11, 23.4], [16.9, 11, 23.4], 0.08);
  for (const x of [15.3, 16.7]) kit.tube(LOOKS.iron, [x, 11.2, 23.5], [x, 10.85, 23], 0.14, 0.34);
}

function dressGround(kit: Kit): void {
  for (const x of [1.9, 4.6]) kit.marking('solid', CHALK, [x, 0, 16], 'north', [0.14, 8]);
  for (const x of spaced(2, 17, 3)) kit.marking('solid', YELLOW, [x, 0, 21.6], 'north', [1.6, 0.14]);
  kit.marking('hatching', YELLOW, [16.5, 0, 9], 'north', [3.2, 1.2]);
  kit.marking('SLOW', CHALK, [16.6, 0, 14], 'west', [2.6, 1.2]);
  kit.marking('arrow', CHALK, [10.5, 0, 12.6], 'west', [0.9, 2.2]);
  for (const [x, z] of [
    [3, 17],
    [8.5, 20],
    [17, 19.5],
    [24, 15],
  ])
    kit.marking('stain', SOOT, [x, 0, z], 'north', [3.4, 2.6]);
  kit.tube(LOOKS.mould, [8.4, 0, 16.4], [8.4, 0.02, 16.4], 0.42);
  pallet(kit, [18.9, 0, 22.2]);
  pallet(kit, [10.2, 0, 19.2]);
  band(kit, LOOKS.stripes, { min: [5, 0, 18], max: [5.6, 0, 21] }, 0.85, 1.15, 0.015);
  band(kit, LOOKS.stripes, { min: [18.4, 0, 15], max: [19, 0, 18] }, 0.85, 1.15, 0.015);
}

function dressLorry(kit: Kit): void {
  const nose = new Wall(kit, 'south', 19.9);
  frame(kit, LOOKS.hazard, { min: [-1.2, 1, 17.8], max: [1.2, 3, 19.9] }, 0.12);
  nose.panel(LOOKS.rubber, [-1.08, 1.08, 1.9, 2.8], 0.025);
  nose.panel(LOOKS.glass, [-1.02, 1.02, 1.96, 2.74], 0.035);
  nose.panel(LOOKS.iron, [-1.25, 1.25, 2.82, 2.88], 0.25);
  nose.louvre([-0.6, 0.6, 0.95, 1.65]);
  nose.panel(LOOKS.iron, [-1.25, 1.25, 0.42, 0.85], 0.14);
  nose.panel(painted(CHALK), [-0.28, 0.28, 0.55, 0.7], 0.15);
  for (const z of [16, 17.2]) kit.box(LOOKS.oxide, [-1.13, 1.2, z - 0.04], [1.13, 3.03, z + 0.04]);
  kit.atBothEnds(() => {
    const side = new Wall(kit, 'east', 1.2);
    side.panel(LOOKS.rubber, [18.55, 19.72, 1.95, 2.78], 0.025);
    side.panel(LOOKS.glass, [18.6, 19.67, 2, 2.73], 0.035);
    side.panel(LOOKS.iron, [18.42, 18.45, 1.1, 2.85], 0.01);
    side.panel(LOOKS.iron, [18.55, 18.78, 1.75, 1.8], 0.05);
    side.panel(LOOKS.iron, [19.8, 19.86, 2.05, 2.55], 0.3);
    side.sign('SLAGLINE IRON', 0x22303a, 19.1, 1.45, [1.15, 0.15]);
    side.panel(LOOKS.oxide, [12, 17.8, 1, 1.22], 0.08);
    kit.tube(LOOKS.zinc, [0.9, 1.2, 19.8], [0.9, 1.2, 19.95], 0.15);
    kit.tube(LOOKS.zinc, [0.95, 0.62, 15.4], [0.95, 0.62, 16.9], 0.3);
    kit.box(painted(0xe8741e), [0.6, 3, 19.3], [0.85, 3.13, 19.55]);
    for (const z of [13.1, 14.25, 18.8]) {
      kit.tube(LOOKS.rubber, [0.8, 0.5, z], [1.24, 0.5, z], 0.5);
      kit.tube(LOOKS.zinc, [1.2, 0.5, z], [1.26, 0.5, z], 0.29);
      kit.tube(LOOKS.iron, [1.2, 0.5, z], [1.32, 0.5, z], 0.12);
    }
  });
}
