import { CHALK, DIRECTION_BLUE, LOOKS, YELLOW } from '../surfaces/looks.ts';
import { Wall } from './fixtures.ts';
import { type Kit, spaced } from './kit.ts';

const FIRING_LINE_Z = 10;
/** What each obstacle along the east side is, by the z of its middle. */
const OBSTACLES = {
  STEP: 10.5,
  JUMP: 6.5,
  'TOO HIGH': 2.5,
  STAIRS: -2.5,
  SLOPE: -7.5,
  STEEP: -12.5,
  CROUCH: -17.5,
  LADDER: -24,
};

export function dressRange(kit: Kit): void {
  const [west, butts] = [new Wall(kit, 'east', -16), new Wall(kit, 'south', -60)];
  // The tower looks over the wall.
  kit.box(LOOKS.asphalt, [-300, -1, -300], [300, -0.2, 300]);
  for (const x of spaced(-7.5, 7.5, 3)) kit.marking('solid', CHALK, [x, 0, -25], 'north', [0.1, 70]);
  kit.marking('solid', 0xb03a2c, [0, 0, FIRING_LINE_Z - 0.6], 'north', [15, 0.25]);
  for (const metres of spaced(10, 60, 10)) {
    const z = FIRING_LINE_Z - metres;
    kit.marking('solid', YELLOW, [0, 0, z], 'north', [15, 0.2]);
    kit.marking(`${metres} M`, YELLOW, [-9.4, 0, z + 1.2], 'north', [2.6, 1.4]);
    west.plate(`${metres} M`, DIRECTION_BLUE, z + (metres === 30 ? 2 : 0), 3, 0.9);
  }
  for (const [lane, x] of spaced(-6, 6, 3).entries()) {
    kit.marking(`${lane + 1}`, CHALK, [x, 0, FIRING_LINE_Z - 2], 'north', [0.7, 1]);
    butts.sign(`${lane + 1}`, CHALK, x, 3.9, [0.9, 1.2]);
    for (const [ring, radius] of [1, 0.75, 0.5, 0.2].entries())
      kit.tube(
        ring % 2 ? LOOKS.drum : LOOKS.zinc,
        butts.at(x, 1.7),
        butts.at(x, 1.7, 0.04 + 0.02 * ring),
        radius,
      );
  }
  for (const [name, z] of Object.entries(OBSTACLES))
    kit.marking(name, CHALK, [10.6, 0, z], 'east', [0.34 * name.length, 0.6]);
}
