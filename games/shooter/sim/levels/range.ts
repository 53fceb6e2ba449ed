import { math } from 'tickwork/sim';
import type { Plan } from './level.ts';
import { box, ramp, stairs } from './solids.ts';

/**
 * The test range: a firing lane 70 m long, and along its east side one of everything that a soldier can walk on,
 * each approached along +x. The tests stand on these coordinates.
 */
export function planRange(): Plan {
  return {
    solids: [
      box('asphalt', [-16, -1, -60], [24, 0, 14]),
      box('brick', [-17, 0, -61], [-16, 5, 15]),
      box('brick', [24, 0, -61], [25, 5, 15]),
      box('brick', [-16, 0, -61], [24, 5, -60]),
      box('brick', [-16, 0, 14], [24, 5, 15]),
      // A wall to hide behind, and a crate to crouch behind.
      box('concrete', [-16, 0, -20.2], [-8, 4, -20]),
      box('crate', [-13, 0, -6], [-11, 1.3, -5]),
      // Ledges: one to step on, one to jump on, and one too high for either.
      box('hazard', [12, 0, 9], [16, 0.4, 12]),
      box('crate', [12, 0, 5], [16, 0.9, 8]),
      box('crate', [12, 0, 1], [16, 1.6, 4]),
      ...stairs('tread', [12, 0, -4], [16, 2, -1], '+x'),
      // Slopes of 27 and 56 degrees.
      ramp('tread', [12, 0, -9], [16, 2, -6], '+x'),
      box('concrete', [16, 0, -9], [20, 2, -1]),
      ramp('rust', [12, 0, -14], [14, 3, -11], '+x'),
      // A roof to crouch under.
      box('steel', [12, 1.4, -19], [16, 1.7, -16]),
      // A tower, high enough for a fall to hurt. From its top a jump clears the outer wall.
      box('steel', [12, 0, -26], [22, 8, -22]),
    ],
    ladders: [{ min: [11.7, 0, -24.4], max: [12, 8, -23.6], yaw: -math.PI / 2 }],
    spawns: [
      ...[-6, -3, 0, 3, 6].map((x) => ({ x, y: 0, z: 10, yaw: 0, team: 0 })),
      ...[0, -10, -20, -35, -50].map((z, at) => ({ x: 3 * at - 6, y: 0, z, yaw: math.PI, team: 1 })),
    ],
    lanes: [],
  };
}
