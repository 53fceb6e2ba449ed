import { NORTH_DOORS } from '../../../sim/levels/foundry/hall.ts';
import { CHALK, DIRECTION_BLUE, LOOKS, painted, SOOT, TEAM_TINTS, YELLOW } from '../surfaces/looks.ts';
import { girder, pallet, stripLight, truss, Wall } from './fixtures.ts';
import { type Kit, spaced } from './kit.ts';

export function dressGantry(kit: Kit): void {
  const cabin = new Wall(kit, 'south', -10.5);
  cabin.window(LOOKS.glass, [-1.5, 1.5, 5.2, 6.4]);
  cabin.louvre([-1.4, 0.2, 0.8, 2.4]);
  cabin.fuseBox(1.1, 1.6, 3.4);
  kit.box(LOOKS.roof, [-2.3, 7, -14.3], [2.3, 7.1, -10.1]);
  girder(kit, LOOKS.hazard, [-13, 3.42, -14.12], [13, 3.98, -13.98]);
  new Wall(kit, 'south', -18).sign('BLAST MAIN', 0x2c3c44, 0, 5.4, [9, 1.1]);
  kit.atBothEnds((team) => {
    dressDeck(kit);
    dressPassage(kit);
    dressPipes(kit);
    dressSurrounds(kit, team);
  });
}

function dressDeck(kit: Kit): void {
  const hall = new Wall(kit, 'north', -8);
  const cabin = new Wall(kit, 'east', 2);
  for (const door of NORTH_DOORS) hall.doorway(door);
  hall.plate('HALL', DIRECTION_BLUE, 9.5, 7.8);
  hall.window(LOOKS.glass, [16, 19, 4.9, 6.9]);
  hall.window(LOOKS.glass, [2.6, 5.6, 6.2, 8.2]);
  hall.bulkhead(7, 6.4, 3);
  hall.bulkhead(12.2, 6.4, 3);
  hall.sign('drips', SOOT, 11, 8.7, [21, 2]);
  cabin.window(LOOKS.glass, [-13.5, -11, 5.2, 6.4]);
  cabin.louvre([-13.2, -11.2, 0.8, 2.4]);
  kit.tube(LOOKS.rail, [21, 1.15, -8.1], [13, 5.15, -8.1], 0.03);
  new Wall(kit, 'north', -11).sign('GANTRY', CHALK, 15.2, 1.7, [2.8, 0.5]);
  kit.beam(LOOKS.hazard, [21, -0.1, -10.93], [13, 3.85, -10.93], 0.2);
  new Wall(kit, 'east', 13).panel(LOOKS.stripes, [-14, -11, 3.4, 3.95], 0.03);
}

function dressPassage(kit: Kit): void {
  const north = new Wall(kit, 'south', -13);
  const outside = new Wall(kit, 'north', -14);
  for (const [x, z] of [
    [0.9, -9.2],
    [5.2, -10.6],
    [11, -11.6],
  ])
    stripLight(kit, [x, 3.4, z], 0xdcfff0, 9);
  for (const x of [3, 7, 9.8, 12.8]) girder(kit, LOOKS.steel, [x - 0.1, 3.15, -13], [x + 0.1, 3.4, -8]);
  for (const [y, look] of [
    [2.95, LOOKS.oxide],
    [2.7, LOOKS.zinc],
  ] as const)
    kit.pipe(
      look,
      [
        [2, y, -12.85],
        [12.6, y, -12.85],
      ],
      0.08,
    );
  north.sign('solid', 0x3f6f5c, 9, 0.65, [8, 1.3]);
  north.sign('drips', SOOT, 9, 1.9, [8, 1.4]);
  north.fuseBox(6.4, 1.7, 2.7);
  new Wall(kit, 'east', 9).sign('PASSAGE', 0x2c3c44, -9.6, 2.1, [2.2, 0.36]);
  new Wall(kit, 'west', 8).sign('warning', YELLOW, -9.5, 1.9, [0.9, 0.8]);
  new Wall(kit, 'north', -11).panel(LOOKS.stripes, [7.98, 9.02, 0, 1.3], 0.02);
  outside.doorway([2, 5, 0, 2.6]);
  outside.bulkhead(10.4, 2.6, 2.5);
  outside.sign('drips', SOOT, 9, 2.6, [8, 1.6]);
  kit.marking('stain', SOOT, [5, 0, -11], 'north', [4, 3]);
  kit.marking('arrow', YELLOW, [16, 0, -12.2], 'west', [0.8, 2]);
}

function dressPipes(kit: Kit): void {
  kit.pipe(
    LOOKS.zinc,
    [
      [18, 8, -16.6],
      [18, 9.6, -16.6],
      [0, 9.6, -16.6],
    ],
    0.55,
  );
  kit.pipe(
    LOOKS.oxide,
    [
      [6.5, 9.6, -16.6],
      [6.5, 9.6, -8],
    ],
    0.35,
  );
  kit.pipe(
    painted(YELLOW),
    [
      [0, 7, -17.8],
      [15, 7, -17.8],
      [15, 0, -17.8],
    ],
    0.14,
  );
  kit.pipe(
    LOOKS.steel,
    [
      [0, 3.6, -17.78],
      [16.8, 3.6, -17.78],
    ],
    0.2,
  );
  for (const x of [3.5, 13.5]) truss(kit, LOOKS.steel, [x, 8.1, -19], [x, 8.1, -8], 0.85, 0.13);
  for (const y of spaced(0, 7.85, 2)) kit.tube(LOOKS.iron, [18, y, -16.6], [18, y + 0.16, -16.6], 1.74);
  kit.tube(LOOKS.rust, [18, 8, -16.6], [18, 8.7, -16.6], 1.7, 0.6);
}

function dressSurrounds(kit: Kit, team: number): void {
  const north = new Wall(kit, 'south', -18);
  const end = new Wall(kit, 'west', 26);
  for (const x of [6, 12.5, 23]) north.panel(LOOKS.concrete, [x - 0.3, x + 0.3, 0, 8.1], 0.12);
  north.panel(LOOKS.concrete, [0, 26, 7.75, 8.02], 0.1);
  north.sign('solid', 0x4d6a70, 13, 0.7, [26, 1.4]);
  for (const x of [4, 12, 22]) north.sign('drips', SOOT, x, 6.4, [8, 2.8]);
  end.sign('solid', TEAM_TINTS[team], -14.5, 4, [7, 1.5]);
  end.sign(team ? 'EAST' : 'WEST', CHALK, -14.5, 4, [3.6, 0.95]);
  kit.marking('stain', SOOT, [17, 0, -14], 'north', [5, 3]);
  pallet(kit, [13.2, 0, -17.2]);
}
