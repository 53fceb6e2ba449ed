import { BAY_DOORS } from '../../../sim/levels/foundry/bay.ts';
import { CHALK, DIRECTION_BLUE, LOOKS, painted, SOOT, TEAM_TINTS } from '../surfaces/looks.ts';
import { girder, stripLight, truss, Wall } from './fixtures.ts';
import { type Kit, spaced } from './kit.ts';

export function dressBays(kit: Kit): void {
  kit.atBothEnds((team) => {
    dressInside(kit, team);
    dressAlley(kit, team);
  });
}

function dressInside(kit: Kit, team: number): void {
  const tint = TEAM_TINTS[team];
  const back = new Wall(kit, 'west', 34);
  const lockers = new Wall(kit, 'east', 27.5);
  back.shutter(tint, [-2.6, 2.6, 0, 3.2]);
  back.sign(team ? 'EAST' : 'WEST', CHALK, 0, 1.9, [3.6, 1], 0.055);
  for (const z of spaced(-3.3, 3.3, 0.6)) {
    lockers.panel(painted(tint), [z - 0.27, z + 0.27, 0.12, 1.94], 0.025);
    lockers.panel(LOOKS.zinc, [z + 0.17, z + 0.21, 0.95, 1.12], 0.05);
    for (const y of [1.6, 1.68, 1.76]) lockers.panel(LOOKS.iron, [z - 0.16, z + 0.16, y, y + 0.025], 0.03);
  }
  new Wall(kit, 'east', 27).sign('SAFETY FIRST', CHALK, 0, 2.8, [4.6, 0.5]);
  for (const side of [-1, 1]) {
    const facing = side > 0 ? 'north' : 'south';
    const [partition, outer] = [new Wall(kit, facing, 6 * side), new Wall(kit, facing, 10 * side)];
    partition.sign('solid', tint, 29, 1.7, [4, 1.1]);
    partition.sign(side > 0 ? 'YARD' : 'GANTRY', CHALK, 29, 1.7, [side > 0 ? 2 : 3, 0.6]);
    outer.sign('solid', tint, 30.5, 1.9, [7, 0.5]);
    outer.fuseBox(32.6, 2.7, 4);
    back.sign('solid', tint, 6.5 * side, 1.9, [7, 0.5]);
    back.panel({ finish: 'worn', tint, glow: 5 }, [6.5 * side - 2.5, 6.5 * side + 2.5, 3.3, 3.38], 0.06);
    kit.lamp([33, 3, 6.5 * side], tint, 4);
    kit.marking('arrow', tint, [32.5, 0, 6 * side], side > 0 ? 'south' : 'north', [1, 2]);
    kit.marking('arrow', tint, [29.5, 0, 8.5 * side], 'west', [1, 2]);
    stripLight(kit, [30.5, 4, 3 * side], 0xfff4e4, 11);
    stripLight(kit, [29.5, 4, 8.5 * side], 0xfff4e4, 5);
  }
  for (const z of [-5, -1.5, 1.5, 5]) girder(kit, LOOKS.steel, [27, 3.7, z - 0.1], [34, 4, z + 0.1]);
  kit.pipe(
    LOOKS.oxide,
    [
      [27.3, 3.5, -10],
      [27.3, 3.5, 10],
    ],
    0.09,
  );
}

function dressAlley(kit: Kit, team: number): void {
  const bay = new Wall(kit, 'west', 26);
  const hall = new Wall(kit, 'east', 22);
  for (const door of BAY_DOORS) {
    bay.doorway(door);
    bay.plate('BAY', TEAM_TINTS[team], door[0] + 1.5, 3.9, 0.4);
  }
  for (const z of [-4, 4]) bay.window(LOOKS.glass, [z - 1.2, z + 1.2, 4.1, 5.3]);
  bay.sign('solid', TEAM_TINTS[team], 0, 1.9, [13.6, 0.5]);
  bay.bulkhead(-3, 3, 2.5);
  bay.bulkhead(3, 3, 2.5);
  hall.doorway([-2, 2, 0, 4]);
  hall.plate('HALL', DIRECTION_BLUE, 0, 4.9, 0.4);
  hall.window(LOOKS.glass, [-4, 4, 7.2, 8.5]);
  hall.fuseBox(-4.6, 1.7, 9.7);
  const cabinet = new Wall(kit, 'west', 24.8);
  cabinet.louvre([-0.9, 0.9, 0.5, 1.1]);
  cabinet.sign('warning', 0xd9a21b, 0, 1.8, [0.7, 0.62]);
  for (const z of [-5.8, 5.8]) {
    truss(kit, LOOKS.oxide, [22, 5, z], [26, 5, z], 0.6, 0.09);
    kit.pipe(
      LOOKS.zinc,
      [
        [22, 5.95, z],
        [28, 5.95, z],
      ],
      0.26,
    );
    kit.marking('stain', SOOT, [24, 0, z], 'north', [3, 4]);
  }
}
