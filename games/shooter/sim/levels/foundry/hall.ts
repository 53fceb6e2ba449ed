import { math } from 'tickwork/sim';
import { box, cylinder, type Opening, stairs, taper, wall } from '../solids.ts';
import type { Part } from './part.ts';
import { crate, drum, LOW_COVER_METRES, railing } from './props.ts';

/** Where along x a truss spans the hall, on a column at each end. */
export const TRUSSES_X = [0, 7, 14];
/** Where along x each skylight starts and ends. They run from z = 0 to 6. */
export const SKYLIGHTS_X = [
  [2, 5],
  [9, 12],
  [16, 19],
] as const;

/** To the passage, and above it to the gantry. */
export const NORTH_DOORS: Opening[] = [
  [3, 6, 0, 3],
  [8, 11, 4, 7],
];
/** Half of the door to the dock, and the one to the yard. */
export const SOUTH_DOORS: Opening[] = [
  [0, 2, 1.2, 5],
  [15, 18, 0, 3],
];

/** The middle lane, for carbines. The furnace splits it, and a catwalk overlooks it from the north. */
export function planHall(): Part {
  const roofEdges = [0, ...SKYLIGHTS_X.flat(), 22];
  return {
    middle: [
      box('polished', [-22, -1, -8], [22, 0, 8]),
      cylinder('rust', [0, 0, -0.5], 2.6, 4.4, 16),
      taper('rust', [0, 4.4, -0.5], [2.6, 1.1], 2.2, 16),
      cylinder('rust', [0, 6.6, -0.5], 1.1, 3.4),
      box('tread', [-11, 3.8, -7], [11, 4, -5]),
      railing([-3, 4, -5.05], [3, 4, -5.05]),
      ...stairs('concrete', [-2, 0, 4.8], [2, 1.2, 7], '+z'),
    ],
    east: [
      ...wall('brick', [0, 0, -8], [22, 10, -7], NORTH_DOORS),
      ...wall('brick', [0, 0, 7], [22, 10, 8], SOUTH_DOORS),
      ...wall('brick', [21, 0, -7], [22, 10, 7], [[-2, 2, 0, 4]]),
      box('roof', [0, 10, -8], [22, 10.6, 0]),
      box('roof', [0, 10, 6], [22, 10.6, 8]),
      ...[0, 2, 4, 6].map((at) => box('roof', [roofEdges[at], 10, 0], [roofEdges[at + 1], 10.6, 6])),
      ...TRUSSES_X.slice(1).flatMap((x) => [
        box('steel', [x - 0.25, 0, -7], [x + 0.25, 10, -6.6]),
        box('steel', [x - 0.25, 0, 6.6], [x + 0.25, 10, 7]),
      ]),
      // The furnace's mouth.
      box('mould', [1.8, 0, -1.9], [3, 3, 0.9]),
      // The catwalk: a shield to crouch behind, a gap to drop through, and the back of its ladder.
      box('steel', [3, 4, -5.1], [5.5, 4 + LOW_COVER_METRES, -5]),
      railing([7.5, 4, -5.05], [10.95, 4, -5.05]),
      box('steel', [10.8, 0, -7], [11, 3.8, -5.3]),
      // A ladle hangs from the crane, and pours into a tall mould.
      taper('mould', [11, 4.3, 3.6], [0.85, 1.1], 1.9),
      box('mould', [11.4, 0, 2.6], [13.4, 2.8, 4.6]),
      box('mould', [6, 0, 2.2], [8.4, LOW_COVER_METRES, 3.4]),
      box('mould', [13, 0, -4.2], [14.2, LOW_COVER_METRES, -1.8]),
      box('machine', [17.5, 0, -7], [21, 2.6, -4.6]),
      crate([20.35, 0, 4.2]),
      drum([8.2, 0, 6.65]),
      drum([8.85, 0, 6.65]),
    ],
    ladders: [{ min: [11, 0, -6.4], max: [11.3, 4, -5.6], yaw: math.PI / 2 }],
  };
}
