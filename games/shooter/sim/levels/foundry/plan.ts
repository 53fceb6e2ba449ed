import { math } from 'tickwork/sim';
import type { Plan } from '../level.ts';
import { box, cylinder, type Material, type Point, type Solid, stairs } from '../solids.ts';

/** A box, and its mirror image at the other team's end. */
const pair = (material: Material, min: Point, max: Point): Solid[] => [
  box(material, min, max),
  box(material, [-max[0], min[1], min[2]], [-min[0], max[1], max[2]]),
];

/** The teams' bays lie at the two ends of x, and three lanes run between them. */
export function planFoundry(): Plan {
  return {
    solids: [
      box('concrete', [-30, -1, -19], [30, 0, 19]),
      box('brick', [-30, 0, -20], [30, 8, -19]),
      box('brick', [-30, 0, 19], [30, 8, 20]),
      ...pair('brick', [30, 0, -20], [31, 8, 20]),
      ...pair('brick', [21, 0, -9], [21.5, 8, 9]),
      ...pair('brick', [3, 0, 6.5], [17, 8, 7]),
      ...pair('brick', [3, 0, -7], [17, 8, -6.5]),
      cylinder('rust', [0, 0, 0], 3, 7),
      ...pair('crate', [9, 0, -1], [11, 1.3, 1]),
      ...pair('crate', [6, 0, 10], [8.5, 2.6, 16]),
      ...pair('steel', [13, 0, 14], [15.5, 2.6, 19]),
      box('tread', [-12, 3.2, -19], [12, 3.5, -14]),
      box('steel', [-1.5, 0, -17], [1.5, 3.2, -14]),
      ...stairs('tread', [-19, 0, -19], [-12, 3.5, -17], '+x'),
      ...stairs('tread', [12, 0, -19], [19, 3.5, -17], '-x'),
    ],
    ladders: [{ min: [-0.4, 0, -14], max: [0.4, 3.5, -13.7], yaw: 0 }],
    spawns: [0, 1].flatMap((team) =>
      [-6, -3, 0, 3, 6].map((z) => ({ x: team ? 27 : -27, y: 0, z, yaw: (team - 0.5) * math.PI, team })),
    ),
    lanes: [
      { name: 'yard', min: [-17, -1, 7], max: [17, 8, 19] },
      { name: 'hall', min: [-17, -1, -6.5], max: [17, 8, 6.5] },
      { name: 'gantry', min: [-17, -1, -19], max: [17, 8, -7] },
    ],
  };
}
